// How the parts of the rules rest on one another.

import type { DraftPart, Span } from "../engine/library";
import { isAmong, keyOf, type Path } from "./outline";

export const isSamePath = (a: Path, b: Path): boolean => a.length === b.length && a.every((step, at) => step === b[at]);

export const partAt = (parts: DraftPart[], path: Path): DraftPart | undefined =>
  parts.find((part) => isSamePath(part.path, path));

export const partOfSpan = (parts: DraftPart[], { start }: Span): DraftPart | undefined =>
  parts.findLast((part) => part.start <= start);

export const madeNames = (parts: DraftPart[]): string[] => parts.flatMap(({ makes }) => makes);

const usesAny = (part: DraftPart, names: Set<string>): boolean => part.uses.some((name) => names.has(keyOf(name)));

/** Those that use what one of `some` makes, be it by way of others. */
export function restingOn(parts: DraftPart[], some: DraftPart[]): DraftPart[] {
  const [found, names] = [new Set(some), new Set(madeNames(some).map(keyOf))];
  for (let count = -1; count !== found.size;) {
    count = found.size;
    for (const part of parts.filter((own) => usesAny(own, names))) {
      found.add(part);
      part.makes.forEach((name) => names.add(keyOf(name)));
    }
  }
  return [...found].filter((part) => !some.includes(part));
}

/** Each after all that it uses, and otherwise in the order in which they are given. */
export function inWorkingOrder(parts: DraftPart[]): DraftPart[] {
  const [order, seen] = [[] as DraftPart[], new Set<DraftPart>()];
  const makers = new Map(parts.flatMap((part) => part.makes.map((name) => [keyOf(name), part] as const)));
  const add = (part: DraftPart | undefined): void => {
    if (!part || seen.has(part)) return;
    seen.add(part);
    part.uses.forEach((name) => add(makers.get(keyOf(name))));
    order.push(part);
  };
  parts.forEach(add);
  return order;
}

/** Whether a setting has any effect: some step uses it, and a ranking, a prize, a list or a check rests on that. */
export function hasEffect(parts: DraftPart[], setting: string, showsEveryColumn: boolean): boolean {
  const users = parts.filter((part) => isAmong(part.uses, setting));
  const isSeen = ({ path: [section] }: DraftPart): boolean =>
    section !== "headings" && (section !== "columns" || showsEveryColumn);
  return [...users, ...restingOn(parts, users)].some(isSeen);
}
