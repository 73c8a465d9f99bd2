// Keeps the work in hand in the browser's store, and says whether it is there.

import { batch, effect, signal } from "@preact/signals";

import { resume, work } from "./state";
import { type Filing, type Head, headOf, heads, moveFormat1, read, remove, type Seen, write } from "./store";
import { hasOwnTables, hasTyping, newId, newWork, type Work } from "./work";

/** Which competition a tab has open. It outlasts a reload. */
const IN_HAND = "placings work";

export const storage = signal<"kept" | "saving" | "refused" | "other tab">("kept");
/** Whether the browser holds some work that cannot be opened. That is left as it is. */
export const hasUnreadable = signal(false);
/** The latest first. */
export const competitions = signal<Head[]>([]);
/** By the id of each competition. */
export const filings = signal<Record<string, Filing>>({});

const seen = new Map<string, Seen>();
/** The last state of each competition that is yet to be written. */
const waiting = new Map<string, Work>();
let writing = Promise.resolve();
/** What needs no saving, since it came from the store. */
let loaded: Work | undefined = work.peek();
let hasAskedToPersist = false;

export async function listCompetitions(): Promise<Head[]> {
  const all = (await heads()).sort((a, b) => b.changed - a.changed);
  competitions.value = all.filter(({ isOwn }) => isOwn);
  return all;
}

function remembered(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(IN_HAND, id);
    return sessionStorage.getItem(IN_HAND);
  } catch {
    return null;
  }
}

const setFiling = (id: string, filing: Filing): void => void (filings.value = { ...filings.peek(), [id]: filing });

/** Takes up a competition as the store has it. `isWanted` is asked once that has been read. */
export async function takeUp(id: string, isWanted = (): boolean => true): Promise<void> {
  const found = await read(id);
  if (!isWanted()) return;
  seen.set(id, found.seen);
  waiting.delete(id);
  batch(() => {
    setFiling(id, { filed: found.head.filed, unfiledSince: found.head.unfiledSince });
    resume((loaded = found.work));
    storage.value = "kept";
  });
}

export async function load(): Promise<void> {
  const markUnreadable = (): void => void (hasUnreadable.value = true);
  try {
    await heads();
    await moveFormat1().catch(markUnreadable);
    const all = await listCompetitions();
    const last = all.find(({ id }) => id === remembered()) ?? all.at(0);
    if (last) await takeUp(last.id).catch(markUnreadable);
  } catch {
    storage.value = "refused";
  }
}

async function writeWaiting(): Promise<void> {
  for (const [id, now] of [...waiting]) {
    const done = await write(now, filings.peek()[id] ?? {}, seen.get(id) ?? { parts: new Set() }).catch(
      () => "refused" as const,
    );
    if (done instanceof Object) seen.set(id, done);
    // What was refused waits for the next try.
    if (done !== "refused" && waiting.get(id) === now) waiting.delete(id);
    if (id === work.peek().id)
      storage.value = done === "refused" ? done : !done ? "other tab" : now === work.peek() ? "kept" : "saving";
  }
}

function save(now: Work): void {
  waiting.set(now.id, now);
  if (storage.peek() === "kept") storage.value = "saving";
  writing = writing.then(writeWaiting);
  if (hasAskedToPersist || !hasTyping(now)) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => false);
}

/** Whether the work in hand is in the store, once all that is under way has ended. */
export async function isKept(): Promise<boolean> {
  await writing;
  return storage.peek() === "kept";
}

/** A tab with nothing unsaved goes on from whatever another has saved. */
async function catchUp(): Promise<void> {
  const now = work.peek();
  const isUntouched = (): boolean => work.peek() === now && storage.peek() === "kept";
  const head = await headOf(now.id);
  if (head && isUntouched() && head.revision !== seen.get(now.id)?.revision) await takeUp(now.id, isUntouched);
}

export function keepSaving(): void {
  effect(() => {
    const now = work.value;
    remembered(now.id);
    if (now === loaded) return;
    // Undo can come back to what was loaded, and must then save it.
    loaded = undefined;
    const filing = filings.peek()[now.id];
    if (!filing?.unfiledSince) setFiling(now.id, { ...filing, unfiledSince: Date.now() });
    save(now);
  });
  addEventListener(
    "beforeunload",
    (event) => storage.value !== "kept" && work.value.sources.length > 0 && event.preventDefault(),
  );
  const onReturn = (): void => void (document.hidden || catchUp().catch(() => undefined));
  addEventListener("focus", onReturn);
  document.addEventListener("visibilitychange", onReturn);
}

export const tryAgain = (): void => save(work.peek());

/** Notes that a file has all of the work as it was at `saved`. */
export function markFiled(saved: Work): void {
  setFiling(saved.id, { filed: Date.now(), unfiledSince: saved === work.peek() ? undefined : Date.now() });
  tryAgain();
}

/** After another tab has saved over it: this tab's work becomes a competition of its own, and neither is lost. */
export function keepApart(rules: string): void {
  storage.value = "saving";
  resume({ ...work.peek(), id: newId(), rules });
}

/** Leaves the work in hand in the store, unless it is nobody's. */
export async function putAway(): Promise<void> {
  const now = work.peek();
  await writing;
  if (!hasOwnTables(now)) return forget(now.id);
  waiting.delete(now.id);
  resume((loaded = newWork()));
  storage.value = "kept";
}

export async function forget(id: string): Promise<void> {
  waiting.delete(id);
  if (id === work.peek().id) resume((loaded = newWork()));
  await writing;
  storage.value = await remove(id).then(
    () => (work.peek() === loaded ? "kept" : storage.peek()),
    () => "refused" as const,
  );
  await listCompetitions().catch(() => []);
}
