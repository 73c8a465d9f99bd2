// All that a person has brought and chosen.

/** Of all the tables together. */
export const MOST_BYTES = 200e6;
export const MOST_FILES = 1000;

/** An id is never used for other bytes. */
export interface KeptFile {
  id: string;
  name: string;
  data: Blob;
}

export interface Source extends KeptFile {
  isExample?: boolean;
}

/** What a result depends on. The rules say what each file is for, and how it is read. */
export interface Job {
  rules: string;
  sources: Source[];
}

export interface Work extends Job {
  /** Where the rules began. Until a rule is chosen, they only say how the tables fit together. */
  origin: "none" | "app" | "file";
  /** The one that the rules began as. */
  preset: string | null;
  /** For rules from before `publish`: the personal columns that may be published. */
  picked: string[];
  background: KeptFile | null;
  /** The facts of each notice that the person has accepted. */
  accepted: string[];
  /** The headers of results that came with a later table, and that the rule may not count. */
  newColumns: string[];
  /** What lots are drawn with. It is made with the work, so undoing a draw and drawing again gives the same. */
  seed: string;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const newWork = (): Work => ({
  rules: "",
  sources: [],
  origin: "none",
  preset: null,
  picked: [],
  background: null,
  accepted: [],
  newColumns: [],
  seed: newId(),
});

export const isEmpty = ({ origin, sources }: Work): boolean => origin === "none" && !sources.length;

/** An example, however it was changed, is nobody's work. */
export const hasOwnTables = ({ sources }: Job): boolean => sources.some(({ isExample }) => !isExample);

export const jobOf = ({ rules, sources }: Job): Job => ({ rules, sources });

export const jobKey = ({ rules, sources }: Job): string =>
  JSON.stringify([rules, sources.map(({ id, name }) => [id, name])]);

export const filesOf = (work: Work): KeptFile[] => [...work.sources, ...(work.background ? [work.background] : [])];
