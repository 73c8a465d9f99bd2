// The ready-made rules, by topic.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import type { Preset } from "../../engine/types";
import { edited } from "../../rules/outline";
import { carried } from "../../rules/tables";
import { isSameName, listed, spaced } from "../../words";
import { work } from "../../work/state";
import { type Job, jobKey } from "../../work/work";
import { useAnswer } from "../answer";

/** How many of those that fit are put first. */
const MOST_FITTING = 4;

const neededBy = ({ needs }: Preset): string[] => needs.columns.flatMap(([name, isRequired]) => (isRequired ? name : []));

/** The person's tables, free of any rule that they had chosen. */
function tablesAlone(): Job {
  const { sources, reading } = work.value;
  return { rules: edited("", carried(work.value, undefined).edits), preset: null, reading: { ...reading, columns: [] }, sources };
}

/** With the `headers` of the person's tables, those that fit come first. */
export function Presets({ headers, onChoose }: { headers?: string[]; onChoose: (preset: Preset) => void }): VNode {
  const job = headers && tablesAlone();
  const { value: presets = [] } = useAnswer("", () => ask("presets"));
  const { value: names = [], isFresh } = useAnswer(job ? jobKey(job) : "", () => (job ? ask("fittingPresets", job) : []));
  // No card may move under the pointer.
  const all = isFresh ? presets : [];
  const has = (name: string): boolean => headers?.some((header) => isSameName(header, name)) ?? false;
  const ofInput = names.flatMap((name) => all.find((preset) => preset.name === name) ?? []);
  // The library looks at the input alone, and a further table may bring what that lacks.
  const hasJoin = job?.sources.some(({ join }) => join !== null) ?? false;
  const ofAll = all.filter((preset) => hasJoin && neededBy(preset).length > 1 && neededBy(preset).every(has));
  const fitting = [...new Set([...ofAll, ...ofInput])];
  const best = fitting.slice(0, MOST_FITTING);
  const rest = all.filter((preset) => !best.includes(preset)).sort((a, b) => a.topic.localeCompare(b.topic));
  const groups = [...new Set(rest.map(({ topic }) => topic))].map((topic) => [topic, rest.filter((preset) => preset.topic === topic)] as const);
  const card = (preset: Preset): VNode => {
    const needed = fitting.includes(preset) ? [] : neededBy(preset).map(spaced);
    return (
      <button key={preset.name} class="choice" data-preset={preset.name} onClick={() => onChoose(preset)}>
        <strong>{preset.title}</strong>
        <span>{preset.about}</span>
        {headers && needed.length > 0 && <small>Needs columns for {listed(needed)}</small>}
      </button>
    );
  };
  return (
    <>
      {[["These fit your columns", best] as const, ...groups].map(([title, presets]) => presets.length > 0 && (
        <section key={title}>
          <h2>{title}</h2>
          <div class="choices">{presets.map(card)}</div>
        </section>
      ))}
    </>
  );
}
