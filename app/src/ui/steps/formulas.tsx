// The controls for keys that hold formulas: conditions, amounts, and the keys of an order.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Edit, Formula } from "../../engine/library";
import { conditions, keyFor, keys } from "../../rules/conditions";
import { call, named, nodes, parsed, printed, withColumn, withPart, words } from "../../rules/formula";
import { each, get, isSameName, type Path, set, textAt, textsAt, whole } from "../../rules/outline";
import { isSamePath } from "../../rules/parts";
import { figures, type Known, rankingOf, scopeAt, twinsOf, usable } from "../../rules/scope";
import { Sentence } from "../../words/Sentence";
import { t } from "../../words/words";
import { facts, knownAs } from "../../work/facts";
import { outline, work } from "../../work/state";
import { type Choice, Pick } from "../controls/Pick";
import { Try } from "../controls/Try";
import { Expr } from "./Expr";
import { FormulaField } from "./FormulaField";
import { inside, noteOf, type Spot, type Want } from "./spot";

export interface FieldProps {
  path: Path;
  label: string;
}

const scopeOf = (path: Path): Known[] => scopeAt(facts.value, path);

export function OneFormula({
  path,
  label,
  want,
  mayLack = true,
}: FieldProps & { want: Want; mayLack?: boolean }): VNode {
  const [text, scope] = [textAt(outline.value, path), scopeOf(path)];
  const put = (own: string): Edit[] => [
    set(
      path,
      want === "amount" && /^\d{1,15}$/.test(own) ? whole(Number(own)) : own || (mayLack ? undefined : "blank"),
    ),
  ];
  const starts = (): Formula[] =>
    want === "condition"
      ? conditions(scope)
      : want === "amount"
        ? [{ kind: "number", text: "1" }]
        : [{ kind: "blank" }];
  const empty = (
    <Try candidates={() => starts().map((own) => put(printed(own)))}>
      {t(want === "condition" ? "add-condition" : "add-one")}
    </Try>
  );
  return (
    <>
      <FormulaField name={path.join(" ")} label={label} text={text} scope={scope} want={want} put={put} empty={empty} />
      {text && mayLack && (
        <Try label={t("remove-this")} candidates={() => [put("")]}>
          ×
        </Try>
      )}
    </>
  );
}

export function Conditions({ path, label }: FieldProps): VNode {
  const count = each(outline.value, path).length;
  return (
    <span class="stack">
      {Array.from({ length: count + 1 }, (_, at) => (
        <span key={at}>
          <OneFormula path={[...path, at]} label={label} want="condition" />
        </span>
      ))}
    </span>
  );
}

/** A mark that a prize asks for goes with the ranking's first key, when that becomes another column. */
function withMarksFollowing(path: Path, old: Formula | undefined, key: Formula | undefined): Edit[] {
  const [root, [from, to]] = [
    outline.peek(),
    [old, key].map((own) => (own?.kind === "call" ? own.parts[0] : undefined)),
  ];
  if (
    path[0] !== "rank" ||
    path[3] !== 0 ||
    from?.kind !== "name" ||
    to?.kind !== "name" ||
    knownAs(from.name)?.kind !== knownAs(to.name)?.kind
  )
    return [];
  const awards = each(root, ["award"]).filter((award) => isSamePath(rankingOf(root, award) ?? [], path.slice(0, 2)));
  return awards
    .flatMap((award) => each(root, [...award, "tiers"]))
    .flatMap((tier) => {
      const when = parsed(textAt(root, [...tier, "when"]));
      const usesIt = when && nodes(when).some((own) => own.kind === "name" && isSameName(own.name, from.name));
      return usesIt ? [set([...tier, "when"], printed(withColumn(when, from.name, to.name)))] : [];
    });
}

function Key({ value, spot, usual }: { value: Formula; spot: Spot; usual: string }): VNode {
  const key =
    value.kind === "call" && ["asc", "desc"].includes(value.function)
      ? value
      : { kind: "call" as const, function: usual, parts: [value], within: null };
  const kind = key.parts[0].kind === "name" ? knownAs(key.parts[0].name)?.kind : undefined;
  const words = (way: string): string => t(`order-${way}`, { kind: kind ?? "other" });
  const ways = (): Choice[] =>
    ["desc", "asc"].map((way) => ({
      label: words(way),
      isChosen: way === key.function,
      edits: () => spot.put({ ...key, function: way }),
    }));
  // The best time is the lowest, and the best mark the highest.
  const withKey = (part: Formula): Formula => {
    const other = part.kind === "name" ? knownAs(part.name) : undefined;
    return other && kind && other.kind !== kind && key.parts.length === 1 ? keyFor(other) : withPart(key, 0, part);
  };
  const gaps = {
    key: <Expr value={key.parts[0]} spot={inside(spot, 0, usual === "asc" ? "any" : "amount", withKey)} />,
    way: (
      <Pick label={t("order-way")} choices={ways}>
        {words(key.function)}
      </Pick>
    ),
  };
  const condition = key.parts[1] && (
    <Expr value={key.parts[1]} spot={inside(spot, 1, "condition", (own) => withPart(key, 1, own))} />
  );
  return <Sentence id={condition ? "order-key-if" : "order-key"} gaps={{ ...gaps, condition }} />;
}

