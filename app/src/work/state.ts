// The work in hand, with the one history that every kind of change goes through.

import { batch, computed, signal } from "@preact/signals";

import type { Faults, Place, Span } from "../engine/types";
import { type Edit, edited, outlineOf } from "../rules/outline";
import { type Job, NO_WORK, type Reading, type Work } from "./work";

export type Step = "tables" | "rules" | "results" | "handout";

const MOST_UNDONE = 200;
/** Keystrokes in one place that are closer than this are undone together. */
const PAUSE_MS = 1000;

export const work = signal(NO_WORK);
export const past = signal<Work[]>([]);
export const future = signal<Work[]>([]);
export const outline = computed(() => outlineOf(work.value.rules));

export const step = signal<Step>("tables");
export const isEditingText = signal(false);
/** Where a message has led: to some of the rules' text, or to a cell. */
export const soughtSpan = signal<Span | null>(null);
export const soughtCell = signal<Place | null>(null);
/** The job as it was before a file was replaced by a new version. */
export const beforeCorrection = signal<Job | null>(null);
/** What went wrong with the last thing that the person asked for, outside a run. */
export const refusal = signal<Faults | null>(null);

let last = { place: "", time: 0 };

/** `place` names the field that is being typed in, if any. */
export function change(part: Partial<Work>, place = ""): void {
  const goesOn = place !== "" && place === last.place && performance.now() - last.time < PAUSE_MS;
  last = { place, time: performance.now() };
  batch(() => {
    if (!goesOn) past.value = [...past.value.slice(1 - MOST_UNDONE), work.value];
    future.value = [];
    work.value = { ...work.value, ...part };
  });
}

export function changeRules(edits: Edit[], place = ""): void {
  change({ rules: edited(work.value.rules, edits) }, place);
}

export function changeReading(part: Partial<Reading>): void {
  change({ reading: { ...work.value.reading, ...part } });
}

function move(from: typeof past, to: typeof past): void {
  const wanted = from.value.at(-1);
  if (!wanted) return;
  last = { place: "", time: 0 };
  batch(() => {
    if (wanted.sources !== work.value.sources) beforeCorrection.value = null;
    [to.value, from.value, work.value] = [[...to.value, work.value], from.value.slice(0, -1), wanted];
  });
}

export const undo = (): void => move(past, future);
export const redo = (): void => move(future, past);

/** Takes up work that has no history here. */
export function resume(resumed: Work): void {
  batch(() => {
    [work.value, past.value, future.value, beforeCorrection.value, refusal.value] = [resumed, [], [], null, null];
    step.value = resumed.origin === "none" ? "tables" : "rules";
  });
}
