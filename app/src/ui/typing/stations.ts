// Which round or event is being entered in each table.

import type { Digits } from "../../engine/library";
import { get } from "../../rules/outline";
import { find, type Occasion, type Open, rowsOf } from "../../work/editor";
import { sessionSignal } from "../../work/session";
import { outline } from "../../work/state";

/** Columns go by their headers here, since one may be added between two others. */
export interface Station {
  cells: Record<string, string>;
  /** With none, all the results of a row are entered together. */
  header?: string;
  digits?: Digits;
}

const stations = sessionSignal<Record<string, Station>>("stations", {});

export const columnsWith = ({ form }: Open, ...parts: string[]): number[] =>
  form.columns.flatMap(({ part }, at) => (parts.includes(part) ? [at] : []));

export const waitingIn = (table: Open, occasion: Occasion, columns: number[]): number =>
  find(table, { text: "", occasion, columns, after: null, most: 0 }).waiting;

/** Where the typing seems to have stopped: at the last row's event, or in the first round that is not complete. */
export function usualStation(table: Open): Station {
  const [{ columns }, [last]] = [table.form, rowsOf(table, Math.max(0, table.rows - 1), 1)];
  const cells = Object.fromEntries(
    columnsWith(table, "occasion").map((at) => [columns[at].header, last?.cells[at].text ?? ""]),
  );
  const results = columnsWith(table, "result");
  if (columnsWith(table, "occasion", "side").length || !results.some((at) => columns[at].is_many)) return { cells };
  return {
    cells,
    header: columns[results.find((at) => waitingIn(table, [], [at])) ?? results[results.length - 1]].header,
  };
}

export const stationOf = ({ key }: Open): Station | undefined => stations.value[key];

export function moveTo(table: Open, station: Station): void {
  stations.value = { ...stations.peek(), [table.key]: station };
}

export const mayBeEmpty = (table: Open, column: number): boolean =>
  get(outline.value, ["expects", table.form.columns[column].key, "optional"]) === true;
