// The rows of a view that a search, a filter and a sort leave.

import { folded, searchable } from "made:search";

import type { Results } from "../../generated/engine";
import type { Explanation, Row } from "../engine/types";
import type { Job } from "../work/work";
import { runOf, tell } from "./runs";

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
  tell("Looking through the results");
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

export async function rows(job: Job, query: Query, start: number, count: number): Promise<{ count: number; rows: Row[] }> {
  const view = (await runOf(job)).view(query.view);
  const own = knownOf(view);
  const found = (own.query === JSON.stringify(query) && own.found) || find(view, query);
  [own.query, own.found] = [JSON.stringify(query), found];
  return { count: found.length, rows: JSON.parse(view.rows(found.subarray(start, start + count))) };
}

/** Those that a column has, each as it is first spelled; `null` if there are too many. */
export async function values(job: Job, view: number, column: number): Promise<string[] | null> {
  const all = new Map<string, string>();
  for (const line of linesOf((await runOf(job)).view(view))) {
    const cell = cellOf(line, column) ?? "";
    if (!all.has(folded(cell)) && all.set(folded(cell), cell).size > MOST_VALUES) return null;
  }
  return [...all.values()].sort(new Intl.Collator("en", { numeric: true }).compare);
}

export async function explain(job: Job, view: number, row: number): Promise<Explanation> {
  return JSON.parse((await runOf(job)).view(view).explain_row(row));
}
