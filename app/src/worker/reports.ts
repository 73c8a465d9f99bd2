// What there is to tell of a whole run.

import type { Change, FilledRole, Overview, View } from "../engine/library";
import type { Faults, Message } from "../engine/types";
import type { Job } from "../work/work";
import { faultsOf, tell, withRules } from "./held";
import { newRun, type Run, runOf, tableOf } from "./runs";

/** How many entrants a comparison names. */
const MOST_NAMED = 300;

export interface Summary {
  /** How many were read. */
  rows: number;
  views: View[];
  notices: Message[];
}

export interface Report {
  summary?: Summary;
  faults?: Faults;
}

const viewsOf = (done: Run): View[] => done.results.views().map((_, at) => JSON.parse(done.view(at).about()));

export function run(job: Job): Report {
  try {
    const done = runOf(job);
    return { summary: { rows: done.rows, views: viewsOf(done), notices: JSON.parse(done.results.notices()) } };
  } catch (thrown) {
    return { faults: faultsOf(thrown) };
  }
}

/** Whether it meets no fault but a tie, which is for a person to decide. Nothing of it is kept. */
export function runs(job: Job): boolean {
  let done: Run | undefined;
  try {
    return viewsOf((done = newRun(job, true))).length > 0;
  } catch (thrown) {
    return faultsOf(thrown).faults.every(({ code }) => code === "tie");
  } finally {
    done?.free();
  }
}

export const overview = (job: Job): Overview => JSON.parse(runOf(job).results.overview());

export const firstRows = (job: Job, names: string[], count: number): string[][] =>
  JSON.parse(runOf(job).results.first_rows(names, count));

/** Those of the input. Nothing if the rules cannot read it. */
export function roles(job: Job): FilledRole[] | undefined {
  try {
    return withRules(job.rules, true, (rules) => JSON.parse(tableOf(job.sources, rules).roles(rules)));
  } catch (thrown) {
    faultsOf(thrown);
  }
}

export function charts(job: Job): string {
  const { results } = runOf(job);
  tell("busy-drawing");
  return results.charts();
}

export interface Comparison {
  /** How many entrants have another place or prize. */
  count: number;
  /** The first of those, with all that changed for each. Whoever gains or loses a prize comes first. */
  entrants: [string, Change[]][];
}

export function compare(before: Job, after: Job): Comparison {
  const [old, now] = [runOf(before), runOf(after)];
  const all = new Map<string, Change[]>();
  for (const change of JSON.parse(old.results.changes_to(now.results)) as Change[])
    all.set(change.id, [...(all.get(change.id) ?? []), change]);
  return { count: all.size, entrants: [...all].slice(0, MOST_NAMED) };
}
