// The columns that others see in one view.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { View } from "../../engine/types";
import { edited, get, newColumns } from "../../rules/outline";
import { hiddenIn, hide, show, viewPath } from "../../rules/views";
import { isSameName, spaced } from "../../words";
import { isCurrent } from "../../work/run";
import { change, changeRules, outline, work } from "../../work/state";
import { columns, inputNames } from "../columns";
import { Check } from "../controls";

export function ColumnChoice({ view, personal }: { view: View; personal: string[] }): VNode {
  const [root, { rules, picked, reading }] = [outline.value, work.value];
  const [path, hidden] = [viewPath(root, view.name), hiddenIn(root, view.name)];
  const isAmong = (names: string[], name: string): boolean => names.some((own) => isSameName(own, name));
  const headerOf = (name: string): string => reading.columns.find(([own]) => isSameName(own, name))?.[1] ?? name;

  // The boxes keep their order and their labels as they are ticked.
  const known = useRef(new Map<string, string>()).current;
  const asked = useRef<string[]>([]);
  if (isCurrent.value) asked.current = [];
  const offer = (name: string, label: string): unknown => isAmong([...known.keys()], name) || known.set(name, spaced(label));
  for (const { name, heading } of view.columns) offer(name, view.columns.filter((own) => own.name === name).length > 1 ? name : heading);
  for (const name of hidden) offer(name, headerOf(name));
  // A list with a row for each team can show only what its rows share, and that takes knowing the rule.
  if (get(root, [...path, "columns"]) && !["each", "across"].some((key) => get(root, [...path, key])) && !get(root, ["unfold"])) {
    inputNames().forEach((name, at) => offer(name, columns.value[at].name));
    for (const name of newColumns(root)) offer(name, name);
  }

  const toggle = (name: string, isOn: boolean): void => {
    const others = picked.filter((own) => !isSameName(own, name));
    asked.current = [...asked.current, name];
    change({ rules: edited(rules, isOn ? show(root, view.name, name) : hide(root, view.name, [name])), picked: isOn ? [...others, name] : picked });
  };
  const isShown = (name: string): boolean => !isAmong(hidden, name) && isAmong([...view.columns.map((own) => own.name), ...asked.current], name);
  return (
    <fieldset>
      <legend>What others see</legend>
      <p class="soft">A column that no list shows is nowhere in the files that you hand out.</p>
      <div class="ticks">
        {[...known].map(([name, label]) => (
          <Check key={name} checked={isShown(name)} onChange={(isOn) => toggle(name, isOn)}>
            {label} {isAmong(personal, name) && <small class="wrong">looks personal</small>}
          </Check>
        ))}
      </div>
      <Check checked={get(root, [...path, "reasons"]) !== false} onChange={(isOn) => changeRules([{ path: [...path, "reasons"], value: isOn ? undefined : false }])}>
        On the page, tell each entrant why
      </Check>
    </fieldset>
  );
}
