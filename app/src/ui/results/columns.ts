// Which columns of a list name the entrant, decide the order, and put entrants in groups.

import type { Column, View } from "../../engine/library";
import { nodes, parsed } from "../../rules/formula";
import { columnOf, each, get, isAmong, isSameName, type Path, textAt, textsAt } from "../../rules/outline";
import { spaced } from "../../rules/scope";
import { knownAs } from "../../work/facts";
import { outline } from "../../work/state";
import type { GridColumn } from "../Grid";

/** With more groups than this, colours would tell nothing. */
const MOST_COLOURED = 10;

export function gridColumns({ columns }: View): GridColumn[] {
  const [root, rankings] = [outline.value, each(outline.value, ["rank"])];
  const rankingOf = ({ name }: Column): Path | undefined =>
    rankings.find((path) => isSameName(columnOf(root, path), name));
  const isOnce = ({ name }: Column): boolean => columns.filter((own) => own.name === name).length === 1;
  const place = columns.find((own) => own.kind === "rank" && isOnce(own));
  const ranking = (place && rankingOf(place)) ?? rankings[0] ?? [];
  const first = (names: string[]): Column | undefined =>
    names.flatMap((name) => columns.filter((own) => isSameName(own.name, name) && isOnce(own)))[0];
  const namesIn = (text: string): string[] =>
    nodes(parsed(text) ?? { kind: "name", name: text }).flatMap((own) => (own.kind === "name" ? [own.name] : []));
  const name = first([
    ...textsAt(root, [...ranking, "each"]),
    ...textsAt(root, ["input", "name"]).flatMap(namesIn),
    ...textsAt(root, ["input", "id"]),
  ]);
  const total = first(namesIn(textAt(root, [...ranking, "by", 0])).reverse());
  const groups = [...rankings, ...each(root, ["output"])].flatMap((path) =>
    ["within", "each", "split"].flatMap((key) => textsAt(root, [...path, key])),
  );
  return columns.map((column) => {
    // Bands are in an order as prizes are, and are no prizes.
    const isBand = column.kind === "award" && Boolean(get(root, ["columns", column.name]));
    const values = isBand
      ? column.values
      : column.kind === "text" && isAmong(groups, column.name)
        ? (knownAs(column.name)?.values ?? [])
        : [];
    const isColoured =
      values.length > 1 && values.length <= MOST_COLOURED && !isAmong(textsAt(root, ["input", "name"]), column.name);
    const part = column === place ? "place" : column === name ? "name" : column === total ? "total" : undefined;
    return {
      ...column,
      ...(isBand && { kind: "text", values: [] }),
      heading: spaced(column.heading),
      part,
      groups: isColoured ? values : undefined,
    };
  });
}
