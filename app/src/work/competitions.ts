// Going from one competition to another, and what one hands on to the next.

import { ask } from "../engine/client";
import type { TableUse } from "../engine/library";
import { ownFault } from "../engine/types";
import { nameBeside, withArrivals } from "../rules/arrival";
import {
  columnOf,
  each,
  edited,
  type Found,
  get,
  isAmong,
  outlineOf,
  type Path,
  set,
  textAt,
  textsAt,
  unusedName,
} from "../rules/outline";
import { arranged, holdsResults, joinPath, nameOf, type Sheet, useOf, writtenCells } from "../rules/tables";
import { t } from "../words/words";
import { confirmed } from "./confirm";
import { allOpened, deskOf, editor, openTables, recurs } from "./editor";
import { go } from "./route";
import { change, keepLookup, outline, resume, sheets, work } from "./state";
import { competitions, isKept, putAway, takeUp } from "./storage";
import { read } from "./store";
import { emptyTables, withManyMatched } from "./typed";
import { hasOwnTables, hasTyping, jobOf, newId, newWork, type Work } from "./work";

/** It stays in the browser, so this asks only if the browser does not have it. */
export const mayLeave = async (): Promise<boolean> =>
  !hasOwnTables(work.peek()) || (await isKept()) || confirmed("confirm-leave");

export async function newCompetition(): Promise<boolean> {
  if (!(await mayLeave())) return false;
  await putAway();
  return true;
}

const unreadable = (): never => {
  throw ownFault("unreadable_file", t("storage-unreadable"));
};

export async function openCompetition(id: string): Promise<boolean> {
  if (id !== work.peek().id) {
    if (!(await newCompetition())) return false;
    await takeUp(id).catch(unreadable);
  }
  go(hasTyping(work.peek()) ? "enter" : "results");
  return true;
}

/** Whether a join asks for what these very rules give: a place in an earlier competition. */
export function wantsEarlierResults(root: Found, join: Path): boolean {
  const rankings = each(root, ["rank"]).map((path) => columnOf(root, path));
  const headers = (writtenCells(root, join)[0] ?? []).flatMap((role) => textsAt(root, ["expects", role, "headers"]));
  return headers.some((header) => isAmong(rankings, header));
}

async function resultsOf(earlier: Work): Promise<Sheet> {
  const bytes = await ask("write", jobOf(earlier), { format: "csv", view: 0, isOwn: true });
  const name = `${textAt(outlineOf(earlier.rules), ["title"]).replaceAll(/[\\/*]/g, "-")} ${earlier.date}.csv`;
  return { source: { id: newId(), name, data: new Blob([bytes]) }, sheet: null, keys: {} };
}

export async function takeEarlierResults(id: string, table: string): Promise<void> {
  const earlier = (await read(id).catch(unreadable)).work;
  const sheet = await resultsOf(earlier);
  change(withArrivals(work.peek(), [[sheet, { use: "asked", table }]]));
  // The next exam's look-up opens with the cards of the last.
  if (!work.peek().lookup.codes) keepLookup(earlier.lookup);
}

/** The same rule, entrants and joined tables, with no results and no decisions about ties. */
export async function copyForNextTime(id: string): Promise<void> {
  if (!(await openCompetition(id))) return;
  await openTables(() => true);
  const [old, root, results] = [work.peek(), outline.peek(), allOpened().filter(({ sheet }) => holdsResults(sheet))];
  if (!root || !results.length) throw ownFault("other", t("copy-needs-tables"));
  const joins = each(root, ["join"]).filter((path) => wantsEarlierResults(root, path));
  const earlier = joins.length ? await resultsOf(old).catch(() => undefined) : undefined;
  const isStale = (join: string): boolean => joins.some((path) => path[1] === joinPath(root, join)?.[1]);
  const entrants = (table: (typeof results)[number]): string[][] =>
    JSON.parse(editor().entrants(recurs(table.form) ? deskOf(table) : [table.key]));
  const all: [Sheet, TableUse][] = sheets
    .peek()
    .filter(({ join }) => join !== null && !isStale(join))
    .map((own) => [own, useOf(root, own)]);
  for (const table of recurs(results[0].form) ? results.slice(-1) : results) {
    const { called } = table.sheet.keys;
    const name = recurs(table.form) ? t("results") : typeof called === "string" ? called : nameOf(table.sheet);
    all.push(
      ...emptyTables(
        nameBeside(
          name,
          all.map(([{ source }]) => source.name),
        ),
        table.form,
        entrants(table),
      ),
    );
  }
  if (earlier) all.push([earlier, { use: "asked", table: textAt(root, [...joins[0], "table"]) }]);
  const title = unusedName(
    textAt(root, ["title"]) || t("results"),
    competitions.peek().map((own) => own.title),
  );
  // How the old files were read says nothing of the new tables.
  const rules = edited(old.rules, [
    set(["title"], title),
    set(["decision"], undefined),
    ...(all.every(([{ source }]) => source.isTyped) && get(root, ["read"]) ? [set(["read"], undefined)] : []),
  ]);
  const { origin, preset, picked, background, logo, lookup, accepted } = old;
  resume({
    ...{ ...newWork(), origin, preset, picked, background, logo, lookup, accepted },
    rules: withManyMatched(
      arranged(rules, all),
      results.flatMap(({ form }) => form.columns),
    ),
    sources: [...new Set(all.map(([{ source }]) => source))],
  });
  go("questions");
}
