// Blocks of cells, to and from the clipboard.

import { pasted_cells } from "../../../generated/engine";
import { ownFault } from "../../engine/types";
import { isSameName } from "../../rules/outline";
import { t } from "../../words/words";
import { typeInto } from "../../work/correcting";
import { editor, type Open } from "../../work/editor";
import { cornersOf, type Selection, spotsOf } from "./selection";

export const copied = (table: Open, selection: Selection): string =>
  editor().copied(table.key, ...cornersOf(selection));

export function fill(table: Open, selection: Selection, text: string): void {
  typeInto(
    table,
    spotsOf(selection).flatMap(([row, column]) =>
      row < table.rows || text ? [[row, column, text] as [number, number, string]] : [],
    ),
  );
}

/** One cell fills all that are chosen. Gives the cells that were pasted into. */
export function paste(table: Open, selection: Selection, text: string): Selection {
  const [[top, , left], { columns }] = [cornersOf(selection), table.form];
  const all: string[][] = JSON.parse(pasted_cells(text));
  const isHeader = (cells: string[]): boolean =>
    cells.every((cell, at) => isSameName(cell, columns[left + at]?.header ?? "\n"));
  const rows = all.length > 1 && isHeader(all[0]) ? all.slice(1) : all;
  const width = rows.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 1);
  if (left + width > columns.length)
    throw ownFault("other", t("paste-too-wide", { count: left + width - columns.length }), t("paste-too-wide-help"));
  if (rows.length <= 1 && width === 1) {
    fill(table, selection, rows[0]?.[0] ?? "");
    return selection;
  }
  typeInto(
    table,
    rows.flatMap((cells, row) => cells.map((cell, at): [number, number, string] => [top + row, left + at, cell])),
  );
  return { at: [top, left], end: [top + rows.length - 1, left + width - 1] };
}
