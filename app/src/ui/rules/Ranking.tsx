// One ranking: what it goes by, its groups, and how ties are numbered.

import type { VNode } from "preact";

import { spelled } from "../../../generated/engine";
import { ask } from "../../engine/client";
import { isWeight, readTotal, splitKey, type Total, unquoted, writeTotal } from "../../rules/keys";
import { appended, each, get, newColumns, pairs, type Path, removed, textOf, textsAt } from "../../rules/outline";
import { capitalised, isSameName, listed, spaced, unusedName } from "../../words";
import { resultsAmong } from "../../work/choose";
import { isCurrent, result } from "../../work/run";
import { changeRules, outline } from "../../work/state";
import { useAnswer } from "../answer";
import { columns, inputNames } from "../columns";
import { Check, Field, type Option, RemoveButton, Select } from "../controls";

const NEW_TOTAL = "\n";
const METHODS: Option[] = [
  ["competition", "share a place: 1, 2, 2, 4"],
  ["dense", "share a place, with no gap: 1, 2, 2, 3"],
  ["modified", "share the lower place: 1, 3, 3, 4"],
  ["fractional", "share the average: 1, 2.5, 2.5, 4"],
  ["ordinal", "go by the table’s order: 1, 2, 3, 4"],
];
/** Of a longer list, the form does not say who is first. */
const MOST_SORTED = 20_000;

function TotalForm({ name, total }: { name: string; total: Total }): VNode {
  const set = (part: Partial<Total>, place = ""): void => changeRules([{ path: ["columns", name], value: writeTotal({ ...total, ...part }) }], place);
  const termOf = (column: string): Total["terms"][number] | undefined => total.terms.find((term) => isSameName(term.column, column));
  const numbers = inputNames().filter((_, at) => /number|time/.test(columns.value[at].kind));
  const offered = [...numbers, ...total.terms.map(({ column }) => column).filter((column) => !numbers.some((other) => isSameName(other, column)))];
  return (
    <div class="inset">
      <p>{capitalised(spaced(name))} adds up these, each times its weight:</p>
      {offered.map((column) => {
        const term = termOf(column);
        const toggle = (): void => {
          const terms = offered.flatMap((own) => (own !== column ? (termOf(own) ?? []) : term ? [] : { column, weight: "1" }));
          if (terms.length) set({ terms });
        };
        const weigh = (weight: string): void => set({ terms: total.terms.map((own) => (own === term ? { column: own.column, weight: weight.trim() } : own)) }, column);
        return (
          <div key={column} class="term">
            <Check checked={Boolean(term)} onChange={toggle}>{column}</Check>
            {term && <Field label={`Weight of ${column}`} hidesLabel value={term.weight} check={(text) => !isWeight(text.trim()) && "Such as 2, 0.5 or 30%"} onChange={weigh} />}
          </div>
        );
      })}
      <Check checked={total.hasZeros} onChange={(hasZeros) => set({ hasZeros })}>A missing result counts as 0 <small>Otherwise that entrant gets no total and no rank.</small></Check>
    </div>
  );
}

