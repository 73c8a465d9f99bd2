// The parts that a table could take, and their words.

import { ask } from "../../engine/client";
import type { KeyMatch, TableUse } from "../../engine/library";
import { each, get, isAmong, isSameName, pairs, textAt, textsAt } from "../../rules/outline";
import { fullName, holdsResults, isOwnJoin, joinPath, type Sheet, type UsedSheet } from "../../rules/tables";
import { t } from "../../words/words";
import { outline, sheets, work } from "../../work/state";
import { plain } from "../../work/survey";

export interface Offer {
  use: TableUse;
  label: string;
  note?: string;
}

export const keyWords = ({ ours, theirs, matched, rows }: KeyMatch): string =>
  t("key-matches", { key: isSameName(ours, theirs) ? ours : `${ours} = ${theirs}`, matched, rows });

/** What the rule says that the table of a join is, or else its name. */
export function askedWords(table: string): string {
  const path = joinPath(outline.value, table);
  return (path && textAt(outline.value, [...path, "about"])) || table;
}

export function partWords(sheet: UsedSheet): string {
  const path = sheet.join === null ? undefined : joinPath(outline.value, sheet.join);
  if (!sheet.isUsed && sheet.source.isTyped) return t("part-names");
  if (!sheet.isUsed || sheet.join === null) return t(sheet.isUsed ? "part-results" : "part-unused");
  return path && isOwnJoin(outline.value, path) ? t("part-joined") : askedWords(sheet.join);
}

/** The roles by which a table with further results can be set beside the first. None unless the rule counts such columns. */
async function mergeKeys(lead: Sheet, sheet: Sheet): Promise<string[]> {
  const of = (own: Sheet) => ask("rolesIn", plain(own), work.peek().rules).catch(() => []);
  const [ours, theirs] = [await of(lead), await of(sheet)];
  const shared = ours.filter(
    ({ name, columns }) => columns.length && theirs.some((own) => own.name === name && own.columns.length),
  );
  const isNew = (header: string): boolean =>
    !isAmong(
      ours.flatMap(({ columns }) => columns),
      header,
    );
  const hasMore =
    shared.some(({ is_many }) => is_many) &&
    theirs.some(({ is_many, columns }) => is_many && (columns.length === 1 || columns.some(isNew)));
  // What the rule groups by tells namesakes apart, as a class does.
  const groups = each(outline.peek(), ["rank"]).flatMap((path) => textsAt(outline.peek(), [...path, "within"]));
  const keys = shared.filter(({ name, is_many, is_optional }) => !is_many && (!is_optional || isAmong(groups, name)));
  return hasMore ? keys.map(({ name }) => name) : [];
}

/** All but "a new version". `guess` is among them, in the place of any that is like it. */
export async function offers(sheet: Sheet, guess?: TableUse): Promise<Offer[]> {
  const root = outline.peek();
  const lead = sheets
    .peek()
    .find((own) => holdsResults(own) && (own.source !== sheet.source || own.sheet !== sheet.sheet));
  const [best] = lead ? await ask("keys", [plain(lead), plain(sheet)], 0, 1) : [];
  const key = guess?.use === "joined" ? guess.key : best;
  const merge =
    guess?.use === "results" && guess.merge.length
      ? guess.merge
      : lead && pairs(get(root, ["expects"])).length
        ? await mergeKeys(lead, sheet)
        : [];
  const asked = each(root, ["join"]).filter(
    (path) =>
      !isOwnJoin(root, path) ||
      !sheets.peek().some(({ join }) => isSameName(join ?? "", textAt(root, [...path, "table"]))),
  );
  const isOpen = asked
    .filter(
      (path) =>
        textAt(root, [...path, "rows"])
          .trim()
          .split("\n").length < 20,
    )
    .map((path) => textAt(root, [...path, "table"]));
  return [
    {
      use: { use: "results", merge: [] },
      label: t(lead ? "use-rows" : "part-results"),
      note: lead && t("use-rows-note"),
    },
    ...(merge.length
      ? [{ use: { use: "results" as const, merge }, label: t("use-merge"), note: t("use-merge-note") }]
      : []),
    ...(key ? [{ use: { use: "joined" as const, key }, label: t("part-joined"), note: keyWords(key) }] : []),
    ...isOpen.map((table): Offer => ({
      use: { use: "asked", table },
      label: askedWords(table),
      note: t("use-asked-note"),
    })),
    { use: { use: "unused" }, label: t("part-unused") },
  ];
}

export const versionOffers = (): Offer[] =>
  sheets.value.flatMap((sheet, of) =>
    sheet.isUsed ? [{ use: { use: "version" as const, of }, label: t("use-version", { table: fullName(sheet) }) }] : [],
  );

export const isSameUse = (a: TableUse, b: TableUse): boolean => JSON.stringify(a) === JSON.stringify(b);
