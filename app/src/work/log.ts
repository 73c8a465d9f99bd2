// A file's log of corrections, in pages. An entry replaces only the last page, so storing it and sending it to the worker
// cost the same however long the log is.

import type { Correction } from "../engine/library";
import { newId, type Page, type Source } from "./work";

const PAGE_LENGTH = 100;

export function pagesOf(corrections: Correction[]): Page[] {
  return Array.from({ length: Math.ceil(corrections.length / PAGE_LENGTH) }, (_, at) => ({
    id: newId(),
    corrections: corrections.slice(at * PAGE_LENGTH, (at + 1) * PAGE_LENGTH),
  }));
}

export const correctionsOf = ({ log = [] }: Source): Correction[] => log.flatMap(({ corrections }) => corrections);

export function withCorrections(source: Source, more: Correction[]): Source {
  const log = source.log ?? [];
  const last = log.at(-1)?.corrections ?? [];
  return more.length ? { ...source, log: [...log.slice(0, -1), ...pagesOf([...last, ...more])] } : source;
}

export const isOfSheet =
  (sheet: string | null) =>
  (correction: Correction): boolean =>
    (correction.sheet ?? null) === sheet;

/** `entry` counts the corrections of one sheet. */
export const correctionAt = (source: Source, sheet: string | null, entry: number): Correction | undefined =>
  correctionsOf(source).filter(isOfSheet(sheet))[entry];

/** The reason is the one thing in a log that can be written afterwards. */
export function withReason(source: Source, correction: Correction, why: string): Source {
  const explained = ({ corrections }: Page): Page => ({
    id: newId(),
    corrections: corrections.map((own) => (own === correction ? { ...own, why: why.trim() || undefined } : own)),
  });
  return {
    ...source,
    log: source.log?.map((page) => (page.corrections.includes(correction) ? explained(page) : page)),
  };
}

/** Changes whenever a column does, and not with each result. */
export const columnChanges = (source: Source): Correction[] =>
  correctionsOf(source).filter(({ entrant, added }) => !entrant && added === undefined);

/** As the clock shows it, with its offset from UTC. */
export function now(): string {
  const [time, offset] = [Date.now(), -new Date().getTimezoneOffset()];
  const clock = (milliseconds: number): string => new Date(milliseconds).toISOString();
  return `${clock(time + offset * 60_000).slice(0, 19)}${offset < 0 ? "-" : "+"}${clock(Math.abs(offset) * 60_000).slice(11, 16)}`;
}
