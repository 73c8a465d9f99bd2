// The ready-made rules, by job.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import type { Preset } from "../../engine/types";
import { capitalised, isSameName, listed, spaced } from "../../words";
import { useAnswer } from "../answer";

const jobOf = ({ text }: Preset): string => /^# For: (.*)/m.exec(text)?.[1] ?? "Others";
const neededBy = ({ needs }: Preset): string[] => needs.columns.flatMap(([name, isRequired]) => (isRequired ? name : []));

/** With the `headers` of a table, those that fit it come first. */
export function Presets({ headers, onChoose }: { headers?: string[]; onChoose: (preset: Preset) => void }): VNode {
  const { value: all = [] } = useAnswer("", () => ask("presets"));
  const has = (name: string): boolean => headers?.some((header) => isSameName(header, name)) ?? false;
  const found = (preset: Preset): number => preset.needs.columns.filter(([name]) => has(name)).length;
  const fitting = all.filter((preset) => neededBy(preset).length > 0 && neededBy(preset).every(has)).sort((a, b) => found(b) - found(a));
  const rest = all.filter((preset) => !fitting.includes(preset)).sort((a, b) => found(b) - found(a) || jobOf(a).localeCompare(jobOf(b)));
  const groups = [...new Set(rest.map(jobOf))].map((job) => [job, rest.filter((preset) => jobOf(preset) === job)] as const);
  const card = (preset: Preset): VNode => {
    const [, head, detail] = /^([^:]*)(?:: (.*))?/.exec(preset.title) ?? [];
    const missing = neededBy(preset).filter((name) => !has(name)).map(spaced);
    return (
      <button key={preset.name} class="choice" data-preset={preset.name} onClick={() => onChoose(preset)}>
        <strong>{head}</strong>
        {detail && <span>{capitalised(detail)}</span>}
        {headers && missing.length > 0 && <small>You pick your columns for {listed(missing)}</small>}
      </button>
    );
  };
  return (
    <>
      {[["These fit your columns", fitting] as const, ...groups].map(([title, presets]) => presets.length > 0 && (
        <section key={title}>
          <h2>{title}</h2>
          <div class="choices">{presets.map(card)}</div>
        </section>
      ))}
    </>
  );
}
