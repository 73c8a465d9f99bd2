// The rules' text as data. The text is the only copy: the form reads this outline of it, and changes it by edits.

import { edit, outline } from "../../generated/engine";

/** A number is kept as it is typed, so that no float rounds it. */
export type Value = string | boolean | { literal: string } | { pairs: [string, Value][] } | Value[];
export type Path = (string | number)[];
export type NewValue = Value | NewValue[] | { [key: string]: NewValue };

/** With no value, it removes what is there. */
export interface Edit {
  path: Path;
  value?: NewValue;
}

/** Nothing while the text is not TOML. */
export function outlineOf(text: string): Value | undefined {
  const json = outline(text);
  return json ? JSON.parse(json) : undefined;
}

export function edited(text: string, edits: Edit[]): string {
  const plain = (_: string, value: unknown): unknown => (value instanceof Object && "pairs" in value ? Object.fromEntries(pairs(value as Value)) : value);
  return edits.length ? edit(text, JSON.stringify(edits, plain)) : text;
}

export const pairs = (value: Value | undefined): [string, Value][] => (value instanceof Object && "pairs" in value ? value.pairs : []);

export function get(value: Value | undefined, path: Path): Value | undefined {
  const into = (outer: Value | undefined, step: string | number): Value | undefined =>
    typeof step === "string" ? pairs(outer).find(([key]) => key === step)?.[1] : Array.isArray(outer) ? outer[step] : undefined;
  return path.reduce(into, value);
}

/** As a person would type it. */
export function textOf(value: Value | undefined): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return value instanceof Object ? ("literal" in value ? value.literal : "") : String(value ?? "");
}

export const typed = (text: string): Value => (/^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(text) ? { literal: text } : text);

/** The path of each of several, where the rules may also give just one: `[rank]` or `[[rank]]`, a key or a list of keys. */
export function each(root: Value | undefined, path: Path): Path[] {
  const value = get(root, path);
  return value === undefined ? [] : Array.isArray(value) ? value.map((_, at) => [...path, at]) : [path];
}

export const textsAt = (root: Value | undefined, path: Path): string[] => each(root, path).map((own) => textOf(get(root, own)));

/** Adds to the end of a list, whose items may be lists themselves. */
export function appended(root: Value | undefined, path: Path, items: Value[]): Edit[] {
  const old = get(root, path);
  if (Array.isArray(old)) return items.map((value, at) => ({ path: [...path, old.length + at], value }));
  return [{ path, value: [...textsAt(root, path), ...items] }];
}

/** Takes out of a list those that `test` picks, and the list itself if that is all of them. */
export function removed(root: Value | undefined, path: Path, test: (text: string, at: number) => boolean): Edit[] {
  const [all, texts] = [each(root, path), textsAt(root, path)];
  const picked = all.filter((_, at) => test(texts[at], at));
  return picked.length === all.length ? [{ path }] : picked.reverse().map((path) => ({ path }));
}

/** The columns that the rules make. */
export function newColumns(root: Value | undefined): string[] {
  const names = (section: string): string[] => each(root, [section]).map((path) => textOf(get(root, [...path, "name"])) || section);
  return [...pairs(get(root, ["columns"])).map(([name]) => name), ...names("rank"), ...names("award")];
}
