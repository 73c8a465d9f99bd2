// Tables that are made in the app: for a job with no file, for a further race, and for next time.

import { batch } from "@preact/signals";

import { numbered, written_text } from "../../generated/engine";
import type { Form, FormColumn, TableUse } from "../engine/library";
import { nameBeside, withArrivals } from "../rules/arrival";
import { matched } from "../rules/cures";
import { appended, edited, get, isAmong, keyLike, outlineOf, set, table, textsAt } from "../rules/outline";
import { arranged, holdsResults, idOf, type Sheet } from "../rules/tables";
import { t } from "../words/words";
import { addColumn } from "./correcting";
import { dressed } from "./dressing";
import { allOpened, chosenTable, openTables, recurs } from "./editor";
import { go } from "./route";
import { result } from "./run";
import { beforeCorrection, change, work } from "./state";
import { jobOf, newId } from "./work";

export const RESULTS: TableUse = { use: "results", merge: [] };

/** The key of the column of numbers that any typed table may have. */
export const BIB = "bib";

export const namesEntrant = ({ part }: FormColumn): boolean => ["name", "side", "number", "detail"].includes(part);

/** The headers of a list of entrants. Those who play matches have just a name there. */
export function entrantHeaders({ columns }: Form): string[] {
  return columns.some(({ part }) => part === "side")
    ? [t("typed-name")]
    : columns.filter(namesEntrant).map(({ header }) => header);
}

export function typedSheet(name: string, rows: string[][]): Sheet {
  const source = {
    id: newId(),
    name: name.replaceAll(/[\\/*]/g, "-"),
    data: new Blob([written_text(JSON.stringify(rows))]),
    isTyped: true,
  };
  return { source, sheet: null, keys: /[.\\/*]/.test(name) ? { called: name } : {} };
}

/**
 * A table with no results yet. `entrants` are rows under `entrantHeaders`. Where each has several rows of results, they
 * go into a list of their own, which only helps with the typing.
 */
export function emptyTables(name: string, form: Form, entrants: string[][]): [Sheet, TableUse][] {
  const headers = form.columns.map(({ header }) => header);
  if (!recurs(form)) {
    const naming = form.columns.filter(namesEntrant);
    const rows = entrants.map((cells) => form.columns.map((column) => cells[naming.indexOf(column)] ?? ""));
    return [[typedSheet(name, [headers, ...rows]), RESULTS]];
  }
  const list: [Sheet, TableUse] = [
    typedSheet(t("typed-entrants"), [entrantHeaders(form), ...entrants]),
    { use: "unused" },
  ];
  return [
    [typedSheet(form.each_table ? numbered(form.each_table, 1) : name, [headers]), RESULTS],
    ...(entrants.length ? [list] : []),
  ];
}

/** A round of 1, 2, 3 would pass for row numbers, so the columns of a role are written down, and never guessed. */
export function withManyMatched(rules: string, columns: FormColumn[]): string {
  const many = columns.filter(({ is_many }) => is_many);
  return [...new Set(many.map(({ key }) => key))].reduce((text, key) => {
    const [root, headers] = [outlineOf(text), many.filter((own) => own.key === key).map(({ header }) => header)];
    return edited(text, matched(root, keyLike(get(root, ["expects"]), key), [...new Set(headers)]));
  }, rules);
}

/** For somebody with no table and no preset: a total over any number of rounds. */
export const ownTypedRule = (isLowestBest: boolean): string =>
  edited('title = ""\n', [
    set(["expects", "name"], table({ about: t("typed-name"), headers: [t("typed-name")] })),
    set(["expects", "rounds"], table({ about: t("results"), many: true })),
    set(["input", "name"], "name"),
    set(["columns", t("new-total")], "sum(rounds)"),
    set(["rank", 0, "name"], t("new-rank")),
    set(["rank", 0, "by"], [`\`${t("new-total")}\` ${isLowestBest ? "asc" : "desc"}`]),
    // Whoever has missed a round must not win by that.
    ...(isLowestBest ? [set(["rank", 0, "only"], "count(rounds) = max(count(rounds) within all)")] : []),
  ]);

export async function beginTyping(rules: string, title: string, form: Form, entrants: string[][]): Promise<void> {
  const all = emptyTables(t("results"), form, entrants);
  const text = withManyMatched(all.length > 1 ? arranged(rules, all) : rules, form.columns);
  const isFromFile = work.peek().origin === "file";
  const ready = isFromFile ? edited(text, [set(["title"], title || undefined)]) : await dressed(text, [], title);
  // A bib is worn in public, and entrants look themselves up by it.
  const bibs = form.columns.filter(({ key }) => key === BIB && !isFromFile).map(({ header }) => header);
  const unlisted = bibs.filter((header) => !isAmong(textsAt(outlineOf(ready), ["publish"]), header));
  batch(() => {
    change({
      rules: edited(ready, appended(outlineOf(ready), ["publish"], unlisted)),
      sources: all.map(([{ source }]) => source),
    });
    go("enter");
  });
}

/** For a list of entrants that has no results yet. */
export async function addEmptyColumn({ header, key }: FormColumn): Promise<void> {
  await openTables(holdsResults);
  const table = allOpened().find(({ sheet }) => holdsResults(sheet));
  if (table) batch(() => (addColumn(table, header, key), go("enter")));
}

/** A further race, with the columns of the last. */
export async function addTypedTable(name: string): Promise<void> {
  await openTables(holdsResults);
  const columns = allOpened().findLast(({ sheet }) => holdsResults(sheet))?.form.columns ?? [];
  const taken = work.peek().sources.map((source) => source.name);
  const sheet = typedSheet(nameBeside(name, taken), [
    columns.filter((own) => namesEntrant(own) || own.part === "result").map(({ header }) => header),
  ]);
  batch(() => {
    beforeCorrection.value = result.value && jobOf(work.value);
    change(withArrivals(work.value, [[sheet, RESULTS]]));
    chosenTable.value = idOf(sheet);
    go("enter");
  });
}
