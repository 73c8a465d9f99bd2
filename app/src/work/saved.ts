// The form in which work is stored. It is a promise: see docs/app.md.

import * as v from "valibot";

import { ownFault } from "../engine/types";
import { appended, edited, set, table } from "../rules/outline";
import { t } from "../words/words";
import { newId, type Work } from "./work";

const VERSION = 1;

const FILE = { id: v.string(), name: v.string() };
const SAVED = v.object({
  format: v.literal("placings work"),
  version: v.literal(VERSION),
  rules: v.string(),
  origin: v.picklist(["none", "app", "file"]),
  preset: v.nullable(v.string()),
  picked: v.array(v.string()),
  reading: v.object({
    format: v.optional(v.string()),
    encoding: v.optional(v.string()),
    sheet: v.optional(v.string()),
    decimal: v.optional(v.picklist([".", ","])),
    keep_rows: v.optional(v.boolean()),
    columns: v.array(v.tuple([v.string(), v.string()])),
  }),
  sources: v.array(v.object({ ...FILE, join: v.nullable(v.string()), isExample: v.optional(v.boolean()) })),
  background: v.nullable(v.object(FILE)),
  accepted: v.optional(v.array(v.string()), []),
  newColumns: v.optional(v.array(v.string()), []),
  seed: v.optional(v.string(), newId),
});

type Saved = v.InferOutput<typeof SAVED>;

/** Parsing leaves out the files' bytes. */
export function toSaved(work: Work): unknown {
  const sources = work.sources.map((source) => ({ ...source, join: null }));
  return v.parse(SAVED, { ...work, sources, reading: { columns: [] }, format: "placings work", version: VERSION });
}

/**
 * The rules with what `reading` and each `join` say. It is put after their text, and not edited into that, since rules
 * that are not even TOML may have been saved.
 */
function withReading({ rules, reading: { columns, format, ...ways }, sources }: Saved): string {
  const hasOwn = format !== undefined || sources.some(({ join }) => join !== null);
  const own = sources.map(({ name, join }) =>
    table({ file: name, table: join ?? undefined, format: join ? undefined : format }),
  );
  const entries = [
    ...(Object.values(ways).some((way) => way !== undefined) ? [table(ways)] : []),
    ...(hasOwn ? own : []),
  ];
  const headers = (name: string): string[] => columns.filter(([own]) => own === name).map(([, header]) => header);
  const more = edited("", [
    ...columns.map(([name]) => set(["match", name], headers(name))),
    ...appended(undefined, ["read"], entries),
  ]);
  return more ? `${rules.trimEnd()}\n\n${more}` : rules;
}

export function fromSaved(json: unknown, blobOf: (id: string) => Blob | undefined): Work {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json)) {
    throw ownFault("version", t("saved-newer"), t("saved-newer-help"));
  }
  const saved = v.parse(SAVED, json);
  const { origin, preset, picked, accepted, newColumns, seed, background } = saved;
  const data = (id: string): Blob => v.parse(v.blob(), blobOf(id));
  const sources = saved.sources.map(({ id, name, isExample }) => ({ id, name, isExample, data: data(id) }));
  const picture = background && { ...background, data: data(background.id) };
  return {
    rules: withReading(saved),
    sources,
    origin,
    preset,
    picked,
    accepted,
    newColumns,
    seed,
    background: picture,
  };
}
