// Files as they come in: tables, rules, and saved work. Nothing changes until all of them have been read.

import { batch, signal } from "@preact/signals";

import { rules_text, tables_among } from "../../generated/engine";
import { ask } from "../engine/client";
import type { TableUse } from "../engine/library";
import { ownFault } from "../engine/types";
import { nameBeside, withArrivals } from "../rules/arrival";
import { isAmong } from "../rules/outline";
import { type Sheet, useOf } from "../rules/tables";
import { t } from "../words/words";
import type { Look } from "../worker/survey";
import { beginAgain, nextWork, openRules, propose, sheetsIn } from "./begin";
import { mayLeave } from "./competitions";
import { confirmed } from "./confirm";
import { pagesOf } from "./log";
import { go } from "./route";
import { result } from "./run";
import { fromKept } from "./saved";
import { beforeCorrection, change, clearScreen, isProposed, outline, sheets, work } from "./state";
import { markFiled } from "./storage";
import { plain, tableColumns } from "./survey";
import { RESULTS } from "./typed";
import { withLogsCarried } from "./versions";
import { hasOwnTables, hasTyping, jobOf, type KeptFile, MOST_BYTES, MOST_FILES, newId, type Source } from "./work";

/** One more byte than rules may have is enough for the library to refuse them. */
const RULES_BYTES = (1 << 20) + 1;

/** Tables that have come to work which has its own, and wait for the person to say what they are. */
export interface Arrival {
  sources: Source[];
  sheets: Sheet[];
  looks: Look[];
  guesses: TableUse[];
}

export const arrival = signal<Arrival | null>(null);

/** A copy, since a file that is saved again can no longer be read as it was. */
export async function kept(file: File): Promise<KeptFile> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw ownFault("io", t("file-unreadable", { name: file.name }), t("file-unreadable-help"));
  });
  return { id: newId(), name: file.name, data: new Blob([bytes]) };
}

function checkSize(sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > MOST_FILES) throw ownFault("limit", t("too-many-files", { most: MOST_FILES }), t("too-much-help"));
  const megabytes = { most: MOST_BYTES / 1e6, size: Math.ceil(bytes / 1e6) };
  if (bytes > MOST_BYTES) throw ownFault("limit", t("too-many-bytes", megabytes), t("too-much-help"));
}

/** The tables of a folder, in the order in which the command takes them. */
function tablesAmong(files: File[]): File[] {
  return [...new Set(tables_among(files.map(({ name }) => name)))].flatMap((name) =>
    files.filter((file) => file.name === name),
  );
}

export function tablesOfFolder(files: File[]): File[] {
  const tables = tablesAmong(files);
  if (!tables.length) throw ownFault("empty_table", t("folder-empty"), t("folder-empty-help"));
  return tables;
}

async function copies(files: File[]): Promise<Source[]> {
  checkSize(files.map(({ size }) => size));
  const all: Source[] = [];
  for (const file of new Set([...tablesAmong(files), ...files])) {
    all.push({
      ...(await kept(file)),
      name: nameBeside(
        file.name,
        all.map(({ name }) => name),
      ),
    });
  }
  return all;
}

/** Refuses a file in which nothing can be read. */
async function lookedAt(sources: Source[]): Promise<Omit<Arrival, "guesses">> {
  const all = await sheetsIn(sources);
  const looks = await ask(
    "look",
    all.map((sheet) => plain(sheet)),
  );
  for (const source of sources) {
    const own = looks.filter((_, at) => all[at].source === source);
    if (own.every(({ faults }) => faults.length))
      throw { faults: own[0].faults.map((fault) => ({ ...fault, fixes: [] })), omitted: 0 };
  }
  return { sources, sheets: all, looks };
}

