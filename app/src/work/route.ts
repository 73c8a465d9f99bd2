// The screen that is on show. It is in the address, so Back and Forward move within the app.

import { computed, signal } from "@preact/signals";

import { sessionSignal } from "./session";
import { outline, work } from "./state";

const SCREENS = [
  "start",
  "setup",
  "tables",
  "questions",
  "steps",
  "text",
  "enter",
  "cells",
  "log",
  "results",
  "handout",
] as const;
export type Screen = (typeof SCREENS)[number];

export const TYPING_SCREENS: Screen[] = ["enter", "cells", "log"];

const asked = signal("");

export function canShow(wanted: Screen): boolean {
  const { origin, sources } = work.value;
  if (wanted === "setup") return origin !== "none" && !sources.length;
  return wanted === "start" || (origin !== "none" && (wanted === "tables" || sources.length > 0));
}

/** The one that was asked for, or else the nearest that the work allows. */
export const screen = computed((): Screen => {
  const wanted = SCREENS.find((own) => own === asked.value) ?? "questions";
  const shown = ([wanted, "tables", "start"] as const).find(canShow) ?? "start";
  return (shown === "questions" || shown === "steps") && !outline.value ? "text" : shown;
});

export function go(to: Screen): void {
  if (to !== asked.peek()) history.pushState(null, "", `#${to}`);
  asked.value = to;
}

/** `usual` is for an address that names no screen. */
export function followAddress(usual: Screen): void {
  const follow = (): void => void (asked.value = location.hash.slice(1) || usual);
  addEventListener("popstate", follow);
  follow();
  asked.value = screen.peek();
  history.replaceState(null, "", `#${asked.value}`);
}

export const HANDOUTS = ["results", "certificates", "board", "prizes", "picture", "lookup"] as const;
export const handout = sessionSignal<(typeof HANDOUTS)[number]>("handout", "results");

export function goToHandout(wanted: typeof handout.value): void {
  handout.value = wanted;
  go("handout");
}
