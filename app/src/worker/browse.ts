// The rows of a view that a search, a filter and a sort leave.

import { folded, searchable } from "made:search";

import type { Results } from "../../generated/engine";
import type { Explanation, Row, Tie } from "../engine/library";
import type { Job } from "../work/work";
import { held, tell } from "./held";
import { runOf } from "./runs";

export interface Query {
  view: number;
  search: string;
  filter: { column: number; value: string } | null;
  sort: { column: number; isDown: boolean } | null;
}

/** A column with more values than this is searched, and not filtered. */
const MOST_VALUES = 500;

interface Known {
  lines?: string[];
  searched?: string[];
  query?: string;
  found?: Uint32Array;
}

const known = new WeakMap<Results, Known>();

function knownOf(view: Results): Known {
  const own = known.get(view) ?? {};
  known.set(view, own);
  return own;
}

const linesOf = (view: Results): string[] => (knownOf(view).lines ??= view.text().split("\n").slice(0, -1));
const cellOf = (line: string, column: number): string => line.split("\t", column + 2)[column + 1];

function find(view: Results, { search, filter, sort }: Query): Uint32Array {
  tell("busy-looking");
  let rows = sort ? view.sorted(sort.column, sort.isDown) : new Uint32Array(view.count()).map((_, row) => row);
  if (filter) {
    const [lines, wanted] = [linesOf(view), folded(filter.value)];
    rows = rows.filter((row) => folded(cellOf(lines[row], filter.column) ?? "") === wanted);
  }
  const words = searchable(search).split(/\s+/).filter(Boolean);
  if (!words.length) return rows;
  const lines = (knownOf(view).searched ??= searchable(linesOf(view).join("\n")).split("\n"));
  rows = rows.filter((row) => words.every((word) => lines[row].includes(word)));
  const isExact = (row: number): boolean => lines[row].includes(`\t${words.join(" ")}\t`);
  return Uint32Array.from([...rows.filter(isExact), ...rows.filter((row) => !isExact(row))]);
}

export function rows(job: Job, query: Query, start: number, count: number): { count: number; rows: Row[] } {
  const view = runOf(job).view(query.view);
  const own = knownOf(view);
  const found = (own.query === JSON.stringify(query) && own.found) || find(view, query);
  [own.query, own.found] = [JSON.stringify(query), found];
  return { count: found.length, rows: JSON.parse(view.rows(found.subarray(start, start + count))) };
}

/** Those that a column has, each as it is first spelled; `null` if there are too many. */
export function values(job: Job, view: number, column: number): string[] | null {
  const all = new Map<string, string>();
  for (const line of linesOf(runOf(job).view(view))) {
    const cell = cellOf(line, column) ?? "";
    if (!all.has(folded(cell)) && all.set(folded(cell), cell).size > MOST_VALUES) return null;
  }
  return [...all.values()].sort(new Intl.Collator(held.language, { numeric: true }).compare);
}

export function explain(job: Job, view: number, row: number): Explanation & { ties: Tie[] } {
  const results = runOf(job).view(view);
  return { ...JSON.parse(results.explain_row(row)), ties: JSON.parse(results.ties_of(row)) };
}
