// What each table is for. The rules say that under `[[read]]`, so the command reads the same files in the same way.

import { written_cells } from "../../generated/engine";
import type { Edit, KeyMatch, TableUse } from "../engine/library";
import type { Source } from "../work/work";
import {
  appended,
  each,
  edited,
  type Found,
  get,
  isSameName,
  list,
  outlineOf,
  pairs,
  type Path,
  set,
  table,
  textAt,
  unusedName,
  type Value,
} from "./outline";

/** The keys of an entry that say how its bytes are read. */
const WAYS = ["header", "format", "encoding", "decimal", "keep_rows", "rename"];

/** A file, or one sheet of a workbook. */
export interface Sheet {
  source: Source;
  sheet: string | null;
  /** The keys of its entry that go with it wherever it is used: the ways of reading it, and `called`. */
  keys: Record<string, Value>;
}

export interface UsedSheet extends Sheet {
  /** Nothing for a file that the rules do not name. */
  path?: Path;
  isUsed: boolean;
  /** The join whose table it is. */
  join: string | null;
}

/** A file's name without its ending. */
export const stem = (name: string): string => name.replace(/(.)\.[^.]*$/, "$1");

export const nameOf = ({ source, sheet }: Sheet): string => sheet ?? stem(source.name);

export const fullName = ({ source, sheet }: Sheet): string =>
  sheet === null ? source.name : `${source.name} › ${sheet}`;

export const idOf = ({ source, sheet }: Sheet): string => `${source.id} ${sheet ?? ""}`;

export const holdsResults = ({ isUsed, join }: UsedSheet): boolean => isUsed && join === null;

const keysAmong = (entry: Found, wanted: string[]): Record<string, Value> =>
  Object.fromEntries(pairs(entry).filter(([key]) => wanted.includes(key)));

/** In the order in which they are read. */
export function sheetsOf(root: Found, sources: Source[]): UsedSheet[] {
  const listed = each(root, ["read"]).flatMap((path): UsedSheet[] => {
    const source = sources.find(({ name }) => name.toLowerCase() === textAt(root, [...path, "file"]).toLowerCase());
    const [sheet, join] = ["sheet", "table"].map((key) => textAt(root, [...path, key]) || null);
    const [keys, isUsed] = [keysAmong(get(root, path), [...WAYS, "called"]), get(root, [...path, "used"]) !== false];
    return source ? [{ source, sheet, keys, path, isUsed, join: isUsed ? join : null }] : [];
  });
  const others = sources.filter((source) => listed.every((own) => own.source !== source));
  return [...listed, ...others.map((source) => ({ source, sheet: null, keys: {}, isUsed: true, join: null }))];
}

const generalEntries = (root: Found): Value[] => list(get(root, ["read"])).filter((entry) => !get(entry, ["file"]));

/** Rules that read a sheet as it is, and expect nothing of it. */
export function plainRules(root: Found, { source, sheet, keys }: Sheet): string {
  const own = table({ file: source.name, sheet: sheet ?? undefined, ...keysAmong(table(keys), WAYS) });
  return edited("", [set(["read"], [own, ...generalEntries(root)])]);
}

export const joinNames = (root: Found): string[] =>
  each(root, ["join"]).map((path) => textAt(root, [...path, "table"]));

export const joinPath = (root: Found, name: string): Path | undefined =>
  each(root, ["join"])[joinNames(root).findIndex((own) => isSameName(own, name))];

/** A join that does not say what its table is was made for one file, and goes when that does. */
export const isOwnJoin = (root: Found, path: Path): boolean =>
  !get(root, [...path, "about"]) && !get(root, [...path, "rows"]);

export const keyValue = ({ ours, theirs }: Pick<KeyMatch, "ours" | "theirs">): Value =>
  isSameName(ours, theirs) ? ours : { pairs: [[theirs, ours]] };

export function useOf(root: Found, sheet: UsedSheet): TableUse {
  if (!sheet.isUsed) return { use: "unused" };
  return sheet.join === null
    ? { use: "results", merge: [] }
    : { use: "asked", table: joinNames(root).find((own) => isSameName(own, sheet.join ?? "")) ?? sheet.join };
}

/** The rules with these as all their tables, in this order. */
export function arranged(rules: string, all: [Sheet, TableUse][]): string {
  const root = outlineOf(rules);
  const [edits, names, entries] = [[] as Edit[], joinNames(root), [] as Value[]];
  for (const [sheet, use] of all) {
    let join: string | undefined;
    if (use.use === "joined") {
      join = unusedName(nameOf(sheet).replaceAll(/`|\.\./g, " "), names);
      edits.push(set(["join", names.push(join) - 1], table({ table: join, on: keyValue(use.key) })));
    } else if (use.use === "asked") {
      // A table that is given takes the place of one that was typed.
      const path = [...(joinPath(root, (join = use.table)) ?? ["join", names.length]), "rows"];
      const [header, ...rows] = textAt(root, path).trim().split("\n");
      if (rows.length) edits.push(set(path, `${header}\n`));
    } else if (use.use === "results" && use.merge.length) {
      // The name of a sheet with further columns is a subject or a round, and no class.
      edits.push(set(["input", "merge"], use.merge), set(["input", "source"], undefined));
    }
    const used = use.use === "unused" || use.use === "version" ? false : undefined;
    entries.push(table({ file: sheet.source.name, sheet: sheet.sheet ?? undefined, table: join, used, ...sheet.keys }));
  }
  const isWanted = (name: string): boolean => all.some(([, use]) => use.use === "asked" && isSameName(use.table, name));
  const hadTable = (name: string): boolean =>
    list(get(root, ["read"])).some((entry) => isSameName(textAt(entry, ["table"]), name));
  const gone = each(root, ["join"]).filter(
    (path, at) => isOwnJoin(root, path) && hadTable(names[at]) && !isWanted(names[at]),
  );
  const read = [...generalEntries(root), ...entries];
  const rest = edited(rules, [
    ...edits,
    ...gone.reverse().map((path) => set(path, undefined)),
    set(["read"], undefined),
  ]);
  return edited(rest, appended(undefined, ["read"], read));
}

/** Rules that were saved with other files keep their joins, for the tables that are here now. */
export function withoutFiles(rules: string): string {
  const general = generalEntries(outlineOf(rules));
  return edited(rules, [set(["read"], undefined), ...appended(undefined, ["read"], general)]);
}

/** The header and the rows of the table that a join has written in it. */
export function writtenCells(root: Found, join: Path): string[][] {
  try {
    return JSON.parse(written_cells(textAt(root, [...join, "rows"])));
  } catch {
    return [];
  }
}

export const writtenColumns = (root: Found): string[] =>
  each(root, ["join"]).flatMap((join) => writtenCells(root, join)[0] ?? []);
