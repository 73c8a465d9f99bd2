// The library's fixes, as edits of the rules.

import type { Edit, Fix, Place, Span } from "../engine/library";
import {
  appended,
  each,
  edited,
  type Found,
  get,
  isSameName,
  keyLike,
  outlineOf,
  pairs,
  type Path,
  set,
  table,
  textsAt,
  type Value,
} from "./outline";
import { joinPath, type UsedSheet } from "./tables";

/** A span counts bytes, and a string counts otherwise. */
export function charsOf(text: string, { start, end }: Span): [number, number] {
  const bytes = new TextEncoder().encode(text);
  const chars = (offset: number): number => new TextDecoder().decode(bytes.subarray(0, offset)).length;
  return [chars(start), chars(end)];
}

export const matchPath = (root: Found, name: string): Path => ["match", keyLike(get(root, ["match"]), name)];

/** A header that was matched to another name is taken from that one. With none, the rules find the column themselves. */
export function matched(root: Found, name: string, headers: string[] | undefined): Edit[] {
  const isTaken = (own: string): boolean => own !== "" && (headers ?? []).some((header) => isSameName(header, own));
  const rivals = pairs(get(root, ["match"])).filter(
    ([other]) => !isSameName(other, name) && textsAt(root, ["match", other]).some(isTaken),
  );
  const left = ([other]: [string, Value]): Edit => {
    const rest = textsAt(root, ["match", other]).filter((own) => !isTaken(own));
    return set(["match", other], rest.length ? rest : undefined);
  };
  return [set(matchPath(root, name), headers?.length === 1 ? headers[0] : headers), ...rivals.map(left)];
}

/** The path and the value of a line of TOML whose key may have dots. */
function leaf(path: Path, value: Found): [Path, Found] {
  const [first] = pairs(value);
  return first ? leaf([...path, first[0]], first[1]) : [path, value];
}

/** `key` and `value` are TOML. A list is added to any that is there. */
function withKey(root: Found, section: Path, key: string, value: string): Edit[] {
  const [path, wanted] = leaf(section, outlineOf(`${key} = ${value}`));
  return Array.isArray(wanted) ? appended(root, path, wanted) : [set(path, wanted)];
}

export const sheetAt = (sheets: UsedSheet[], place: Place | undefined): UsedSheet | undefined =>
  sheets.find(
    ({ source, sheet }) =>
      source.name === place?.file && (sheet === null || place.sheet === null || sheet === place.sheet),
  );

/** The entry of `[[read]]` that speaks of every file. */
const generalEntry = (root: Found): Path | undefined =>
  each(root, ["read"]).find((path) => !get(root, [...path, "file"]));

/** For the table at `place`, or else for all of them. */
export function withWay(root: Found, sheets: UsedSheet[], place: Place | undefined, key: string, value: Found): Edit[] {
  const path = sheetAt(sheets, place)?.path ?? generalEntry(root);
  return path ? [set([...path, key], value)] : appended(root, ["read"], [table({ [key]: value })]);
}

function editsFor(root: Found, sheets: UsedSheet[], fix: Fix, place: Place | undefined): Edit[] | undefined {
  switch (fix.action) {
    case "set_option":
      if (fix.option === "keep_rows") return withWay(root, sheets, place, fix.option, true);
      return fix.value && ["decimal", "format", "encoding"].includes(fix.option)
        ? withWay(root, sheets, place, fix.option, fix.value)
        : undefined;
    case "clear_option":
      return each(root, ["read"]).map((path) => set([...path, fix.option], undefined));
    case "map_column":
      return fix.header ? matched(root, fix.name, [fix.header]) : undefined;
    case "add_rule": {
      if (fix.section === "read") {
        return withKey(root, generalEntry(root) ?? ["read", each(root, ["read"]).length], fix.key, fix.value);
      }
      // Of several sections of that name, the fix does not say which. Every list can hide a column.
      const sections = each(root, [fix.section]);
      if (sections.length > 1 && fix.section !== "output") return undefined;
      return (sections.length ? sections : [[fix.section]]).flatMap((section) =>
        withKey(root, section, fix.key, fix.value),
      );
    }
    case "set_join": {
      const join = joinPath(root, fix.table);
      return join && withKey(root, join, fix.key, fix.value);
    }
  }
}

/** The rules as a fix would leave them. Nothing for one that needs the person to pick something. */
export function cured(rules: string, sheets: UsedSheet[], fix: Fix, place?: Place): (() => string) | undefined {
  if (fix.action === "replace") {
    const [start, end] = charsOf(rules, fix.span);
    return () => rules.slice(0, start) + fix.text + rules.slice(end);
  }
  const root = outlineOf(rules);
  const edits = root === undefined ? undefined : editsFor(root, sheets, fix, place);
  return edits && (() => edited(rules, edits));
}
