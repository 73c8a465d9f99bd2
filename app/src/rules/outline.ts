// The rules' text as values to look at, and edits to hand to the library.

import { edit, name_key, outline, parts } from "../../generated/engine";
import type { DraftPart, Edit, PathStep } from "../engine/library";

export type Path = PathStep[];
/** As the library's `Draft::outline` has it. */
export type Value = string | boolean | { literal: string } | Value[] | { pairs: [string, Value][] };
export type Found = Value | undefined;

/** Nothing unless the text is TOML. */
export const outlineOf = (text: string): Found => JSON.parse(outline(text) ?? "null") ?? undefined;

export const partsOf = (text: string): DraftPart[] => JSON.parse(parts(text));

export const edited = (text: string, edits: Edit[]): string =>
  edits.length ? edit(text, JSON.stringify(edits)) : text;

export const pairs = (value: Found): [string, Value][] =>
  value instanceof Object && "pairs" in value ? value.pairs : [];

/** Anything but a list is a list of one. */
export const list = (value: Found): Value[] => (value === undefined ? [] : Array.isArray(value) ? value : [value]);

export function get(root: Found, path: Path): Found {
  const inside = (value: Found, step: PathStep): Found =>
    typeof step === "number" ? list(value)[step] : pairs(value).find(([key]) => key === step)?.[1];
  return path.reduce(inside, root);
}

export function textOf(value: Found): string {
  if (value instanceof Object) return "literal" in value ? value.literal : "";
  return String(value ?? "");
}

export const textAt = (root: Found, path: Path): string => textOf(get(root, path));

export const textsAt = (root: Found, path: Path): string[] => list(get(root, path)).map(textOf);

/** The path of each item of the list at `path`. */
export const each = (root: Found, path: Path): Path[] => list(get(root, path)).map((_, at) => [...path, at]);

/** Keys with no value are left out. */
export const table = (keys: Record<string, Found>): Value => ({
  pairs: Object.entries(keys).filter((pair): pair is [string, Value] => pair[1] !== undefined),
});

export const whole = (number: number): Value => ({ literal: String(number) });

/** With no value, it removes what is there. */
export const set = (path: Path, value: Found): Edit =>
  value === undefined ? { action: "remove", path } : { action: "set", path, value };

export function appended(root: Found, path: Path, values: Value[]): Edit[] {
  const count = list(get(root, path)).length;
  return values.map((value, at) => set([...path, count + at], value));
}

const keys = new Map<string, string>();

/** Equal for two names that the rules take for one. */
export function keyOf(name: string): string {
  if (!keys.has(name)) keys.set(name, name_key(name));
  return keys.get(name) ?? "";
}

export const isSameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

export const isAmong = (names: string[], name: string): boolean => names.some((own) => isSameName(own, name));

/** `wanted`, or that with a number after it. */
export function unusedName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let number = 2; isAmong(taken, name); number++) name = `${wanted} ${number}`;
  return name;
}

/** Puts a name in a list, or takes it out, and leaves the others with their comments. */
export function toggled(root: Found, path: Path, name: string): Edit[] {
  const at = textsAt(root, path).findIndex((own) => isSameName(own, name));
  return at < 0 ? appended(root, path, [name]) : [set([...path, at], undefined)];
}

/** The key of a table that is spelled like `name`, or else `name`. */
export const keyLike = (value: Found, name: string): string =>
  pairs(value).find(([key]) => isSameName(key, name))?.[0] ?? name;

/** Some names with one more, or without it if it is among them. */
export const flipped = (all: string[], name: string): string[] =>
  isAmong(all, name) ? all.filter((own) => !isSameName(own, name)) : [...all, name];

/** The column of a ranking or an award. One with no name is called as its section is. */
export const columnOf = (root: Found, path: Path): string => textAt(root, [...path, "name"]) || String(path[0]);

/** Rules with no `[output]` have one list all the same. */
export const listPaths = (root: Found): Path[] => (get(root, ["output"]) ? each(root, ["output"]) : [["output", 0]]);
