// The columns of the rules' lists.

import type { Edit, Formula } from "../engine/library";
import { joined, nodes, parsed, printed } from "./formula";
import {
  appended,
  each,
  type Found,
  get,
  isAmong,
  isSameName,
  listPaths,
  type Path,
  set,
  textAt,
  textsAt,
} from "./outline";

const speaksOf = (formula: Formula | undefined, names: string[]): boolean =>
  formula !== undefined && nodes(formula).some((own) => own.kind === "name" && isAmong(names, own.name));

function kept(root: Found, path: Path, isGone: (text: string) => boolean): Edit[] {
  const all = textsAt(root, path);
  const rest = all.filter((text) => !isGone(text));
  return rest.length < all.length ? [set(path, rest.length ? rest : undefined)] : [];
}

/** Takes columns that are no longer made out of every list. A list that would then have other rows keeps its condition. */
export function unlisted(root: Found, names: string[]): Edit[] {
  return each(root, ["output"]).flatMap((view) => {
    const only = parsed(textAt(root, [...view, "only"]));
    const ways = only?.kind === "operation" && only.operators[0] === "or" ? only.parts : [];
    const rest = ways.filter((own) => !speaksOf(own, names));
    return [
      ...["columns", "hide"].flatMap((key) => kept(root, [...view, key], (name) => isAmong(names, name))),
      ...kept(root, [...view, "order"], (key) => speaksOf(parsed(key), names)),
      ...names.flatMap((name) =>
        get(root, [...view, "headings", name]) ? set([...view, "headings", name], undefined) : [],
      ),
      ...(rest.length && rest.length < ways.length ? [set([...view, "only"], printed(joined("or", rest)))] : []),
    ];
  });
}

/** The lists that would show a new column, were it not hidden. */
const listsOf = (root: Found, name: string): Path[] =>
  listPaths(root).filter(
    (view) => !get(root, [...view, "columns"]) || isAmong(textsAt(root, [...view, "columns"]), name),
  );

export const isListed = (root: Found, name: string): boolean => listsOf(root, name).length > 0;

export const isShown = (root: Found, name: string): boolean =>
  listsOf(root, name).some((view) => !isAmong(textsAt(root, [...view, "hide"]), name));

export const shown = (root: Found, name: string, isOn: boolean): Edit[] =>
  listsOf(root, name).flatMap((view) => {
    const path = [...view, "hide"];
    if (isOn) return kept(root, path, (own) => isSameName(own, name));
    return isAmong(textsAt(root, path), name) ? [] : appended(root, path, [name]);
  });
