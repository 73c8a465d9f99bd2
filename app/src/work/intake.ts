// Files as they come in: tables, new versions of those, rules, and saved work.

import { batch } from "@preact/signals";

import { tables_among } from "../../generated/engine";
import { ask } from "../engine/client";
import { asFaults, ownFault } from "../engine/types";
import { edited } from "../rules/outline";
import { withoutJoin } from "../rules/tables";
import { isSameName, stem, thousands, unusedName } from "../words";
import { isCurrent, needs } from "./run";
import { beforeCorrection, change, refusal, step, work } from "./state";
import { type KeptFile, MOST_BYTES, MOST_FILES, newId, type Source } from "./work";

const MOST_RULES_BYTES = 1 << 20;

/** Does what the person asked for, or tells why not. */
export async function attempt(task: () => unknown): Promise<void> {
  refusal.value = null;
  try {
    await task();
  } catch (thrown) {
    refusal.value = asFaults(thrown);
  }
}

/** A copy, since a file that is saved again can no longer be read as it was. */
export async function kept(file: File): Promise<KeptFile> {
  const data = await new Response(file.stream()).blob().catch(() => {
    throw ownFault("io", `${file.name} could not be read.`, "Close any program that is writing it, and try again.");
  });
  return { id: newId(), name: file.name, data };
}

function checkSize(sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (bytes <= MOST_BYTES && sizes.length <= MOST_FILES) return;
  const limit = bytes > MOST_BYTES ? `${MOST_BYTES / 1e6} MB of tables, and this makes ${Math.ceil(bytes / 1e6)} MB` : `${thousands(MOST_FILES)} files`;
  throw ownFault("limit", `The app takes up to ${limit}.`, "Leave out what the ranking does not need. The placings command takes much more.");
}

/** Of the tables that rules join, the one that a file is named after. */
export const joinFor = (file: string, tables: string[]): string | undefined => tables.find((table) => isSameName(table, stem(file)));

/** The tables of a folder, in the order in which the command takes them. */
export function tablesAmong(files: File[]): File[] {
  const byName = new Map(files.map((file) => [file.name, file]));
  return tables_among([...byName.keys()]).flatMap((name) => byName.get(name) ?? []);
}

export function tablesOfFolder(files: File[]): File[] {
  const tables = tablesAmong(files);
  if (!tables.length) throw ownFault("empty_table", "This folder has no table directly in it.", "Choose the folder that holds the files themselves.");
  return tables;
}

/** A table with the name of one that is there, or that is given `inPlaceOf` one, is its new version. */
export async function take(files: File[], given: { join?: string; inPlaceOf?: Source } = {}): Promise<void> {
  const [saved, rules] = [/\.placings$/i, /\.toml$/i].map((ending) => files.find(({ name }) => ending.test(name)));
  if (saved) return openSaved(saved);
  if (rules) await openRules(rules);
  const tables = [...new Set([...tablesAmong(files), ...files])].filter((file) => file !== rules);
  const oldOf = (name: string): Source | undefined => given.inPlaceOf ?? work.value.sources.find((source) => source.name === name);
  const staying = work.value.sources.filter((source) => tables.every(({ name }) => oldOf(name) !== source));
  checkSize([...staying.map(({ data }) => data.size), ...tables.map(({ size }) => size)]);
  const copies = await Promise.all(tables.map(kept));
  if (!copies.length) return;

  const sources = [...work.value.sources];
  for (const copy of copies) {
    const old = oldOf(copy.name);
    const wanted = work.value.origin === "none" ? undefined : joinFor(copy.name, needs.value.tables);
    const source = { ...old, ...copy, join: given.join ?? (old ? old.join : (wanted ?? null)) };
    sources[old ? sources.indexOf(old) : sources.length] = source;
  }
  batch(() => {
    const isCorrection = staying.length < work.value.sources.length;
    if (isCorrection && isCurrent.value) beforeCorrection.value = work.value;
    if (isCorrection && beforeCorrection.value) step.value = "results";
    else if (!isCorrection) step.value = given.join || rules ? "rules" : "tables";
    change({ sources });
  });
}

export function paste(text: string): Promise<void> {
  const name = unusedName("Pasted cells", work.value.sources.map(({ name }) => name));
  return take([new File([text], name)]);
}

export function remove(source: Source): void {
  const { rules, sources, reading } = work.value;
  const rest = sources.filter((other) => other !== source);
  change({ sources: rest, rules: edited(rules, withoutJoin(work.value, source)), reading: rest.length ? reading : { columns: [] } });
}

async function openRules(file: File): Promise<void> {
  if (file.size > MOST_RULES_BYTES) throw ownFault("limit", `${file.name} passes the limit of 1 MiB for rules.`);
  change({ rules: (await file.text()).replaceAll("\r\n", "\n"), origin: "file", preset: null, picked: [] });
  if (work.value.sources.length) step.value = "rules";
}

async function openSaved(file: File): Promise<void> {
  const opened = await ask("unpack", file);
  batch(() => {
    // Ids from elsewhere might be ones that are in use here.
    change({ ...opened, sources: opened.sources.map((source) => ({ ...source, id: newId() })) });
    [beforeCorrection.value, step.value] = [null, opened.origin === "none" ? "tables" : "rules"];
  });
}

/** Files and folders alike. It must be called during the drop. */
export async function dropped(transfer: DataTransfer): Promise<File[]> {
  const items = [...transfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const filesOf = async ([entry, file]: (typeof items)[number]): Promise<File[]> => {
    if (!entry?.isDirectory) return file ? [file] : [];
    const [reader, inside] = [(entry as FileSystemDirectoryEntry).createReader(), [] as FileSystemEntry[]];
    const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await next(); some.length; some = await next()) inside.push(...some);
    const files = inside.filter((entry) => entry.isFile) as FileSystemFileEntry[];
    return tablesOfFolder(await Promise.all(files.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject)))));
  };
  return (await Promise.all(items.map(filesOf))).flat();
}
