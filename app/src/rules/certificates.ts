// The kinds of certificate that the rules have, and new ones.

import { usual_certificate } from "../../generated/engine";
import type { Edit, View } from "../engine/library";
import { t } from "../words/words";
import { named, printed } from "./formula";
import { each, type Found, get, listPaths, type Path, set, table, textAt, textsAt, unusedName } from "./outline";

export const SORTS = ["winners", "everyone", "slips"] as const;
type Sort = (typeof SORTS)[number];

export const spelled = (name: string): string => (name.includes("..") ? name : printed(named(name)));

/** Rules with none have the usual one. */
export const kindPaths = (root: Found): Path[] =>
  get(root, ["certificate"]) ? each(root, ["certificate"]) : [["certificate", 0]];

export const usualText = (root: Found, isForPrizes: boolean): string =>
  usual_certificate(textAt(root, ["language"]), isForPrizes);

export function sortOf(root: Found, path: Path): Sort {
  const text = textAt(root, [...path, "text"]);
  if (!text || text.includes("{@prize}")) return "winners";
  return get(root, [...path, "strip"]) === true || (get(root, [...path, "per_page"]) && !text.includes("{@to}"))
    ? "slips"
    : "everyone";
}

/** The columns of a slip: its first pair of braces that lists several, and holds no formula. */
const LISTED = /(?<!\{)\{([^{}()'"]+,[^{}()'"]+)\}/;
const LISTED_NAME = /(?:`[^`]*`|[^,`])+/g;

export const listedIn = (text: string): string[] =>
  (LISTED.exec(text)?.[1].match(LISTED_NAME) ?? []).map((name) => name.trim());

export const withListed = (text: string, names: string[]): string =>
  text.replace(LISTED, () => `{${names.join(", ")}}`);

export const nameOfKind = (root: Found, path: Path): string =>
  textAt(root, [...path, "name"]) || t(`kind-${sortOf(root, path)}`);

/** A slip has the cells of `view`, and the slips are in the order of the columns `by`. */
function slip(root: Found, view: View | undefined, by: string[]): Record<string, Found> {
  const path = listPaths(root).find((own) => textAt(root, [...own, "name"]) === view?.name) ?? listPaths(root)[0];
  const spread = get(root, [...path, "across"])
    ? textsAt(root, [...path, "columns"]).filter(
        (name) => view?.columns.filter((own) => own.name === name).length === 1,
      )
    : undefined;
  const columns = spread ?? [...new Set(view?.columns.map(({ name }) => name))];
  const text = `{@title}\n\n{${columns.map(spelled).join(", ")}}\n`;
  return { strip: true, text, each: get(root, [...path, "each"]), order: by.length ? by.map(spelled) : undefined };
}

/** Gives the edits, and the position of the new kind. */
export function newKind(root: Found, sort: Sort, view: View | undefined, by: string[]): [Edit[], number] {
  const paths = kindPaths(root);
  const name = unusedName(
    t(`kind-${sort}`),
    paths.map((path) => nameOfKind(root, path)),
  );
  const given = (key: string): Found => paths.map((path) => get(root, [...path, key])).find(Boolean);
  const own =
    sort === "slips"
      ? slip(root, view, by)
      : {
          text: sort === "everyone" ? usualText(root, false) : undefined,
          signer: given("signer"),
          date: given("date"),
        };
  const usual = get(root, ["certificate"]) ? [] : [set(paths[0], table({ name: t("kind-winners") }))];
  return [[...usual, set(["certificate", paths.length], table({ name, ...own }))], paths.length];
}
