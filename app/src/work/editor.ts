// The tables that can be typed into. The worker reads their files once, and the page's own engine then holds them, so
// that no key waits for a run.

import { computed, effect, signal } from "@preact/signals";

import { add_page, drop_page, Editor } from "../../generated/engine";
import { ask } from "../engine/client";
import { latestOnly } from "../engine/latest";
import type {
  Candidate,
  Considered,
  Digits,
  EntrantQuery,
  Form,
  FoundEntrants,
  Place,
  SheetRow,
} from "../engine/library";
import { asFaults, type Faults } from "../engine/types";
import { rulesOf } from "../rules/blank";
import { sheetAt } from "../rules/cures";
import { holdsResults, idOf, type UsedSheet } from "../rules/tables";
import { screen, TYPING_SCREENS } from "./route";
import { tries } from "./run";
import { sheets, soughtCell, work } from "./state";
import { plain } from "./survey";
import { jobOf, pageIds, versionOf } from "./work";

/** Of larger files, only the table in hand is held. */
const SMALL_BYTES = 3e6;

/** A table as it stands now. */
export interface Open {
  sheet: UsedSheet;
  key: string;
  form: Form;
  rows: number;
  version: string;
}

/** Columns, and the cells that say which event is meant. */
export type Occasion = [number, string][];

let instance: Editor | undefined;
export const editor = (): Editor => (instance ??= new Editor());

/** By the id of each file. */
const sheetNames = signal(new Map<string, string[]>());
/** For the key of each table: how its file was read, and any faults of that. */
const readings = signal(new Map<string, { way: string; faults?: Faults }>());
const followed = new Map<string, Pick<Open, "form" | "rows" | "version"> & { rules: string }>();
const pages = new Set<string>();

/** The key of the one that the person has chosen. */
export const chosenTable = signal("");

/** Each sheet of a workbook is one, even where the rules take the workbook whole. */
export const editables = computed(() =>
  sheets.value.flatMap((own): UsedSheet[] => {
    const names = own.sheet === null ? (sheetNames.value.get(own.source.id) ?? []) : [];
    return names.length > 1 ? names.map((sheet) => ({ ...own, sheet })) : [own];
  }),
);

export const inHand = computed((): UsedSheet | undefined => {
  const all = editables.value;
  return (
    all.find((own) => idOf(own) === chosenTable.value) ??
    all.findLast((own) => holdsResults(own) && own.source.isTyped) ??
    all.find(holdsResults) ??
    all.at(0)
  );
});

export const tableAt = (place: Place): UsedSheet | undefined => sheetAt(editables.value, place);

export const faultsOf = (sheet: UsedSheet): Faults | undefined => readings.value.get(idOf(sheet))?.faults;

async function read(sheet: UsedSheet): Promise<void> {
  const [key, job] = [idOf(sheet), jobOf(work.peek())];
  const way = JSON.stringify([tries.peek(), plain(sheet).rules, rulesOf(job.rules).reading_key()]);
  if (readings.peek().get(key)?.way === way) return;
  let faults: Faults | undefined;
  try {
    const packed = await ask("packedTable", job, { ...plain(sheet), sheet: sheet.sheet });
    editor().open(key, packed, sheet.sheet, rulesOf(work.peek().rules));
    followed.delete(key);
  } catch (thrown) {
    faults = asFaults(thrown);
  }
  readings.value = new Map(readings.peek()).set(key, { way, faults });
}

/** Makes sure that the tables are held: those that are `wanted`, and the small ones. */
export async function openTables(wanted: (sheet: UsedSheet) => boolean): Promise<void> {
  for (const source of work.peek().sources.filter(({ id }) => !sheetNames.peek().has(id))) {
    const names = source.isTyped ? [] : await ask("sheetNames", source);
    sheetNames.value = new Map(sheetNames.peek()).set(source.id, names);
  }
  const all = editables.peek();
  const isSmall = work.peek().sources.reduce((sum, { data }) => sum + data.size, 0) < SMALL_BYTES;
  for (const sheet of new Set([...all.filter(wanted), ...all.filter(({ source }) => isSmall || source.isTyped)]))
    await read(sheet);
  const gone = [...readings.peek().keys()].filter((key) => editables.peek().every((own) => idOf(own) !== key));
  gone.forEach((key) => editor().close(key));
  if (gone.length) readings.value = new Map([...readings.peek()].filter(([key]) => !gone.includes(key)));
}

