// All that a person has brought and chosen.

import type { Correction, KeptLookup } from "../engine/library";

/** Of all the tables together. */
export const MOST_BYTES = 200e6;
export const MOST_FILES = 1000;

/** An id is never used for other bytes. */
export interface KeptFile {
  id: string;
  name: string;
  data: Blob;
}

/** Some of a log. An id is never used for other corrections. */
export interface Page {
  id: string;
  corrections: Correction[];
}

export interface Source extends KeptFile {
  isExample?: boolean;
  /** Whether the app made the file, of just headers and names. */
  isTyped?: boolean;
  log?: Page[];
}

/** What a result depends on. The rules say what each file is for, and how it is read. */
export interface Job {
  rules: string;
  sources: Source[];
}

export interface Work extends Job {
  /** Tells one competition from the others in this browser. */
  id: string;
  /** As in 2026-06-01. */
  date: string;
  /** Where the rules began. Until a rule is chosen, they only say how the tables fit together. */
  origin: "none" | "app" | "file";
  /** The one that the rules began as. */
  preset: string | null;
  /** For rules from before `publish`: the personal columns that may be published. */
  picked: string[];
  background: KeptFile | null;
  logo: KeptFile | null;
  lookup: KeptLookup;
  /** The facts of each notice that the person has accepted. */
  accepted: string[];
  /** The headers of results that came with a later table, and that the rule may not count. */
  newColumns: string[];
  /** What lots are drawn with. It is made with the work, so undoing a draw and drawing again gives the same. */
  seed: string;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const newWork = (): Work => ({
  id: newId(),
  date: new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
  rules: "",
  sources: [],
  origin: "none",
  preset: null,
  picked: [],
  background: null,
  logo: null,
  lookup: { codes: "", address: "", ranks: false },
  accepted: [],
  newColumns: [],
  seed: newId(),
});

export const isEmpty = ({ origin, sources }: Work): boolean => origin === "none" && !sources.length;

/** An example is nobody's work, until something is typed into it. */
export const hasOwnTables = ({ sources }: Job): boolean =>
  sources.some(({ isExample, log }) => !isExample || log?.length);

/** Whether it holds anything that no file of the person's has. */
export const hasTyping = ({ sources }: Job): boolean => sources.some(({ isTyped, log }) => isTyped || log?.length);

export const jobOf = ({ rules, sources }: Job): Job => ({ rules, sources });

export const pageIds = ({ log = [] }: Source): string[] => log.map(({ id }) => id);

/** Equal for the same bytes with the same corrections. */
export const versionOf = (source: Source): string => [source.id, ...pageIds(source)].join(" ");

export const jobKey = ({ rules, sources }: Job): string =>
  JSON.stringify([rules, sources.map((source) => [versionOf(source), source.name])]);

/** Whatever has been corrected in them. */
export const haveSameFiles = (a: Job, b: Job): boolean =>
  a.sources.length === b.sources.length && a.sources.every(({ id }, at) => id === b.sources[at].id);

export const filesOf = (work: Work): KeptFile[] =>
  [...work.sources, work.background, work.logo].filter((file) => file !== null);
