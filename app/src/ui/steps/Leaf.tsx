// One column, setting or value in a formula.

import type { VNode } from "preact";

import { typed_like } from "../../../generated/engine";
import type { Formula } from "../../engine/library";
import { isText, valueFor } from "../../rules/conditions";
import { amount, call, isAmount, joined, named, number, printed, words } from "../../rules/formula";
import { isSameName, whole } from "../../rules/outline";
import { figures, isAmountKind } from "../../rules/scope";
import { some, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { knownAs, labelOf } from "../../work/facts";
import { Box } from "../controls/Box";
import { type Choice, Pick } from "../controls/Pick";
import { noteOf, singles, type Spot } from "./spot";

/** What can be done to an amount. */
function calculations(value: Formula, { scope, put }: Spot): Choice[] {
  const other = figures(scope).find(({ name }) => value.kind !== "name" || !isSameName(name, value.name));
  const all: Record<string, Formula> = {
    plus: joined("+", [value, other ? named(other.name) : number(1)]),
    times: joined("*", [value, number(2)]),
    round: call("round", [value, number(1)]),
    zero: call("coalesce", [value, number(0)]),
    most: call("min", [value, number(100)]),
  };
  return Object.entries(all).map(([id, formula]) => ({ label: t(`wrap-${id}`), edits: () => put(formula) }));
}

function choices(value: Formula, spot: Spot): Choice[] {
  const { scope, want, put, beside } = spot;
  const own = value.kind === "name" ? knownAs(value.name) : undefined;
  const isChosen = (name: string): boolean => value.kind === "name" && isSameName(value.name, name);
  const cells = beside && isText(beside) ? beside.values : [];
  const isLiteral = value.kind !== "name" && value.kind !== "blank";
  return [
    ...cells.map((text) => ({
      label: text,
      isChosen: value.kind === "text" && value.text === text,
      edits: () => put(words(text)),
    })),
    ...(isLiteral || cells.length ? [] : [{ label: t("leaf-value"), edits: () => put(valueFor(beside ?? own)) }]),
    ...singles(scope, want).map((column) => ({
      label: column.label,
      note: cells.length ? t("leaf-column") : noteOf(column),
      isChosen: isChosen(column.name),
      edits: () => put(named(column.name)),
    })),
    ...(want !== "condition" && own && isAmountKind(own) && !beside ? calculations(value, spot) : []),
  ];
}

/** A share is asked about where it is compared with marks, since `85%` is then 0.85 and everybody has that. */
function typedAmount(typed: string, { beside }: Spot): Formula {
  const isAmongMarks =
    beside?.kind === "number" &&
    !beside.values.some((cell) => cell.includes("%")) &&
    (!beside.values.length || beside.values.some((cell) => /^[1-9]\d|^[2-9]/.test(cell)));
  if (isAmongMarks && /[%％]/.test(typed)) typed_like(JSON.stringify(whole(85)), typed);
  return amount(typed);
}

export function Leaf({ value, spot }: { value: Formula; spot: Spot }): VNode {
  const { name, put, beside } = spot;
  const isWords = value.kind === "text" && !(beside && !isText(beside));
  if (isAmount(value) || (value.kind === "text" && !(isWords && beside?.values.length))) {
    const text = value.kind === "text" ? value.text : printed(value).replaceAll(" ", "");
    const take = (typed: string): void =>
      changeRules(put(isWords ? words(typed.trim()) : typedAmount(typed, spot)), name);
    return (
      <span class="joint">
        <Box name={name} label={beside?.label ?? t("leaf-box")} value={text} onTake={take} />
        {singles(spot.scope, spot.want).length > 0 && (
          <Pick label={t("leaf-instead")} look="bare" choices={() => choices(value, spot)}>
            {""}
          </Pick>
        )}
      </span>
    );
  }
  const own = value.kind === "name" ? knownAs(value.name) : undefined;
  const flags = (): Choice[] =>
    [true, false].map((flag) => ({
      label: t(flag ? "yes" : "no"),
      isChosen: value.kind === "flag" && value.value === flag,
      edits: () => put({ kind: "flag", value: flag }),
    }));
  const text =
    value.kind === "name"
      ? labelOf(value.name)
      : value.kind === "text"
        ? value.text || t("blank")
        : value.kind === "flag"
          ? t(value.value ? "yes" : "no")
          : value.kind === "blank"
            ? t("blank")
            : printed(value);
  const isField = value.kind === "name" && value.name === "n" && !own;
  return (
    <Pick
      label={t("leaf-pick")}
      look={value.kind === "name" && !own && !isField ? "missing" : ""}
      choices={() => [...(value.kind === "flag" ? flags() : []), ...choices(value, spot)]}
      onType={value.kind === "text" ? (typed) => put(words(typed)) : undefined}
    >
      {isField
        ? t("field-size")
        : own?.kind === "setting"
          ? t("setting-with-value", { name: text, value: some(own.values, 3) || t("not-set") })
          : text}
    </Pick>
  );
}