function Key({ path, at, onRemove }: { path: Path; at: number; onRemove: () => void }): VNode {
  const { expression, direction } = splitKey(textOf(get(outline.value, path)));
  const formulas = pairs(get(outline.value, ["columns"]));
  const names = [...inputNames(), ...formulas.map(([name]) => name)];
  const named = names.find((name) => isSameName(name, unquoted(expression)));
  const formula = formulas.find(([name]) => name === named);
  const total = formula && readTotal(textOf(formula[1]));
  const choose = (name: string): void => {
    if (name !== NEW_TOTAL) {
      const isTime = columns.value.find((column) => column.name === name)?.kind === "time";
      return changeRules([{ path, value: `${spelled(name)} ${isTime ? "asc" : direction || "desc"}` }]);
    }
    const made = unusedName("total", [...names, ...newColumns(outline.value)]).replace(" ", "_");
    const results = resultsAmong(columns.value);
    const parts = (results.length ? results : columns.value.slice(-1)).filter(({ kind, name }, _, [first]) => kind === first.kind && (name === first.name || !/total|average/i.test(name)));
    const terms = parts.map(({ name }) => ({ column: inputNames()[columns.value.findIndex((own) => own.name === name)], weight: "1" }));
    changeRules([{ path: ["columns", made], value: writeTotal({ terms, hasZeros: false }) }, { path, value: `${made} ${parts[0]?.kind === "time" ? "asc" : "desc"}` }]);
  };
  const label = at ? "If level, then by" : "Rank by";
  return (
    <>
      <div class="line">
        <Select label={label} value={named ?? expression} options={[...new Set(names), [NEW_TOTAL, "A total of several columns…"]]} onChange={choose} />
        <Select label={`${label}: which way`} hidesLabel value={direction} options={[["desc", "highest first"], ["asc", "lowest first"]]}
          onChange={(way) => changeRules([{ path, value: `${expression} ${way}` }])} />
        {at > 0 && <RemoveButton label={`Remove the tie-break ${expression}`} onClick={onRemove} />}
      </div>
      {formula && total && <TotalForm name={formula[0]} total={total} />}
    </>
  );
}

/** Who is first, as far as the first list shows it. */
function Effect({ name }: { name: string }): VNode {
  const shown = result.value;
  const { value } = useAnswer(shown?.key ?? "", async () => {
    const { columns = [], count = 0 } = shown?.views[0] ?? {};
    const column = columns.findIndex((own) => isSameName(own.name, name));
    if (!shown || column < 0 || count > MOST_SORTED) return "";
    const { rows } = await ask("rows", shown.job, { view: 0, search: "", filter: null, sort: { column, isDown: false } }, 0, 5);
    const leaders = rows.filter(({ cells }) => cells[column] && cells[column] === rows[0].cells[column]);
    const firsts = await Promise.all(leaders.map(async ({ row }) => (await ask("explain", shown.job, 0, row)).entrant));
    return firsts.length ? `${listed(firsts.length > 4 ? [...firsts.slice(0, 3), "others"] : firsts)} ${firsts.length > 1 ? "come" : "comes"} first.` : "";
  });
  return <p class={isCurrent.value ? "effect" : "effect old"}>{value}</p>;
}

export function Ranking({ path, isOneOfSeveral }: { path: Path; isOneOfSeveral: boolean }): VNode {
  const root = outline.value;
  const [by, within, name] = [[...path, "by"], [...path, "within"], textOf(get(root, [...path, "name"])) || "rank"];
  const groups = textsAt(root, within);
  const used = textsAt(root, by).map((key) => unquoted(splitKey(key).expression));
  const spare = [...resultsAmong(columns.value), ...columns.value].find((column) => !used.some((own) => isSameName(own, column.name)));
  const group = (at: number, column: string): void =>
    changeRules(column ? (at < groups.length ? [{ path: each(root, within)[at], value: column }] : appended(root, within, [column])) : removed(root, within, (_, own) => own === at));
  return (
    <fieldset>
      <legend>{isOneOfSeveral ? capitalised(spaced(name)) : "The order"}</legend>
      {each(root, by).map((own, at) => <Key key={at} path={own} at={at} onRemove={() => changeRules(removed(root, by, (_, other) => other === at))} />)}
      {spare && <button class="link" onClick={() => changeRules(appended(root, by, [`${spelled(spare.name)} ${spare.kind === "time" ? "asc" : "desc"}`]))}>Add a tie-break</button>}
      <div class="pairs">
        {[...groups, ""].map((column, at) => (
          <Select key={at} label={at ? "And for each" : "Rank separately for each"} value={inputNames().find((own) => isSameName(own, column)) ?? column}
            options={[["", at ? "(nothing more)" : "(all together)"], ...inputNames()]} onChange={(column) => group(at, column)} />
        ))}
      </div>
      <Select label="Entrants who are still level" value={textOf(get(root, [...path, "method"])) || "competition"} options={METHODS}
        onChange={(value) => changeRules([{ path: [...path, "method"], value }])} />
      <Effect name={name} />
    </fieldset>
  );
}
