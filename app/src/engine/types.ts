// What the library and `app/engine` give as JSON. docs/library.md tells the meaning of each key.

export interface Span {
  start: number;
  end: number;
}

export interface Place {
  file: string | null;
  sheet: string | null;
  line: number | null;
  column: string | null;
  span: Span | null;
}

/** A stretch of a sentence. Any role but `words` is some of the user's own text, or a number. */
export interface Part {
  role: "words" | "entrant" | "value" | "name" | "file" | "column" | "sheet" | "cell" | "code";
  text: string;
}

type Action =
  | { action: "set_option"; option: string; value: string | null }
  | { action: "clear_option"; option: string }
  | { action: "map_column"; name: string; header: string | null }
  | { action: "give_table"; name: string }
  | { action: "add_rule"; section: string; key: string; value: string }
  | { action: "set_join"; table: string; key: string; value: string }
  | { action: "edit_rule"; section: string; key: string }
  | { action: "replace"; span: Span; text: string };

export type Fix = Action & { label: string; label_parts: Part[] };

/** A fault or a notice. */
export interface Message {
  code: string;
  /** Of a notice: `result` if it may change who wins. */
  weight?: "result" | "information";
  message_parts: Part[];
  help_parts: Part[];
  places: Place[];
  fixes: Fix[];
}

export interface Faults {
  faults: Message[];
  omitted: number;
}

export interface Needs {
  columns: [name: string, isRequired: boolean][];
  tables: string[];
}

export interface Preset {
  name: string;
  title: string;
  topic: string;
  about: string;
  text: string;
  needs: Needs;
}

/** A role of `[expects]`, with the headers that fill it. */
export interface FilledRole {
  name: string;
  about: string | null;
  is_optional: boolean;
  is_many: boolean;
  columns: string[];
}

export type Kind = "number" | "time" | "date" | "category" | "text";

export interface Column {
  heading: string;
  /** What the rules call it. */
  name: string;
  kind: Kind;
  /** Those of a category, best first. */
  values: string[];
}

export interface View {
  name: string;
  count: number;
  columns: Column[];
  sections: [title: string, start: number, end: number][];
}

export interface Row {
  row: number;
  cells: string[];
  dropped: number[];
}

export interface SmallTable {
  caption: string;
  headings: string[];
  rows: string[][];
  note: string;
}

export interface Reason {
  column: string;
  outcome: string;
  decided: string;
  text: string;
  tiers: { tier: string; verdict: string; text: string }[];
  tables?: SmallTable[];
}

export interface Explanation {
  entrant: string;
  summary: string;
  reasons: Reason[];
  leading: string[];
}

export interface Cutoff {
  award: string;
  group: string;
  tier: string;
  awarded: number;
  last_in: string | null;
  tied: number | null;
}

export interface Diff {
  changes: { id: string; column: string; before: string; after: string; change: "up" | "down" | "added" | "removed" }[];
  summary: string;
}

export const words = (text: string): Part => ({ role: "words", text });

export const plainText = (parts: Part[]): string => parts.map(({ text }) => text).join("");

export const mayChangeWhoWins = ({ weight }: Message): boolean => weight === "result";

/** The message and the help are whole sentences. */
export function ownFault(code: string, message: string, help?: string): Faults {
  return { faults: [{ code, message_parts: [words(message)], help_parts: help ? [words(help)] : [], places: [], fixes: [] }], omitted: 0 };
}

/** Whether the work was broken off, so that another try may go through. */
export const wasStopped = (fault: Message | undefined): boolean => fault?.code === "cancelled" || fault?.code === "dead";

/** Whatever was thrown. The engine throws its faults as JSON. */
export function asFaults(thrown: unknown): Faults {
  if (typeof thrown === "string" && thrown.startsWith("{")) return JSON.parse(thrown);
  if (thrown instanceof Object && "faults" in thrown) return thrown as Faults;
  return ownFault("other", "Something went wrong.", thrown instanceof Error ? thrown.message : String(thrown));
}
