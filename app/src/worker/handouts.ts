// The files that go out.

import type { Publishable } from "../engine/library";
import type { Message } from "../engine/types";
import type { Job, KeptFile } from "../work/work";
import { bytesOf, tell } from "./held";
import { publishedRun, runOf } from "./runs";

export interface Wanted {
  format: string;
  /** With none, all that the format holds. */
  view?: number;
  /** The kind, counted from 1. */
  certificate?: number;
  background?: KeptFile | null;
  logo?: KeptFile | null;
  /** Whether it is for the organiser alone, and so has every column. */
  isOwn?: boolean;
}

export const publishable = (job: Job): Publishable[] => JSON.parse(runOf(job).results.publishable());

export const handoutNotices = (job: Job, format: string): Message[] =>
  JSON.parse(runOf(job).results.handout_notices(format));

/** A CSV gets the mark by which Excel knows its encoding. */
export function write(
  job: Job,
  { format, view, certificate, background, logo, isOwn }: Wanted,
): Uint8Array<ArrayBuffer> {
  const done = isOwn ? runOf(job) : publishedRun(job);
  tell("busy-writing");
  const results = view === undefined ? done.results : done.view(view);
  const [behind, above] = [background, logo].map((file) => file && bytesOf(file));
  return results.write(format, format === "csv", certificate?.toString(), behind, above) as Uint8Array<ArrayBuffer>;
}

/** A page to look at. Of certificates it has only the `most` first sheets, since laying out more would hold the screen up. */
export function preview(job: Job, wanted: Wanted, most: number): { page: string; sheets: number } {
  const whole = new TextDecoder().decode(write(job, wanted));
  const [start, pieces] = ['<div class="sheet">', whole.split('<div class="sheet">')];
  const page =
    pieces.length > most + 1
      ? pieces.slice(0, most + 1).join(start) + whole.slice(whole.lastIndexOf("</main>"))
      : whole;
  return { page, sheets: pieces.length - 1 };
}
