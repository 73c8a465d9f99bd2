// The browser's store. Each competition has a head, and a part for each file and each page of a log. A part never changes.

import { type IDBPDatabase, openDB } from "idb";

import { upgraded } from "../../generated/engine";
import type { Correction, SavedFile } from "../engine/library";
import { blankOf } from "../rules/blank";
import { outlineOf, textAt } from "../rules/outline";
import { fromKept, toKept } from "./saved";
import { filesOf, hasOwnTables, isEmpty, newId, pageIds, type Source, type Work } from "./work";

/** When it was last saved as a file, and first changed after that. Both are in milliseconds. */
export interface Filing {
  filed?: number;
  unfiledSince?: number;
}

export interface Head extends Filing {
  id: string;
  /** A save goes through only over the one that its tab last saw. */
  revision: string;
  /** `work.json`, without its logs. */
  kept: string;
  /** By the id of each file. */
  pages: Record<string, string[]>;
  changed: number;
  /** The rest is for the list of competitions. */
  title: string;
  date: string;
  isOwn: boolean;
  eachTable: string | null;
}

/** What one tab knows to be in the store. */
export interface Seen {
  revision?: string;
  parts: Set<string>;
}

let database: Promise<IDBPDatabase> | undefined;

// A release that knows only format 1 clears its own database of all that it does not know, so this one has another name.
function open(): Promise<IDBPDatabase> {
  const upgrade = (made: IDBPDatabase): void => ["heads", "parts"].forEach((name) => made.createObjectStore(name));
  const lose = (): void => void (database = undefined);
  database ??= openDB("placings 2", 1, { upgrade, terminated: lose });
  database.catch(lose);
  return database;
}

const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export const heads = async (): Promise<Head[]> => (await open()).getAll("heads");

export const headOf = async (id: string): Promise<Head | undefined> => (await open()).get("heads", id);

export async function read(id: string): Promise<{ work: Work; head: Head; seen: Seen }> {
  const reading = (await open()).transaction(["heads", "parts"]);
  const store = reading.objectStore("parts");
  const [head, keys, values] = await Promise.all([
    reading.objectStore("heads").get(id) as Promise<Head>,
    store.getAllKeys(partsOf(id)),
    store.getAll(partsOf(id)),
  ]);
  const parts = new Map(keys.map((key, at) => [(key as string[])[1], values[at]]));
  const part = (id: string): ArrayBuffer & string => {
    if (!parts.has(id)) throw new Error("a part is missing");
    return parts.get(id);
  };
  const work = fromKept(JSON.parse(upgraded(head.kept)), ({ id }) => ({
    id,
    data: new Blob([part(id)]),
    log: head.pages[id]?.map((id) => ({ id, corrections: JSON.parse(part(id)) as Correction[] })),
  }));
  return { work: { ...work, id }, head, seen: { revision: head.revision, parts: new Set(parts.keys()) } };
}

let summary = { rules: "", title: "", eachTable: null as string | null };

function headFor(work: Work, filing: Filing): Head {
  const { id, rules, date, sources } = work;
  if (summary.rules !== rules)
    summary = { rules, title: textAt(outlineOf(rules), ["title"]), eachTable: blankOf(rules).form.each_table };
  const [kept, pages] = [
    JSON.stringify(toKept(work, false)),
    Object.fromEntries(sources.map((own) => [own.id, pageIds(own)])),
  ];
  const { title, eachTable } = summary;
  return {
    ...filing,
    id,
    revision: newId(),
    kept,
    pages,
    changed: Date.now(),
    title,
    date,
    eachTable,
    isOwn: hasOwnTables(work),
  };
}

/** It is on the disk when this ends. Nothing if another tab has saved since `seen`. Empty work is removed. */
export async function write(work: Work, filing: Filing, seen: Seen): Promise<Seen | undefined> {
  const [files, pages] = [filesOf(work), work.sources.flatMap(({ log = [] }) => log)];
  const [wanted, fresh] = [new Set([...files, ...pages].map(({ id }) => id)), new Map<string, ArrayBuffer | string>()];
  // WebKit stores no Blob in a private window. The bytes must be at hand before the transaction starts.
  for (const { id, data } of files) if (!seen.parts.has(id)) fresh.set(id, await data.arrayBuffer());
  for (const { id, corrections } of pages) if (!seen.parts.has(id)) fresh.set(id, JSON.stringify(corrections));
  const head = isEmpty(work) ? undefined : headFor(work, filing);
  const writing = (await open()).transaction(["heads", "parts"], "readwrite", { durability: "strict" });
  const [allHeads, parts] = [writing.objectStore("heads"), writing.objectStore("parts")];
  // How it ends is what counts. Each request fails along with it.
  const start = (request: Promise<unknown>): void => void request.catch(() => undefined);
  start(writing.done);
  if ((await allHeads.get(work.id))?.revision !== seen.revision) return undefined;
  try {
    fresh.forEach((part, id) => start(parts.put(part, [work.id, id])));
    start(head ? allHeads.put(head, work.id) : allHeads.delete(work.id));
    seen.parts.forEach((id) => wanted.has(id) || start(parts.delete([work.id, id])));
  } catch (thrown) {
    // Half of a save must not be kept.
    writing.abort();
    throw thrown;
  }
  await writing.done;
  return { revision: head?.revision, parts: wanted };
}

export async function remove(id: string): Promise<void> {
  const writing = (await open()).transaction(["heads", "parts"], "readwrite");
  await Promise.all([
    writing.objectStore("heads").delete(id),
    writing.objectStore("parts").delete(partsOf(id)),
    writing.done,
  ]);
}

/** Format 1 kept one work, in a database of its own. It is cleared only once it is safe in this one. */
export async function moveFormat1(): Promise<void> {
  const old = await openDB("placings", 1, { upgrade: (made) => made.createObjectStore("work") });
  try {
    const { store } = old.transaction("work");
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const stored = new Map(keys.map((key, at) => [key, values[at]]));
    if (!stored.has("saved")) return;
    const content = ({ id }: SavedFile): Pick<Source, "id" | "data"> => {
      if (!stored.has(id)) throw new Error("a file is missing");
      return { id, data: new Blob([stored.get(id)]) };
    };
    const work = fromKept(JSON.parse(upgraded(JSON.stringify(stored.get("saved")))), content);
    // Two tabs that start together make one competition of it.
    await write({ ...work, id: stored.get("revision") ?? work.id }, {}, { parts: new Set() });
    await old.clear("work");
  } finally {
    old.close();
  }
}
