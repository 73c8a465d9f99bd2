// Faults and notices as the library gives them. docs/library.md tells the meaning of each key.

import type { Fix, Place, Tie, Weight } from "./library";

/** A stretch of a sentence. Any role but `words` is some of the user's own text, or a number. */
export interface Part {
  role: "words" | "entrant" | "value" | "name" | "file" | "column" | "sheet" | "cell" | "code";
  text: string;
}

export type Cure = Fix & { label: string; label_parts: Part[] };

/** A fault or a notice. */
export interface Message {
  code: string;
  weight?: Weight;
  message_parts: Part[];
  help_parts: Part[];
  /** Its facts, which are the same in every language. */
  phrase?: unknown;
  places: Place[];
  fixes: Cure[];
  tie?: Tie;
}

export interface Faults {
  faults: Message[];
  omitted: number;
}

export const plainText = (parts: Part[]): string => parts.map(({ text }) => text).join("");

export const mayChangeWhoWins = ({ weight }: Message): boolean => weight === "result";

/** The message and the help are whole sentences. */
export function ownFault(code: string, message: string, help?: string): Faults {
  const parts = (text?: string): Part[] => (text ? [{ role: "words", text }] : []);
  return {
    faults: [{ code, message_parts: parts(message), help_parts: parts(help), places: [], fixes: [] }],
    omitted: 0,
  };
}

/** Whether the work was broken off, so that another try may go through. */
export const wasStopped = (fault: Message | undefined): boolean =>
  fault?.code === "cancelled" || fault?.code === "dead";

/** Whatever was thrown. The engine throws its faults as JSON. */
export function asFaults(thrown: unknown): Faults {
  if (typeof thrown === "string" && thrown.startsWith("{")) return JSON.parse(thrown);
  if (thrown instanceof Object && "faults" in thrown) return thrown as Faults;
  return ownFault("other", thrown instanceof Error ? thrown.message : String(thrown));
}
