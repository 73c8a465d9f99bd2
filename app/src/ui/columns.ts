// The columns of the person's tables, for whatever offers them to pick from.

import { effect, signal } from "@preact/signals";

import { ask } from "../engine/client";
import { latestOnly } from "../engine/latest";
import { wasStopped } from "../engine/types";
import { get, textOf } from "../rules/outline";
import type { KnownColumn } from "../work/choose";
import { key, report } from "../work/run";
import { outline, work } from "../work/state";

export const columns = signal<KnownColumn[]>([]);

/** What the rules call each of those. */
export const inputNames = (): string[] => columns.value.map(({ name }) => work.value.reading.columns.find(([, header]) => header === name)?.[0] ?? name);

/** Looks at the first file of each table, after the run itself, which is what the person is waiting for. */
export function followColumns(): () => void {
  const start = latestOnly();
  return effect(() => {
    const { sources, origin } = work.value;
    const isStopped = wasStopped(report.value?.faults?.faults[0]);
    if (origin !== "none" && sources.length && (report.value?.key !== key.value || isStopped)) return;
    const [job, firsts] = [work.value, sources.filter((source) => source === sources.find(({ join }) => join === source.join))];
    const added = ["source", "heading"].map((name) => textOf(get(outline.value, ["input", name]))).filter(Boolean);
    start(async () => {
      const all = new Map<string, KnownColumn>(added.map((name) => [name, { name, kind: "text" }]));
      for (const source of firsts) {
        const { headers = [], kinds = [] } = await ask("peek", job, source).catch(() => ({ headers: undefined, kinds: undefined }));
        headers.forEach((name, at) => name && !all.has(name) && all.set(name, { name, kind: kinds[at] }));
      }
      if (JSON.stringify([...all.values()]) !== JSON.stringify(columns.peek())) columns.value = [...all.values()];
    });
  });
}