/** `wanted` is the use for which the person has gone to fetch a table. */
export async function take(files: File[], wanted?: TableUse): Promise<void> {
  const [saved, rules] = [/\.placings$/i, /\.toml$/i].map((ending) => files.find(({ name }) => ending.test(name)));
  if (saved) return openSaved(saved);
  const sources = await copies(files.filter((file) => file !== rules));
  if (rules) {
    const text = rules_text(rules.name, new Uint8Array(await rules.slice(0, RULES_BYTES).arrayBuffer()));
    const isWanted = sources.length
      ? await mayLeave()
      : !hasOwnTables(work.value) || (await confirmed("confirm-rules"));
    return isWanted ? openRules(text, sources) : undefined;
  }
  if (!hasOwnTables(work.value)) {
    // Rules may say how to read what cannot be read without them.
    if (work.value.origin !== "file") await lookedAt(sources);
    return work.value.origin === "none" ? propose(sources) : beginAgain(sources);
  }
  if (!outline.value) throw ownFault("not_toml", t("mend-text-first"));
  const brought = await lookedAt(sources);
  // Until the job is settled, each further table helps to tell what it is.
  const all = [...sheets.value, ...brought.sheets].map((sheet) => plain(sheet));
  const known = sheets.value.map((sheet) => useOf(outline.value, sheet));
  const guesses = await ask("place", all, work.value.rules, known);
  const best = Math.max(
    0,
    guesses.findIndex(({ use }) => use === wanted?.use),
  );
  arrival.value = {
    ...brought,
    guesses: wanted && (guesses.length === 1 || best > 0) ? guesses.with(best, wanted) : guesses,
  };
}

/** Does with the tables that have come what the person has said. */
export async function settle({ sheets: brought, looks }: Arrival, uses: TableUse[]): Promise<void> {
  const arrivals = brought.map((sheet, at): [Sheet, TableUse] => [sheet, uses[at]]);
  const job = await withLogsCarried(withArrivals(work.value, arrivals), arrivals);
  checkSize(job.sources.map(({ data }) => data.size));
  const known = tableColumns.value.map(({ header }) => header);
  const columns = looks.flatMap((look, at) =>
    uses[at].use === "unused" || uses[at].use === "asked" ? [] : look.columns,
  );
  const fresh = columns
    .filter(({ header, is_result }) => is_result && !isAmong(known, header))
    .map(({ header }) => header);
  // The job was proposed from only some of its tables, and the rest may show it to be another.
  if (isProposed.value && uses.every(({ use }) => use !== "version") && uses.some(({ use }) => use === "joined"))
    return propose(job.sources, work.value.id);
  batch(() => {
    beforeCorrection.value = result.value && !isProposed.value ? jobOf(work.value) : null;
    change({ ...job, newColumns: [...new Set([...work.value.newColumns, ...fresh])] });
    go(beforeCorrection.value ? "results" : "questions");
  });
}

export function paste(text: string): Promise<void> {
  return take([new File([text], t("pasted-cells"))]);
}

/** A file with one table is taken as a further race with no question. */
export async function takeFurther(files: File[], called: string): Promise<void> {
  await take(files, RESULTS);
  const arrived = arrival.peek();
  if (arrived?.sheets.length !== 1) return;
  arrival.value = null;
  await settle({ ...arrived, sheets: [{ ...arrived.sheets[0], keys: called ? { called } : {} }] }, [RESULTS]);
}

async function openSaved(file: File): Promise<void> {
  checkSize([file.size]);
  const found = await ask("unpack", await kept(file));
  if (!(await mayLeave())) return;
  // Ids from elsewhere might be ones that are in use here.
  const opened = fromKept(JSON.parse(found.kept), ({ corrections }, at) => ({
    id: newId(),
    data: new Blob([found.files[at]]),
    log: pagesOf(corrections),
  }));
  batch(() => {
    clearScreen();
    change({ ...opened, id: nextWork().id });
    go(opened.origin === "none" ? "start" : hasTyping(opened) ? "enter" : "questions");
  });
  markFiled(work.peek());
}

/** Files and folders alike. It must be called during the drop. */
export async function dropped(transfer: DataTransfer): Promise<File[]> {
  const items = [...transfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const filesOf = async ([entry, file]: (typeof items)[number]): Promise<File[]> => {
    if (!entry?.isDirectory) return file ? [file] : [];
    const [reader, inside] = [(entry as FileSystemDirectoryEntry).createReader(), [] as FileSystemEntry[]];
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await next(); some.length; some = await next()) inside.push(...some);
    const files = inside.filter((entry) => entry.isFile) as FileSystemFileEntry[];
    return tablesOfFolder(
      await Promise.all(files.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject)))),
    );
  };
  return (await Promise.all(items.map(filesOf))).flat();
}
