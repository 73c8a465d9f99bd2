// Every key of the rules, and the sort of control that it gets. Its words are the message `key-SECTION-KEY`.

import schema from "../../../docs/rules.schema.json";

export type Kind =
  | ("text" | "long" | "flag" | "whole" | "choice" | "words" | "lists" | "cell" | "type" | "rows")
  | ("newName" | "name" | "names" | "called" | "on" | "reasons")
  | ("condition" | "conditions" | "formula" | "amount" | "keys" | "tiers");

export interface Key {
  kind: Kind;
  /** For a table whose keys the person chooses: whether they are columns that exist, or new ones. */
  keys?: "known" | "new";
  /** Whether it is on show even while it is not set. */
  isMain?: boolean;
  /** What holds while it is not set. */
  usual?: string | boolean;
}

const of = (kind: Kind, usual?: string | boolean): Key => ({ kind, usual });
const main = (kind: Kind, usual?: string | boolean): Key => ({ kind, usual, isMain: true });
const forEach = (kind: Kind, keys: Key["keys"] = "known"): Key => ({ kind, keys });

export const KEYS = {
  top: {
    title: main("text"),
    topic: of("text"),
    about: of("text"),
    language: of("choice", "en"),
    version: of("whole"),
    publish: of("names"),
    match: forEach("words"),
    headings: forEach("text"),
  },
  setting: { value: of("cell"), about: of("text") },
  role: { about: main("text"), headers: of("words"), optional: of("flag"), many: of("flag") },
  input: {
    name: main("called"),
    id: of("names"),
    repeats: of("choice", "error"),
    skip: of("condition"),
    require: of("conditions"),
    nobody: of("words"),
    blank: of("words"),
    types: forEach("type"),
    default: forEach("cell"),
    same: forEach("lists"),
    source: of("text"),
    heading: of("text"),
    carry: of("names"),
    merge: of("names"),
    complete: of("names"),
    sheets: of("words"),
    columns: of("words"),
  },
  read: {
    file: of("text"),
    sheet: of("text"),
    table: of("text"),
    used: of("flag", true),
    called: main("text"),
    header: main("whole"),
    decimal: of("choice"),
    encoding: of("text"),
    format: of("choice"),
    keep_rows: of("flag"),
    rename: forEach("text"),
  },
  join: {
    table: main("text"),
    on: main("on"),
    missing: main("choice", "error"),
    spare: of("choice"),
    repeats: of("choice", "error"),
    apart: of("names"),
    about: of("text"),
    rows: of("rows"),
  },
  unfold: {
    into: { ...forEach("names", "new"), isMain: true },
    label: of("text"),
    number: of("text"),
    needs: of("name"),
    keep: of("flag"),
  },
  rank: {
    name: main("newName", "rank"),
    each: main("names"),
    by: main("keys"),
    within: main("names"),
    only: of("condition"),
    method: of("choice", "competition"),
    called: of("called"),
    among_tied: of("choice", "once"),
    meetings: of("whole"),
  },
  award: {
    name: main("newName", "award"),
    rank: main("name"),
    tiers: main("tiers"),
    otherwise: of("text"),
    ties: main("choice", "include"),
    eligible: main("condition"),
    limit: forEach("amount"),
    round: of("choice"),
    field: of("amount"),
    fixed: of("formula"),
    one_per: of("names"),
    prefer: of("keys"),
    holds: of("words"),
  },
  tier: {
    name: of("text"),
    count: of("amount"),
    top: of("amount"),
    when: of("condition"),
    ties: of("choice"),
    round: of("choice"),
    never_over: of("whole"),
  },
  decision: {
    entrants: main("lists"),
    why: of("text"),
    share: of("flag"),
    lots: of("text"),
    rank: of("name"),
    id: of("names"),
  },
  output: {
    name: main("text"),
    columns: main("names"),
    hide: of("names"),
    each: of("names"),
    across: forEach("names"),
    only: of("condition"),
    split: of("names"),
    order: of("keys"),
    headings: forEach("text"),
    mark_dropped: of("flag"),
    reasons: of("reasons"),
    format: of("choice"),
  },
  notice: { when: main("condition"), text: main("long"), help: of("long"), weight: of("choice", "result") },
  certificate: {
    name: of("text"),
    text: of("long"),
    only: of("condition"),
    each: of("names"),
    order: of("keys"),
    paper: of("choice"),
    per_page: of("whole"),
    strip: of("flag"),
    frame: of("flag", true),
    colour: of("text"),
    signer: of("text"),
    date: of("text"),
  },
} satisfies Record<string, Record<string, Key>>;

export type Section = keyof typeof KEYS;

export interface Schema {
  $ref?: string;
  description?: string;
  enum?: string[];
  examples?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
}

export const SCHEMA = schema as unknown as Schema & { definitions: Record<string, Schema> };

/** It, and all that it stands for. */
export function spread(part: Schema | undefined): Schema[] {
  if (!part) return [];
  const values = part.additionalProperties instanceof Object ? part.additionalProperties : undefined;
  const inner = [
    SCHEMA.definitions[part.$ref?.split("/").at(-1) ?? ""],
    part.items,
    values,
    ...(part.anyOf ?? []),
    ...(part.allOf ?? []),
  ];
  return [part, ...inner.flatMap(spread)];
}

export const keysOf = (part: Schema | undefined): Record<string, Schema> =>
  spread(part).find((own) => own.properties)?.properties ?? {};

export function schemaOf(section: Section): Record<string, Schema> {
  const top = keysOf(SCHEMA);
  const renamed: Partial<Record<Section, Schema>> = {
    top: SCHEMA,
    setting: top.values,
    role: top.expects,
    tier: SCHEMA.definitions.tier,
  };
  return keysOf(renamed[section] ?? top[section]);
}

export const choicesOf = (section: Section, key: string): string[] =>
  spread(schemaOf(section)[key]).flatMap((part) => part.enum ?? part.examples ?? []);

/** Fluent's ids have only letters, digits and dashes. */
export const choiceId = (key: string, value: string): string =>
  `choice-${key.replaceAll("_", "-")}-${value
    .replace(".", "point")
    .replace(",", "comma")
    .replace(/[^a-z\d]+/gi, "-")
    .toLowerCase()}`;
