// A decision about one tie, as an entry of the rules.

import type { Edit, Tie } from "../engine/library";
import { appended, each, type Found, get, isSameName, list, type Path, set, table, textAt, textOf } from "./outline";

export type Ruling = { order: number[]; why: string } | { share: true } | { lots: string };

const sortedText = (entrants: string[][]): string => JSON.stringify(entrants.map((cells) => cells.join("\n")).sort());

/** The decision that the rules have about just these entrants. */
function earlier(root: Found, tie: Tie): Path | undefined {
  return each(root, ["decision"]).find((path) => {
    const entrants = list(get(root, [...path, "entrants"])).map((entrant) => list(entrant).map(textOf));
    return isSameName(textAt(root, [...path, "rank"]), tie.rank) && sortedText(entrants) === sortedText(tie.entrants);
  });
}

export function decided(root: Found, tie: Tie, ruling: Ruling): Edit[] {
  const inOrder = "order" in ruling ? ruling.order.map((at) => tie.entrants[at]) : tie.entrants;
  const isSingle = tie.id.length === 1;
  const decision = table({
    rank: tie.rank,
    id: isSingle ? tie.id[0] : tie.id,
    entrants: isSingle ? inOrder.flat() : inOrder,
    share: "share" in ruling || undefined,
    // Two who tie in two events draw lots for each.
    lots: "lots" in ruling ? `${ruling.lots} ${tie.rank}` : undefined,
    why: ("why" in ruling && ruling.why.trim()) || undefined,
  });
  const path = earlier(root, tie);
  return path ? [set(path, decision)] : appended(root, ["decision"], [decision]);
}
