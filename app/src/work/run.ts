// Keeps a result up with the work.

import { batch, computed, effect, signal } from "@preact/signals";

import { ask } from "../engine/client";
import { latestOnly } from "../engine/latest";
import { asFaults, type Needs, wasStopped } from "../engine/types";
import type { Report, Summary } from "../worker/reports";
import { work } from "./state";
import { type Job, jobKey } from "./work";

/** Goes up when the person asks for another try at what was stopped. */
export const tries = signal(0);
export const key = computed(() => `${tries.value} ${jobKey(work.value)}`);

/** Of the last run that ended. */
export const report = signal<(Report & { job: Job; key: string }) | null>(null);
/** The last good one, which stays on show while the rules are being mended. */
export const result = signal<(Summary & { job: Job; key: string }) | null>(null);
export const needs = signal<Needs>({ columns: [], tables: [] });

export const isCurrent = computed(() => result.value?.key === key.value);

export function keepRunning(): void {
  const start = latestOnly();
  const canRun = computed(() => work.value.origin !== "none" && work.value.sources.length > 0);
  effect(() => {
    const [job, own] = [work.peek(), key.value];
    if (!canRun.value) return void ([report.value, result.value] = [null, null]);
    start(async () => {
      const done: Report = await ask("run", job).catch((thrown: unknown) => ({ faults: asFaults(thrown) }));
      if (!canRun.value) return;
      const isLost = wasStopped(done.faults?.faults[0]);
      const hasOtherTables = result.value?.job.sources !== job.sources;
      batch(() => {
        report.value = { ...done, job, key: own };
        needs.value = done.needs ?? needs.value;
        if (done.summary) result.value = { ...done.summary, job, key: own };
        else if (isLost || hasOtherTables) result.value = null;
      });
    });
  });
}
