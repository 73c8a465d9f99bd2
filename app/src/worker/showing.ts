// What the board, the prize-giving, the picture and the private look-up are made from. All of it is from the published run.

import { Lookup, read_codes, replace_code } from "../../generated/engine";
import type { Ceremony, Holder, KeptLookup, Show } from "../engine/library";
import type { Job, KeptFile } from "../work/work";
import { bytesOf, tell } from "./held";
import { publishedRun } from "./runs";

/** `names` are of lists; where it has none of them, the first serves. Only those are worked out. */
export function show(job: Job, names: string[], most: number): Show {
  const run = publishedRun(job);
  const chosen = run.results.views().flatMap((name, at) => (names.includes(name) ? [at] : []));
  const all = (chosen.length ? chosen : [0]).map((at): Show => JSON.parse(run.view(at).show(most)));
  return { ...all[0], lists: all.flatMap(({ lists }) => lists) };
}

/** The organiser's own lists may have other names, since those are in the language of the screens. */
export const listNames = (job: Job): string[] => publishedRun(job).results.views();

export const ceremonies = (job: Job): Ceremony[] => JSON.parse(publishedRun(job).results.ceremonies());

export interface Edition {
  codes: string;
  newCodes: number;
  holders: Holder[];
  page: string;
  /** Nothing where there would be more than were asked for. */
  cards?: string;
}

/** `corrections` is JSON. */
export function lookup(
  job: Job,
  kept: KeptLookup,
  logo: KeptFile | null,
  corrections: string,
  mostCards: number,
): Edition {
  const { results } = publishedRun(job);
  tell("busy-writing");
  const made = new Lookup(results, kept.codes, kept.address, kept.ranks, logo && bytesOf(logo), corrections);
  try {
    const [holders, decoder] = [JSON.parse(made.holders()) as Holder[], new TextDecoder()];
    const cards = holders.length <= mostCards ? decoder.decode(made.cards()) : undefined;
    return { codes: made.codes(), newCodes: made.new_codes(), holders, page: decoder.decode(made.page()), cards };
  } finally {
    made.free();
  }
}

export const readCodes = (file: KeptFile): string => read_codes(file.name, bytesOf(file));

export const replaceCode = (codes: string, code: string): string => replace_code(codes, code);
