// The parts of the rules that say how the tables fit together.

import { isSameName } from "../words";
import type { Source, Work } from "../work/work";
import { each, type Edit, get, outlineOf, type Path, textOf, type Value } from "./outline";

export const joinNames = (root: Value | undefined): string[] => each(root, ["join"]).map((path) => textOf(get(root, [...path, "table"])));

export function joinPath(root: Value | undefined, name: string | null): Path | undefined {
  return each(root, ["join"])[joinNames(root).findIndex((table) => name !== null && isSameName(table, name))];
}

/** A join that came with the rules stays without its file. */
export function withoutJoin(work: Work, source: Source): Edit[] {
  const path = joinPath(outlineOf(work.rules), source.join);
  return path && source.hasOwnJoin ? [{ path }] : [];
}

/** The edits that give other rules what the person has said about the tables, and the joins that those then have. */
export function carried(work: Work, to: Value | undefined): { edits: Edit[]; joins: string[] } {
  const [from, joins, edits] = [outlineOf(work.rules), joinNames(to), [] as Edit[]];
  const [sheets, source] = [["input", "sheets"], ["input", "source"]];
  // Sheets that the person has ticked go before a pattern that takes them all.
  const hasOwnSheets = !["", "*"].includes(textOf(get(from, sheets)));
  if (hasOwnSheets) edits.push({ path: sheets, value: get(from, sheets) });
  if ((hasOwnSheets || !work.preset) && get(from, source) && !get(to, source)) edits.push({ path: source, value: get(from, source) });
  for (const { join, hasOwnJoin } of work.sources) {
    const path = joinPath(from, join);
    if (!path || !join || !hasOwnJoin || joinPath(to, join)) continue;
    edits.push({ path: ["join", joins.length], value: get(from, path) });
    joins.push(join);
  }
  return { edits, joins };
}
