// All that a person has brought and chosen, and the form in which it is stored. That form is a promise: see docs/app.md.

import * as v from "valibot";

import { ownFault } from "../engine/types";

/** Of all the tables together. */
export const MOST_BYTES = 200e6;
export const MOST_FILES = 1000;
const VERSION = 1;

const READING = v.object({
  format: v.optional(v.string()),
  encoding: v.optional(v.string()),
  sheet: v.optional(v.string()),
  decimal: v.optional(v.picklist([".", ","])),
  keep_rows: v.optional(v.boolean()),
  columns: v.array(v.tuple([v.string(), v.string()])),
});
const FILE = { id: v.string(), name: v.string() };
const SAVED = v.object({
  format: v.literal("placings work"),
  version: v.literal(VERSION),
  rules: v.string(),
  origin: v.picklist(["none", "app", "file"]),
  preset: v.nullable(v.string()),
  picked: v.array(v.string()),
  reading: READING,
  sources: v.array(v.object({ ...FILE, join: v.nullable(v.string()), hasOwnJoin: v.optional(v.boolean()) })),
  background: v.nullable(v.object(FILE)),
});

export type Reading = v.InferOutput<typeof READING>;

/** An id is never used for other bytes. */
export interface KeptFile {
  id: string;
  name: string;
  data: Blob;
}

export interface Source extends KeptFile {
  /** The join whose table it is; `null` for a part of the input. */
  join: string | null;
  /** Whether that join was added to the rules for this file. */
  hasOwnJoin?: boolean;
}

/** What a result depends on. */
export interface Job {
  rules: string;
  /** The one that the rules began as. */
  preset: string | null;
  reading: Reading;
  sources: Source[];
}

export interface Work extends Job {
  /** Where the rules began. Until a rule is chosen, they only say how the tables fit together. */
  origin: "none" | "app" | "file";
  /** The personal columns that may be published. */
  picked: string[];
  background: KeptFile | null;
}

export const NO_WORK: Work = { rules: "", origin: "none", preset: null, picked: [], reading: { columns: [] }, sources: [], background: null };

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const jobKey = ({ rules, preset, reading, sources }: Job): string =>
  JSON.stringify([rules, preset, reading, sources.map(({ id, join }) => [id, join])]);

export const filesOf = (work: Work): KeptFile[] => [...work.sources, ...(work.background ? [work.background] : [])];

/** Parsing leaves out the files' bytes. */
export const toSaved = (work: Work): unknown => v.parse(SAVED, { ...work, format: "placings work", version: VERSION });

export function fromSaved(json: unknown, blobOf: (id: string) => Blob | undefined): Work {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json)) {
    throw ownFault("version", "This work was saved by a newer placings.", "Open it with the newest one.");
  }
  const { rules, origin, preset, picked, reading, sources, background } = v.parse(SAVED, json);
  const filled = <File extends { id: string }>(file: File): File & { data: Blob } => ({ ...file, data: v.parse(v.blob(), blobOf(file.id)) });
  return { rules, origin, preset, picked, reading, sources: sources.map(filled), background: background && filled(background) };
}
