// Edits of a table. Each goes into its file's log, along with what has to follow in the rules.

import { numbered, rename } from "../../generated/engine";
import type { Correction, FormColumn, Place, TableEdit } from "../engine/library";
import { ownFault } from "../engine/types";
import { matched, matchPath } from "../rules/cures";
import { edited, get, isAmong, isSameName, keyLike, outlineOf, textsAt } from "../rules/outline";
import { holdsResults, idOf } from "../rules/tables";
import { t } from "../words/words";
import { allOpened, editor, type Open, opened, openTables, tableAt } from "./editor";
import { now, withCorrections, withReason } from "./log";
import { change, outline, work } from "./state";
import type { Source } from "./work";

function correctionsFor({ key }: Open, edit: TableEdit, why = ""): Correction[] {
  return JSON.parse(editor().edit(key, JSON.stringify(edit), now(), why.trim() || undefined));
}

const withLogged = (sources: Source[], { sheet }: Open, corrections: Correction[]): Source[] =>
  sources.map((own) => (own.id === sheet.source.id ? withCorrections(own, corrections) : own));

const roleOf = ({ key }: FormColumn): string | undefined => {
  const name = keyLike(get(outline.peek(), ["expects"]), key);
  return get(outline.peek(), ["expects", name]) ? name : undefined;
};

const headersIn = (tables: Open[], test: (column: FormColumn) => boolean): string[] =>
  tables.flatMap(({ form }) => form.columns.filter(test).map(({ header }) => header));

/** Those that fill a role in any table. Of a table that is not held, only `[match]` can tell. */
function headersOf(role: string): string[] {
  const all = [
    ...headersIn(
      allOpened().filter(({ sheet }) => sheet.isUsed),
      ({ key }) => isSameName(key, role),
    ),
    ...textsAt(outline.peek(), matchPath(outline.peek(), role)),
  ];
  return all.filter((own, at) => own && all.findIndex((other) => isSameName(other, own)) === at);
}

/** A column that is renamed keeps its part in the rule, and one that is left out is no longer asked for. */
function rulesAfter(table: Open, { action, old, new: header }: Correction): string {
  const [{ rules }, column] = [work.peek(), table.form.columns.find((own) => own.header === old)];
  if (!column || !outline.peek() || !table.sheet.isUsed) return rules;
  const others = allOpened().filter(({ key, sheet }) => key !== table.key && sheet.isUsed);
  const [role, isElsewhere] = [
    roleOf(column),
    isAmong(
      headersIn(others, () => true),
      old,
    ),
  ];
  if (!role) return action === "set" && !isElsewhere && old ? rename(rules, old, header) : rules;
  const headers = headersOf(role).flatMap((own) =>
    own === old ? [...(isElsewhere ? [old] : []), ...(action === "set" ? [header] : [])] : own,
  );
  return edited(rules, matched(outlineOf(rules), role, headers.length ? headers : undefined));
}

export function editTable(table: Open, edit: TableEdit, why?: string): void {
  const corrections = correctionsFor(table, edit, why);
  if (!corrections.length) return;
  const [first] = corrections;
  const isOfColumn = !first.entrant && first.added === undefined;
  const { rules, sources, newColumns } = work.peek();
  change({
    sources: withLogged(sources, table, corrections),
    rules: isOfColumn ? rulesAfter(table, first) : rules,
    newColumns: isOfColumn && first.action === "bring_back" ? [...newColumns, first.old] : newColumns,
  });
}

export const typeInto = (table: Open, cells: [number, number, string][], why?: string): void =>
  editTable(table, { edit: "type", cells }, why);

export function explain({ sheet }: Open, correction: Correction, why: string): void {
  change({
    sources: work.peek().sources.map((own) => (own.id === sheet.source.id ? withReason(own, correction, why) : own)),
  });
}

/** The cure of a notice. */
export async function setCell(place: Place, value: string, why: string): Promise<void> {
  await openTables((sheet) => sheet === tableAt(place));
  const table = opened(tableAt(place));
  const row = table && editor().row_on(table.key, place.line ?? 0);
  const column = table?.form.columns.findIndex(({ header }) => header === place.column) ?? -1;
  if (!table || row === undefined || column < 0) throw ownFault("other", t("row-not-there"));
  typeInto(table, [[row, column, value]], why);
}

/** What a further column of a role would be called. */
export function nextHeader({ form }: Open, key: string): string {
  const headers = form.columns.map(({ header }) => header);
  let number = form.columns.filter((own) => own.key === key).length + 1;
  while (isAmong(headers, numbered(key, number))) number++;
  return numbered(key, number);
}

/**
 * With the key of a role, the column fills that, in each table of results that shares its columns with this one. Without,
 * the person is asked whether it counts, where the rule could have a use for it.
 */
export function addColumn(table: Open, header: string, key?: string, mayCount = false): void {
  const [root, { rules, sources, newColumns }] = [outline.peek(), work.peek()];
  const isShared = key && holdsResults(table.sheet) && !get(root, ["input", "merge"]);
  const lacks = (own: Open): boolean =>
    isShared === true &&
    idOf(own.sheet) !== table.key &&
    holdsResults(own.sheet) &&
    !isAmong(
      headersIn([own], () => true),
      header,
    );
  const add = (all: Source[], own: Open): Source[] => {
    const last = own.form.columns.findLastIndex((column) => column.key === key);
    return withLogged(all, own, correctionsFor(own, { edit: "add_column", header, after: last < 0 ? null : last }));
  };
  const role = key && keyLike(get(root, ["expects"]), key);
  const earlier = role ? headersOf(role).filter((own) => !isSameName(own, header)) : [];
  change({
    sources: [table, ...allOpened().filter(lacks)].reduce(add, sources),
    rules: role ? edited(rules, matched(root, role, [...earlier, header.trim()])) : rules,
    newColumns: mayCount ? [...newColumns, header.trim()] : newColumns,
  });
}