export function keepOpening(): void {
  const start = latestOnly();
  const key = computed(() => {
    const isWanted = TYPING_SCREENS.includes(screen.value) || soughtCell.value;
    return (
      isWanted &&
      JSON.stringify([tries.value, work.value.rules, sheets.value.map(idOf), chosenTable.value, soughtCell.value])
    );
  });
  const isWanted = (sheet: UsedSheet): boolean => {
    const place = soughtCell.peek();
    return sheet === (place ? tableAt(place) : inHand.peek());
  };
  effect(() => void (key.value && start(() => openTables(isWanted).catch(() => undefined))));
}

function givePages(): void {
  const wanted = new Map(work.peek().sources.flatMap(({ log = [] }) => log.map((page) => [page.id, page] as const)));
  for (const id of pages) if (!wanted.has(id) && pages.delete(id)) drop_page(id);
  for (const [id, { corrections }] of wanted)
    if (!pages.has(id) && pages.add(id)) add_page(id, JSON.stringify(corrections));
}

/** Nothing until its file has been read. */
export function opened(sheet: UsedSheet | undefined): Open | undefined {
  const reading = sheet && readings.value.get(idOf(sheet));
  if (!sheet || !reading || reading.faults) return undefined;
  const [key, version, { rules }] = [idOf(sheet), versionOf(sheet.source), work.peek()];
  let known = followed.get(key);
  if (known?.version !== version || known.rules !== rules) {
    givePages();
    const [form, rows] = JSON.parse(
      editor().follow(key, pageIds(sheet.source), rulesOf(rules), known?.rules !== rules),
    );
    followed.set(key, (known = { form, rows, version, rules }));
  }
  return { ...known, sheet, key };
}

/** The same table after a change. */
export const reopened = (table: Open): Open => opened(editables.value.find((own) => idOf(own) === table.key)) ?? table;

export const allOpened = (): Open[] => editables.value.flatMap((sheet) => opened(sheet) ?? []);

/** Whether an entrant has a row for each event, or a table for each race, and not just one row. */
export const recurs = ({ columns, each_table }: Form): boolean =>
  each_table !== null || columns.some(({ part }) => part === "occasion" || part === "side");

/** The table, and then those that may know its entrants. Another class's pupils are none of its own. */
export function deskOf(table: Open): string[] {
  const others = allOpened().filter(
    ({ key, sheet }) =>
      key !== table.key && (holdsResults(sheet) ? recurs(table.form) : sheet.isUsed || sheet.source.isTyped),
  );
  return [table, ...(holdsResults(table.sheet) ? others.reverse() : [])].map(({ key }) => key);
}

export const rowsOf = ({ key }: Open, start: number, count: number): SheetRow[] =>
  JSON.parse(editor().rows(key, start, count));

export const find = (table: Open, query: EntrantQuery): FoundEntrants =>
  JSON.parse(editor().find(deskOf(table), JSON.stringify(query)));

export const knownIn = (table: Open, column: number, most: number): string[] =>
  editor().known(deskOf(table), column, most);

export const digitsFor = (table: Open, column: number, occasion: Occasion): Digits | null =>
  JSON.parse(editor().digits([table.key], column, JSON.stringify(occasion)));

/** With no `occasion`, that of the row is meant. */
export const considered = (
  table: Open,
  row: number | null,
  column: number,
  typed: string,
  occasion: Occasion | null = null,
): Considered => JSON.parse(editor().consider(deskOf(table), row, column, JSON.stringify(occasion), typed));

/** Nothing for a row that is gone or left out. */
export const entrantOn = ({ key }: Open, row: number, columns: number[]): Candidate | undefined =>
  JSON.parse(editor().entrant_on([key], row, Uint32Array.from(columns))) ?? undefined;
