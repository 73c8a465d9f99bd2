// Keeps a result up with the work.

import { batch, computed, effect, signal } from "@preact/signals";

import { ask } from "../engine/client";
import { latestOnly } from "../engine/latest";
import type { Overview } from "../engine/library";
import { asFaults, wasStopped } from "../engine/types";
import { language } from "../words/words";
import type { Report, Summary } from "../worker/reports";
import { screen } from "./route";
import { untaken, work } from "./state";
import { haveSameFiles, type Job, jobKey, jobOf } from "./work";

/** Up to this many rows, what takes a run of its own is done without being asked for. */
export const QUICK_ROWS = 5000;

/** Goes up when the person asks for another try at what was stopped. */
export const tries = signal(0);
export const key = computed(() => `${tries.value} ${language.value} ${jobKey(work.value)}`);

/** Of the last run that ended. */
export const report = signal<(Report & { job: Job; key: string }) | null>(null);
/** The last good one, which stays on show while the rules are being mended. */
export const result = signal<(Summary & { job: Job; key: string }) | null>(null);
/** Of that result, or of an earlier one on the same tables. */
export const overview = signal<(Overview & { key: string }) | null>(null);

export const isCurrent = computed(() => result.value?.key === key.value && !untaken.value.size);

export const isQuick = computed(() => (result.value?.rows ?? 0) <= QUICK_ROWS);

export function keepRunning(): void {
  const start = latestOnly();
  const canRun = computed(() => work.value.origin !== "none" && work.value.sources.length > 0);
  effect(() => {
    const [job, own] = [jobOf(work.peek()), key.value];
    if (!canRun.value) return void ([report.value, result.value, overview.value] = [null, null, null]);
    start(async () => {
      const done: Report = await ask("run", job).catch((thrown: unknown) => ({ faults: asFaults(thrown) }));
      if (!canRun.value) return;
      batch(() => {
        if (!result.value || !haveSameFiles(result.value.job, job)) [result.value, overview.value] = [null, null];
        if (wasStopped(done.faults?.faults[0])) result.value = null;
        report.value = { ...done, job, key: own };
        if (done.summary) result.value = { ...done.summary, job, key: own };
      });
    });
  });
  keepOverview();
}

function keepOverview(): void {
  const start = latestOnly();
  const isWanted = computed(() => isQuick.value || screen.value === "steps" || work.value.newColumns.length > 0);
  effect(() => {
    const shown = result.value;
    if (!shown || !isWanted.value || shown.key === overview.peek()?.key) return;
    start(async () => {
      const found = await ask("overview", shown.job).catch(() => undefined);
      const latest = result.peek();
      if (found && latest && haveSameFiles(latest.job, shown.job)) overview.value = { ...found, key: shown.key };
    });
  });
}