/** The tie-breaks that are more than a column. */
function tieBreaks(path: Path, scope: Known[]): [id: string, Formula | undefined][] {
  const [root, all] = [outline.peek(), scope.map((own) => ({ ...own, varies: false }))];
  const [entrants, several] = [
    textsAt(root, [...path.slice(0, 2), "each"]),
    all.find(({ isMany, kind }) => isMany && kind !== "setting"),
  ];
  const first = parsed(textAt(root, [...path, 0]));
  const [way, total] = first?.kind === "call" ? [first.function, first.parts[0]] : ["desc", undefined];
  const made = total?.kind === "name" ? parsed(textAt(root, ["columns", total.name])) : total;
  const summed = made && nodes(made).find((own) => own.kind === "call" && /^(sum|mean)/.test(own.function));
  const marks = figures(all)
    .filter(({ isResult, isNew }) => isResult && !isNew)
    .map(({ name }) => named(name));
  const results =
    summed?.kind === "call"
      ? call("countback", summed.parts.slice(summed.function.includes("_") ? 1 : 0), summed.within)
      : several
        ? call("countback", [named(several.name)])
        : marks.length > 1
          ? call("countback", marks)
          : undefined;
  const earned = scope.filter(({ varies, kind }) => varies && kind === "number").at(-1);
  const who =
    entrants[0] ?? textsAt(root, ["input", "id"])[0] ?? usable(scope).find(({ kind }) => kind === "text")?.name;
  return [
    ["countback", results && call(way, [results])],
    [
      "head-to-head",
      earned && get(root, ["unfold"]) ? call("desc", [call("head_to_head", [named(earned.name)])]) : undefined,
    ],
    ["lottery", who ? call("asc", [call("draw", [words(work.peek().seed), named(who)])]) : undefined],
  ];
}

export function Keys({ path, label }: FieldProps): VNode {
  const [root, scope, isRanking] = [outline.value, scopeOf(path), path[0] === "rank"];
  const [isTyping, setTyping] = useState(false);
  const texts = textsAt(root, path);
  const used = texts
    .flatMap((text) => nodes(parsed(text) ?? { kind: "blank" }))
    .flatMap((own) => (own.kind === "name" ? [knownAs(own.name)?.name ?? ""] : []));
  // A place in the class goes by the same tie-breaks as the place in the year.
  const twins = isRanking ? twinsOf(root, path.slice(0, 2)).map((own) => [...own, "by"]) : [path];
  const add = (key: Formula): Edit[] => twins.map((own) => set([...own, texts.length], printed(key)));
  const further = (): Choice[] => [
    ...keys(scope, used, Infinity).map(([own, key]) => ({
      label: own.label,
      note: noteOf(own),
      edits: () => add(key),
    })),
    ...(isRanking ? tieBreaks(path, scope) : []).flatMap(([id, key]) =>
      key && !texts.includes(printed(key)) ? [{ label: t(`tie-break-${id}`), edits: () => add(key) }] : [],
    ),
    { label: t("a-formula"), act: () => setTyping(true) },
  ];
  const field = (text: string, at: number): VNode => {
    const own = [...path, at];
    const put = (key: string): Edit[] => [
      ...(at ? twins : [path]).map((twin) => set([...twin, at], key || undefined)),
      ...withMarksFollowing(own, parsed(text), parsed(key)),
    ];
    return (
      <FormulaField
        key={text ? "" : "new"}
        name={own.join(" ")}
        label={label}
        text={text}
        scope={scope}
        want="any"
        put={put}
        startsAsText={!text}
        onTaken={() => setTyping(false)}
        say={(value, spot) => <Key value={value} spot={spot} usual={isRanking ? "desc" : "asc"} />}
      />
    );
  };
  return (
    <span class="keys">
      {texts.map((text, at) => (
        <span key={at}>
          {at ? <Sentence id="then-by" gaps={{ key: field(text, at) }} /> : field(text, at)}
          {at > 0 && (
            <Try
              label={t("move-up")}
              candidates={() => [twins.map((own) => ({ action: "swap", path: [...own, at], with: at - 1 }))]}
            >
              ↑
            </Try>
          )}
          {(texts.length > 1 || !isRanking) && (
            <Try
              label={t("remove-this")}
              candidates={() => [(at ? twins : [path]).map((own) => set([...own, at], undefined))]}
            >
              ×
            </Try>
          )}
        </span>
      ))}
      <span>
        {isTyping ? (
          field("", texts.length)
        ) : (
          <Pick label={t(isRanking ? "add-tie-break" : "add-order")} look="add" choices={further}>
            {t(isRanking ? "add-tie-break" : "add-order")}
          </Pick>
        )}
      </span>
    </span>
  );
}
