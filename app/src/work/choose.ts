// Starting on a rule: a preset, its example, or nothing.

import { batch } from "@preact/signals";
import examples from "made:examples";

import { spelled } from "../../generated/engine";
import type { Kind, Preset } from "../engine/types";
import { edited, get, outlineOf } from "../rules/outline";
import { carried, joinPath } from "../rules/tables";
import { capitalised, isSameName, spaced, stem } from "../words";
import { joinFor, tablesAmong } from "./intake";
import { beforeCorrection, change, isEditingText, outline, step, work } from "./state";
import { newId, NO_WORK, type Work } from "./work";

const RESULT_WORDS = /total|score|points|result|mark|time/i;
const OTHER_NUMBERS = /(^|\W|_)(id|bib|no|number|age|year|class|phone|rank|place)(\W|_|$)/i;

export interface KnownColumn {
  name: string;
  kind: Kind;
}

/** Those that look like results. */
export const resultsAmong = (columns: KnownColumn[]): KnownColumn[] =>
  columns.filter(({ name, kind }) => (kind === "number" || kind === "time") && !OTHER_NUMBERS.test(name));

function begin(part: Partial<Work>): void {
  batch(() => {
    change({ origin: "app", picked: [], ...part });
    [step.value, isEditingText.value, beforeCorrection.value] = ["rules", false, null];
  });
}

/** A preset's title would do for any event, so the results get the one that they had, or else their file's name. */
function withOwnTables(text: string, preset: Preset | null): Partial<Work> {
  const { sources, reading } = work.value;
  const to = outlineOf(text);
  const { edits, joins } = carried(work.value, to);
  const named = sources.length === 1 && sources[0].name.includes(".") ? capitalised(spaced(stem(sources[0].name))) : (preset?.title ?? "Results");
  const isExample = examples[work.value.preset ?? ""]?.some(([name]) => name === sources[0].name);
  const title = (!isExample && get(outline.value, ["title"])) || named;
  return {
    rules: edited(text, [{ path: ["title"], value: title }, ...edits]),
    preset: preset?.name ?? null,
    reading: { ...reading, columns: [] },
    sources: sources.map((source) => {
      const join = joinFor(source.name, preset?.needs.tables ?? []) ?? joins.find((name) => isSameName(name, source.join ?? "")) ?? null;
      return { ...source, join, hasOwnJoin: source.hasOwnJoin && !joinPath(to, join) };
    }),
  };
}

export function choosePreset(preset: Preset): void {
  begin(withOwnTables(preset.text, preset));
}

export function startFromNothing(columns: KnownColumn[]): void {
  const results = resultsAmong(columns);
  const by = results.findLast(({ name }) => RESULT_WORDS.test(name)) ?? results.at(-1) ?? columns.at(-1);
  const key = `${spelled(by?.name ?? "score")} ${by?.kind === "time" ? "asc" : "desc"}`;
  begin(withOwnTables(edited('title = ""\n', [{ path: ["rank", "by"], value: [key] }]), null));
}

export function openExample({ name, text, needs }: Preset): void {
  const sources = tablesAmong(examples[name].map(([name, text]) => new File([text], name))).map((file) => ({
    id: newId(),
    name: file.name,
    data: file,
    join: joinFor(file.name, needs.tables) ?? null,
  }));
  begin({ ...NO_WORK, origin: "app", rules: text, preset: name, sources });
}
