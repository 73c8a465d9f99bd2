// Keeps the work in the browser. Each save has a new revision, and goes through only over the one that this tab last saw.

import { effect, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";

import { latestOnly } from "../engine/latest";
import { fromSaved, toSaved } from "./saved";
import { resume, work } from "./state";
import { filesOf, isEmpty, newId, newWork, type Work } from "./work";

export const storage = signal<"kept" | "saving" | "refused" | "other tab" | "unreadable">("kept");

const STORE = "work";
let database: Promise<IDBPDatabase> | undefined;
let revision: string | undefined;
/** What needs no saving, since it came from the store. */
let loaded = work.peek();
/** The ids of the files that the store had when this tab last saw it. */
let storedIds: IDBValidKey[] = [];
const inTurn = latestOnly();

const open = (): Promise<IDBPDatabase> =>
  (database ??= openDB("placings", 1, { upgrade: (made) => made.createObjectStore(STORE) }));

export async function load(): Promise<void> {
  let stored: Map<IDBValidKey, unknown>;
  try {
    const { store } = (await open()).transaction(STORE);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    stored = new Map(keys.map((key, at) => [key, values[at]]));
  } catch {
    return void (storage.value = "refused");
  }
  try {
    const files = new Map<string, Blob>();
    // A stored file is gone once it is replaced or forgotten, in this tab or another, and undo may still need it.
    for (const [key, value] of stored) {
      if (value instanceof Blob || value instanceof ArrayBuffer)
        files.set(String(key), new Blob([await new Response(value).arrayBuffer()]));
    }
    storedIds = [...stored.keys()];
    loaded = stored.has("saved") ? fromSaved(stored.get("saved"), (id) => files.get(id)) : newWork();
    revision = stored.get("revision") as string | undefined;
    resume(loaded);
    storage.value = "kept";
  } catch {
    storage.value = "unreadable";
  }
}

async function save(now: Work, overwrites: boolean): Promise<void> {
  try {
    // WebKit stores no Blob in a private window. The bytes must be at hand before the transaction starts.
    const [files, bytes] = [filesOf(now), new Map<string, ArrayBuffer>()];
    for (const { id, data } of files)
      if (overwrites || !storedIds.includes(id)) bytes.set(id, await data.arrayBuffer());
    const { store, done } = (await open()).transaction(STORE, "readwrite");
    const [theirs, keys] = await Promise.all([store.get("revision"), store.getAllKeys()]);
    if (theirs !== revision && !overwrites)
      return void (storage.value = storage.value === "unreadable" ? "unreadable" : "other tab");
    const next = newId();
    await Promise.all([
      done,
      ...keys.filter((key) => files.every(({ id }) => id !== key)).map((key) => store.delete(key)),
      ...[...bytes].map(([id, data]) => store.put(data, id)),
      ...(isEmpty(now) ? [] : [store.put(toSaved(now), "saved"), store.put(next, "revision")]),
    ]);
    [revision, storedIds] = [isEmpty(now) ? undefined : next, files.map(({ id }) => id)];
    storage.value = now === work.peek() ? "kept" : "saving";
  } catch {
    storage.value = "refused";
  }
}

export function keepSaving(): void {
  effect(() => {
    const now = work.value;
    if (now === loaded) return;
    // Undo can come back to what was loaded, and must then save it.
    loaded = { ...loaded };
    if (storage.peek() === "kept") storage.value = "saving";
    inTurn(() => save(now, false));
  });
  addEventListener(
    "beforeunload",
    (event) => storage.value !== "kept" && work.value.sources.length > 0 && event.preventDefault(),
  );
}

export function overwrite(): void {
  inTurn(() => save(work.value, true));
}

export function forget(): void {
  resume((loaded = newWork()));
  overwrite();
}
