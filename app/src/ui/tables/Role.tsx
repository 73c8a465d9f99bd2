// Whether one of several files is more rows, or is joined to the others.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import { type Edit, edited, get, type NewValue, outlineOf, pairs, textOf } from "../../rules/outline";
import { joinNames, joinPath, withoutJoin } from "../../rules/tables";
import { isSameName, spaced, stem, unusedName } from "../../words";
import { needs } from "../../work/run";
import { change, changeRules, outline, work } from "../../work/state";
import type { Source } from "../../work/work";
import { useAnswer } from "../answer";
import { Check, Select } from "../controls";

const keyOf = (theirs: string, ours: string): NewValue => (isSameName(theirs, ours) ? theirs : { [theirs]: ours });

export function Role({ source, headers }: { source: Source; headers: string[] }): VNode {
  const { rules, sources, origin } = work.value;
  const main = sources.find((other) => other !== source && !other.join);
  const { value: others = [] } = useAnswer(main?.id ?? "", async () => (main ? (await ask("peek", work.value, main)).headers : []));
  const shared = headers.filter((header) => others.some((other) => isSameName(header, other)));

  const become = (role: string | null | "own"): void => {
    const cleared = edited(rules, withoutJoin(work.value, source));
    const names = joinNames(outlineOf(cleared));
    const join = role === "own" ? unusedName(stem(source.name), names) : role;
    const on = keyOf(shared[0] ?? headers[0], shared[0] ?? others[0]);
    const edits: Edit[] = role === "own" ? [{ path: ["join", names.length], value: { table: join ?? "", on } }] : [];
    change({ rules: edited(cleared, edits), sources: sources.map((other) => (other === source ? { ...other, join, hasOwnJoin: role === "own" } : other)) });
  };

  const path = source.hasOwnJoin ? joinPath(outline.value, source.join) : undefined;
  const on = path && get(outline.value, [...path, "on"]);
  const [theirs, ours] = pairs(on).map(([key, value]) => [key, textOf(value)])[0] ?? [textOf(on), textOf(on)];
  const match = (theirs: string, ours: string): void => path && changeRules([{ path: [...path, "on"], value: keyOf(theirs, ours) }]);
  const wanted = origin === "none" ? [] : needs.value.tables.filter((table) => !sources.some(({ join, hasOwnJoin }) => hasOwnJoin && join === table));
  const named = textOf(get(outline.value, ["input", "source"]));
  return (
    <fieldset>
      <legend>What is this table?</legend>
      {!source.join && others.length > 0 && 2 * shared.length <= headers.length && (
        <p class="question">Its columns differ from those of {main?.name}, so it may be more about the same entrants.</p>
      )}
      <Check name="role" checked={!source.join} onChange={() => become(null)}>More rows <small>such as another class or race</small></Check>
      {main && <Check name="role" checked={Boolean(path)} onChange={() => become("own")}>More about the same entrants <small>such as an entry list beside the times</small></Check>}
      {wanted.map((table) => <Check key={table} name="role" checked={source.join === table} onChange={() => become(table)}>The {spaced(table)} that the rule asks for</Check>)}
      {path && (
        <div class="row">
          <Select label="Match its column" value={theirs} options={headers} onChange={(header) => match(header, shared.includes(header) ? header : ours)} />
          <Select label={`with this one of ${main?.name}`} value={others.find((other) => isSameName(other, ours)) ?? ours} options={others} onChange={(header) => match(theirs, header)} />
        </div>
      )}
      {!source.join && main && (
        <Check checked={Boolean(named)} onChange={(isOn) => changeRules([{ path: ["input", "source"], value: isOn ? unusedName("file", headers) : undefined }])}>
          Add a column that says which file each row is from
        </Check>
      )}
    </fieldset>
  );
}
