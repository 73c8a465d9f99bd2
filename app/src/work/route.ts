// The screen that is on show. It is in the address, so Back and Forward move within the app.

import { computed, signal } from "@preact/signals";

import { outline, work } from "./state";

const SCREENS = ["start", "tables", "questions", "steps", "text", "results", "handout"] as const;
export type Screen = (typeof SCREENS)[number];

const asked = signal("");

export function canShow(wanted: Screen): boolean {
  const { origin, sources } = work.value;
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

export function followAddress(): void {
  const follow = (): void => void (asked.value = location.hash.slice(1));
  addEventListener("popstate", follow);
  follow();
  asked.value = screen.peek();
  history.replaceState(null, "", `#${asked.value}`);
}
