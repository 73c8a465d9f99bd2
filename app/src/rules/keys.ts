// The expressions that the form can take apart. It shows any other as it stands.

import { spelled } from "../../generated/engine";

const NAME = "`[^`]+`|[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*";

export const unquoted = (name: string): string => name.replace(/^`([^`]+)`$/, "$1");

export function splitKey(key: string): { expression: string; direction: string } {
  const [, expression = key, direction = ""] = /^(.*\S)\s+(asc|desc)\s*$/is.exec(key) ?? [];
  return { expression, direction: direction.toLowerCase() };
}

export interface Total {
  terms: { column: string; weight: string }[];
  /** Whether a missing result counts as 0, or leaves the entrant with no total. */
  hasZeros: boolean;
}

export const isWeight = (text: string): boolean => /^\d+(\.\d+)?%?$/.test(text);

export function readTotal(formula: string): Total | undefined {
  const term = new RegExp(`\\s*(?:(\\d+(?:\\.\\d+)?%?)\\s*\\*\\s*)?(?:coalesce\\((${NAME}), 0\\)|(${NAME}))\\s*(?:\\+(?=.)|$)`, "guy");
  const found = [...formula.matchAll(term)];
  const zeros = found.filter((match) => match[2]).length;
  if (!found.length || found.map(([whole]) => whole).join("") !== formula || (zeros && zeros < found.length)) return undefined;
  return { terms: found.map(([, weight = "1", zeroed, plain]) => ({ column: unquoted(zeroed ?? plain), weight })), hasZeros: zeros > 0 };
}

export function writeTotal({ terms, hasZeros }: Total): string {
  const write = ({ column, weight }: Total["terms"][number]): string =>
    (weight === "1" ? "" : `${weight} * `) + (hasZeros ? `coalesce(${spelled(column)}, 0)` : spelled(column));
  return terms.map(write).join(" + ");
}

/** The mark of a condition such as `total >= 50`, if it tests just this key. */
export function readBound(condition: string, key: string): string | undefined {
  const start = writeBound("", key).replace(/''$/, "");
  return condition.startsWith(start) ? /^'?([\d.:-]*)'?$/.exec(condition.slice(start.length))?.[1] : undefined;
}

export function writeBound(mark: string, key: string): string {
  const { expression, direction } = splitKey(key);
  return `${expression} ${direction === "asc" ? "<=" : ">="} ${/^-?\d+(\.\d+)?$/.test(mark) ? mark : `'${mark}'`}`;
}

export const quotedText = (text: string): string => `'${text.replaceAll("'", "''")}'`;
