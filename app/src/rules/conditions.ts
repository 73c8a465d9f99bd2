// Conditions and keys to start from.

import type { Formula } from "../engine/library";
import { call, joined, named, number, words } from "./formula";
import { figures, groups, type Known, usable } from "./scope";

/** How many are offered. Each may have to be tried. */
const MOST = 6;

export const isText = ({ kind }: Known): boolean => kind === "text" || kind === "award";

/** A value that a column could be compared with. */
export function valueFor(column: Known | undefined): Formula {
  const [first = ""] = column?.values ?? [];
  if (column?.kind === "flag") return { kind: "flag", value: true };
  if (column?.kind === "time" || column?.kind === "date")
    return words(first || (column.kind === "time" ? "1:00" : "2000-01-01"));
  return column && isText(column) ? words(first) : number(/^\d+(\.\d+)?$/.test(first) ? first : 1);
}

export const comparison = (column: Known): Formula =>
  joined(isText(column) || column.kind === "flag" ? "=" : ">=", [named(column.name), valueFor(column)]);

export function conditions(scope: Known[]): Formula[] {
  const likely = [
    ...groups(scope)
      .filter(({ values }) => values.length > 1)
      .slice(0, 2),
    ...figures(scope).slice(0, 2),
  ];
  const any = usable(scope)
    .slice(0, MOST)
    .map(({ name }) => call("is not blank", [named(name)]));
  return [...likely.map(comparison), ...any, { kind: "flag", value: true }];
}

export const keyFor = ({ name, kind }: Known): Formula => call(kind === "number" ? "desc" : "asc", [named(name)]);

/** Those that `used` does not have yet. */
export function keys(scope: Known[], used: string[], most: number): [Known, Formula][] {
  const all = [...new Set([...figures(scope), ...usable(scope)])].filter(({ name }) => !used.includes(name));
  return all.slice(0, most).map((own) => [own, keyFor(own)]);
}
