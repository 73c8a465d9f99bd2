// The work in hand, with the one history that every kind of change goes through.

import { batch, computed, signal } from "@preact/signals";

import type { Place, Span } from "../engine/library";
import { asFaults, type Faults } from "../engine/types";
import { outlineOf, partsOf } from "../rules/outline";
import { sheetsOf } from "../rules/tables";
import { haveSameFiles, type Job, newWork, type Work } from "./work";

const MOST_UNDONE = 200;
/** Changes in one place that are closer than this are undone together. */
const PAUSE_MS = 2000;

export const work = signal(newWork());
export const past = signal<Work[]>([]);
export const future = signal<Work[]>([]);

const rules = computed(() => work.value.rules);
const sources = computed(() => work.value.sources);
export const outline = computed(() => outlineOf(rules.value));
export const parts = computed(() => partsOf(rules.value));
export const sheets = computed(() => sheetsOf(outline.value, sources.value));

/** Whether the app has chosen the rule, and the person has yet to say that it is the right one. */
export const isProposed = signal(false);
/** Where a message has led: to some of the rules' text, or to a cell. */
export const soughtSpan = signal<Span | null>(null);
export const soughtCell = signal<Place | null>(null);
/** The job as it was before its tables were last changed. */
export const beforeCorrection = signal<Job | null>(null);
/** What went wrong with the last thing that the person asked for, outside a run. */
export const refusal = signal<Faults | null>(null);

/** What has been typed into a box and is not in the rules, by the name of the box. It outlasts a change of screen. */
export const untaken = signal(new Map<string, { label: string; text: string; faults?: Faults }>());

let last = { place: "", time: 0 };

/** `place` names the box that is being typed in, if any. */
export function change(part: Partial<Work>, place = ""): void {
  if (Object.entries(part).every(([key, value]) => work.value[key as keyof Work] === value)) return;
  const goesOn = place !== "" && place === last.place && performance.now() - last.time < PAUSE_MS;
  last = { place, time: performance.now() };
  batch(() => {
    if (!goesOn) past.value = [...past.value.slice(1 - MOST_UNDONE), work.value];
    future.value = [];
    work.value = { ...work.value, ...part };
  });
}

/** It is no step of the history, and undo leaves it be: a code that is on a card must not be lost. */
export function keepLookup(part: Partial<Work["lookup"]>): void {
  work.value = { ...work.peek(), lookup: { ...work.peek().lookup, ...part } };
}

function move(from: typeof past, to: typeof past): void {
  const wanted = from.value.at(-1);
  if (!wanted) return;
  last = { place: "", time: 0 };
  batch(() => {
    if (!haveSameFiles(wanted, work.value)) beforeCorrection.value = null;
    const { id, lookup } = work.value;
    const next = wanted.id === id && wanted.lookup !== lookup ? { ...wanted, lookup } : wanted;
    [to.value, from.value, work.value] = [[...to.value, work.value], from.value.slice(0, -1), next];
    untaken.value = new Map();
  });
}

export const undo = (): void => move(past, future);
export const redo = (): void => move(future, past);

/** Forgets what was on the screen about the last rule and its tables. */
export function clearScreen(): void {
  [beforeCorrection.value, refusal.value, isProposed.value, untaken.value] = [null, null, false, new Map()];
}

/** Takes up work that has no history here. */
export function resume(resumed: Work): void {
  batch(() => {
    [work.value, past.value, future.value] = [resumed, [], []];
    clearScreen();
  });
}

/** Does what the person asked for, or tells why not. */
export async function attempt(task: () => unknown): Promise<void> {
  refusal.value = null;
  try {
    await task();
  } catch (thrown) {
    refusal.value = asFaults(thrown);
  }
}
