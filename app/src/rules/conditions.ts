// Conditions and keys to start from.

import type { Formula } from "../engine/library";
import { call, joined, named, number, parsed, partsIn, words } from "./formula";
import { type Found, get, isSameName, type Path, textAt } from "./outline";
import { figures, groups, type Known, rankingOf, settingPath, usable } from "./scope";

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

/** The column of a ranking's first key, as the settings now stand, and whether the lowest wins. */
function firstKey(root: Found, ranking: Path): [Formula | undefined, boolean] {
  const key = parsed(textAt(root, [...ranking, "by", 0]) || textAt(root, [...ranking, "by"]));
  if (key?.kind !== "call") return [undefined, false];
  const [figure] = key.parts;
  const flag = figure.kind === "call" && figure.function === "if" ? figure.parts[0] : undefined;
  const isOn = flag?.kind === "name" ? get(root, settingPath(root, flag.name)) : undefined;
  return [typeof isOn === "boolean" ? partsIn(figure)[isOn ? 1 : 2] : figure, key.function === "asc"];
}

/** What a prize asks for at first: a mark in the column that its ranking goes by. */
export function markToReach(root: Found, award: Path, scope: Known[]): Formula {
  const ranking = rankingOf(root, award);
  const [figure, isLowest] = ranking ? firstKey(root, ranking) : [];
  const column = figure?.kind === "name" && scope.find(({ name }) => isSameName(name, figure.name));
  if (!column) return conditions(scope.filter((own) => !isText(own)))[0];
  return joined(isLowest ? "<=" : ">=", [named(column.name), valueFor(column)]);
}

export const keyFor = ({ name, kind }: Known): Formula => call(kind === "number" ? "desc" : "asc", [named(name)]);

/** Those that `used` does not have yet. */
export function keys(scope: Known[], used: string[], most: number): [Known, Formula][] {
  const all = [...new Set([...figures(scope), ...usable(scope)])].filter(({ name }) => !used.includes(name));
  return all.slice(0, most).map((own) => [own, keyFor(own)]);
}
