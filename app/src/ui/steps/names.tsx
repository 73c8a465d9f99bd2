// The controls for keys that hold the names of columns.

import type { VNode } from "preact";

import { rename } from "../../../generated/engine";
import type { Edit } from "../../engine/library";
import { parsed } from "../../rules/formula";
import {
  columnOf,
  each,
  flipped,
  get,
  isSameName,
  list,
  pairs,
  type Path,
  set,
  textAt,
  textOf,
  textsAt,
  toggled,
} from "../../rules/outline";
import { type Known, scopeAt } from "../../rules/scope";
import { keyValue } from "../../rules/tables";
import { Sentence } from "../../words/Sentence";
import { has, some, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { facts, knownAs, labelOf } from "../../work/facts";
import { change, outline, work } from "../../work/state";
import { Check } from "../controls/basic";
import { Box } from "../controls/Box";
import { type Choice, Pick } from "../controls/Pick";
import { Try } from "../controls/Try";
import { FormulaField } from "./FormulaField";
import type { FieldProps } from "./formulas";
import { noteOf, ticks } from "./spot";

export const columnsAt = (path: Path): Known[] => scopeAt(facts.value, path).filter(({ kind }) => kind !== "setting");

/** `unset` is the id of the message that says what holds while the key is not set. */
type Props = FieldProps & { unset?: string };

const unsetWords = (unset?: string): string => t(unset && has(unset) ? unset : "none");

const isMissing = (name: string): boolean => !name.includes("..") && !knownAs(name);

export function NewName({ name, label }: { name: string; label: string }): VNode {
  return (
    <Box
      name={`rename ${name}`}
      label={label}
      value={name}
      look="new-name"
      waitsForEnd
      onTake={(typed) => change({ rules: rename(work.peek().rules, name, typed) })}
    />
  );
}

export function Names({ path, label, unset }: Props): VNode {
  const [root, chosen] = [outline.value, textsAt(outline.value, path)];
  const toggle = (name: string): Edit[] => {
    const rest = flipped(chosen, name);
    // Under `across`, even a list of one puts that column's name into every heading.
    return path[2] === "across" && rest.length === 1 ? [set(path, rest[0])] : toggled(root, path, name);
  };
  const isColumns = path[0] === "output" && path[2] === "columns";
  // A list that shows everything goes on showing the rest when one is taken out.
  const hide = (name: string): Edit[] => toggled(root, [...path.slice(0, 2), "hide"], name);
  const all = (): Known[] => columnsAt(path).filter(({ isMany, isVacant }) => !isMany && !isVacant);
  const hidden = textsAt(root, [...path.slice(0, 2), "hide"]);
  const choices = (): Choice[] =>
    isColumns && !chosen.length
      ? ticks(all(), hidden, hide).map((own) => ({ ...own, isChosen: !own.isChosen }))
      : ticks(columnsAt(path), chosen, toggle);
  const shown = chosen.filter((name) => !knownAs(name)?.isVacant);
  const moves = (): Choice[] =>
    chosen.slice(1).map((name, at) => ({
      label: t("move-before", { name: labelOf(name), other: labelOf(chosen[at]) }),
      edits: () => [{ action: "swap", path: [...path, at + 1], with: at }],
    }));
  return (
    <>
      <Pick
        label={label}
        isMany
        look={chosen.some(isMissing) && path[0] !== "publish" ? "missing" : chosen.length ? "" : "unset"}
        choices={choices}
        onType={toggle}
      >
        {shown.length ? some(shown.map(labelOf), 12) : unsetWords(unset)}
      </Pick>
      {isColumns && chosen.length > 1 && (
        <Pick label={t("reorder")} look="add" choices={moves}>
          {t("reorder")}
        </Pick>
      )}
    </>
  );
}

export function OneName({ path, label, unset }: Props): VNode {
  const [root, name] = [outline.value, textAt(outline.value, path)];
  const rankings = each(root, ["rank"]).map((own) => columnOf(root, own));
  const offered = path.at(-1) === "rank" ? rankings : pairs(get(root, ["unfold", "into"])).map(([own]) => own);
  const shown = name || (path.at(-1) === "rank" ? rankings[0] : "");
  const none =
    path.at(-1) === "rank" ? [] : [{ label: t("none"), isChosen: !name, edits: () => [set(path, undefined)] }];
  const choices = (): Choice[] => [
    ...offered.map((own) => ({
      label: labelOf(own),
      isChosen: isSameName(own, shown ?? ""),
      edits: () => [set(path, own)],
    })),
    ...none,
  ];
  return (
    <Pick label={label} look={shown ? "" : "unset"} choices={choices} onType={(typed) => [set(path, typed)]}>
      {shown ? labelOf(shown) : unsetWords(unset)}
    </Pick>
  );
}

/** Columns, or a formula that makes a name. */
export function Called(props: Props): VNode {
  const { path, label } = props;
  const text = textAt(outline.value, path);
  const isFormula = /[(&`]/.test(text) && parsed(text) !== undefined;
  const put = (own: string): Edit[] => [set(path, own || undefined)];
  return (
    <FormulaField
      name={path.join(" ")}
      label={label}
      text={isFormula ? text : ""}
      scope={columnsAt(path)}
      want="any"
      put={put}
      empty={<Names {...props} />}
    />
  );
}

export function Reasons(props: Props): VNode {
  const isOff = get(outline.value, props.path) === false;
  return (
    <>
      <Check checked={!isOff} onChange={(isOn) => changeRules([set(props.path, isOn ? undefined : false)])}>
        {t("reasons-on")}
      </Check>
      {get(outline.value, props.path) === true ? null : !isOff && <Names {...props} />}
    </>
  );
}

/** Each pair of a joined table's column and ours. */
export function JoinKeys({ path, label }: FieldProps): VNode {
  const all = list(get(outline.value, path)).flatMap((key) =>
    pairs(key).length
      ? pairs(key).map(([theirs, ours]) => ({ theirs, ours: textOf(ours) }))
      : [{ theirs: textOf(key), ours: textOf(key) }],
  );
  const put = (keys: typeof all): Edit[] => [set(path, keys.length === 1 ? keyValue(keys[0]) : keys.map(keyValue))];
  const columns = columnsAt(path).filter(({ isMany, isVacant }) => !isMany && !isVacant);
  const offer = (make: (name: string) => typeof all, chosen = ""): Choice[] =>
    columns.map((own) => ({
      label: own.label,
      note: noteOf(own),
      isChosen: isSameName(own.name, chosen),
      edits: () => put(make(own.name)),
    }));
  const further = (name: string): typeof all => [...all, { theirs: name, ours: name }];
  return (
    <>
      {all.map((key, at) => {
        const withOurs = (ours: string): typeof all => all.with(at, { ...key, ours });
        const ours = (
          <Pick
            label={t("join-ours")}
            choices={() => offer(withOurs, key.ours)}
            onType={(typed) => put(withOurs(typed))}
          >
            {labelOf(key.ours)}
          </Pick>
        );
        const theirs = (
          <Box
            name={`${path.join(" ")} ${at}`}
            label={t("join-theirs")}
            value={key.theirs}
            waitsForEnd
            onTake={(typed) => changeRules(put(all.with(at, { ...key, theirs: typed.trim() })))}
          />
        );
        return (
          <span key={at}>
            <Sentence id="join-pair" gaps={{ ours, theirs }} />
            {all.length > 1 && (
              <Try label={t("remove-this")} candidates={() => [put(all.toSpliced(at, 1))]}>
                ×
              </Try>
            )}{" "}
          </span>
        );
      })}
      <Pick label={label} look="add" choices={() => offer(further)} onType={(typed) => put(further(typed))}>
        {t("add-key")}
      </Pick>
    </>
  );
}
