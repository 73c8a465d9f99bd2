// Results that were typed and not yet taken. They wait, so that a tap elsewhere or a reload loses nothing.

import { signal } from "@preact/signals";

import type { Candidate } from "../../engine/library";
import { sessionSignal } from "../../work/session";
import type { Station } from "./stations";

export interface Draft {
  /** The competition, the table, the round and the entrant. */
  id: string;
  work: string;
  table: string;
  station: Station;
  entrant: Candidate;
  texts: string[];
  label: string;
}

export const drafts = sessionSignal<Draft[]>("drafts", []);
/** That of the slip on the screen, and one that the person has asked to go back to. */
export const draftInSight = signal("");
export const soughtDraft = signal<Draft | null>(null);

export function dropDraft(id: string): void {
  drafts.value = drafts.peek().filter((own) => own.id !== id);
}

export function keepDraft(draft: Draft): void {
  const others = drafts.peek().filter(({ id }) => id !== draft.id);
  drafts.value = draft.texts.some((text) => text.trim()) ? [...others, draft] : others;
}
