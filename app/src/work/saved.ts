// The work in the form in which it is stored. The library reads that, in every format.

import type { Kept, SavedFile } from "../engine/library";
import { correctionsOf } from "./log";
import { newWork, type Source, type Work } from "./work";

/** The browser's store has the logs apart, so that an entry does not rewrite them. */
export function toKept(work: Work, hasLogs: boolean): Kept {
  const { rules, origin, preset, picked, accepted, newColumns, seed, date, lookup } = work;
  const file = (source: Source): SavedFile => ({
    id: source.id,
    name: source.name,
    isExample: Boolean(source.isExample),
    isTyped: Boolean(source.isTyped),
    corrections: hasLogs ? correctionsOf(source) : [],
  });
  const [sources, background] = [work.sources.map(file), work.background && file(work.background)];
  const label = { format: "placings work", version: 2 };
  const shown = { background, logo: work.logo && file(work.logo), lookup };
  return { ...label, date, rules, origin, preset, picked, accepted, newColumns, seed, sources, ...shown };
}

/** `content` gives what is stored apart for each source, and then for any background and any logo. */
export function fromKept(
  kept: Kept,
  content: (file: SavedFile, at: number) => Pick<Source, "id" | "data" | "log">,
): Work {
  const [{ rules, preset, picked, accepted, newColumns, lookup }, fresh] = [kept, newWork()];
  const file = (own: SavedFile, at: number): Source => ({
    name: own.name,
    isExample: own.isExample,
    isTyped: own.isTyped,
    ...content(own, at),
  });
  return {
    ...{ id: fresh.id, rules, preset, picked, accepted, newColumns, lookup },
    origin: kept.origin as Work["origin"],
    seed: kept.seed ?? fresh.seed,
    date: kept.date ?? fresh.date,
    sources: kept.sources.map(file),
    background: kept.background && file(kept.background, kept.sources.length),
    logo: kept.logo && file(kept.logo, kept.sources.length + Number(kept.background !== null)),
  };
}
