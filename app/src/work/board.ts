// Feeds the board, be that in a second window or over this one.

import { computed, effect, signal } from "@preact/signals";
import type { Frame } from "made:board";

import { ask } from "../engine/client";
import { latestOnly } from "../engine/latest";
import { lacksPublish } from "./checks";
import { logoUrl } from "./logo";
import { result } from "./run";
import { sessionSignal } from "./session";
import { work } from "./state";
import { newId } from "./work";

/** Nobody waits for the pages after these. */
const MOST_LINES = 1000;

interface Settings {
  /** The competition that it is for. Another one that is opened meanwhile is not shown. */
  id: string;
  place: "nowhere" | "window" | "here";
  lists: string[];
  seconds: number;
  isHeld: boolean;
  releases: number;
  /** Only a window that knows this is answered. */
  token: string;
}

const usual = (): Settings => ({
  id: "",
  place: "nowhere",
  lists: [],
  seconds: 10,
  isHeld: false,
  releases: 0,
  token: newId(),
});
const settings = sessionSignal("board settings", usual());
export const board = computed(() =>
  settings.value.id === work.value.id ? settings.value : { ...usual(), token: settings.value.token },
);

/** The last good one that was let out. */
export const frame = sessionSignal<Frame | null>("board frame", null);
/** Where the last result was typed. The board's arrows start afresh when that changes. */
export const roundInHand = sessionSignal("round", "");

/** A prize-giving that covers the board: what the second window is to show, and what to do when it is pressed on. */
export const staged = signal<{ scene: object; move: (step: number) => void } | null>(null);

export function setBoard(part: Partial<Settings>): void {
  if (settings.peek().id !== work.peek().id) frame.value = null;
  settings.value = { ...board.peek(), ...part, id: work.peek().id };
}

export const release = (): void => setBoard({ isHeld: false, releases: board.peek().releases + 1 });

let other: Window | null = null;

function send(shown = frame.peek(), scene = staged.peek()?.scene): void {
  if (board.peek().place !== "window") return;
  // A page on the disk has no origin to name.
  other?.postMessage({ frame: shown, scene }, location.protocol === "file:" ? "*" : location.origin);
}

/** Whether the browser let it open. */
export function openBoardWindow(): boolean {
  const address = `${location.href.split("#")[0]}#board=${board.peek().token}`;
  other = open(address, "placings board", "popup,width=1100,height=640");
  if (other) setBoard({ place: "window" });
  return other !== null;
}

export function closeBoard(): void {
  other?.close();
  setBoard({ place: "nowhere", isHeld: false });
}

export function keepBoard(): void {
  const start = latestOnly();
  const wanted = computed(() => {
    const { place, isHeld, lists, seconds, releases } = board.value;
    const isDue = place !== "nowhere" && !isHeld && !lacksPublish() && result.value;
    return isDue ? JSON.stringify([result.value?.key, lists, seconds, releases, work.value.logo?.id]) : "";
  });
  effect(() => {
    const [job, { id, lists, seconds, releases }] = [wanted.value && result.peek()?.job, board.peek()];
    if (!job) return;
    const round = JSON.stringify([roundInHand.peek(), releases, job.sources.map((source) => source.id)]);
    start(async () => {
      const show = await ask("show", job, lists, MOST_LINES).catch(() => undefined);
      const logo = await logoUrl();
      if (show && board.peek().id === id) frame.value = { show, logo, round, seconds };
    });
  });
  effect(() => send(frame.value, staged.value?.scene));
  // The board keeps calling, so each finds the other again after a reload of either.
  addEventListener("message", ({ data, source }) => {
    if (data?.board !== settings.peek().token || board.peek().place !== "window") return;
    const isNew = other !== source || data.isNew;
    other = source as Window;
    if (data.isClosed) setBoard({ place: "nowhere", isHeld: false });
    else if (data.step) staged.peek()?.move(data.step);
    else if (isNew) send();
  });
}
