// What there is to tell of a whole run.

import { asFaults, type Cutoff, type Diff, type Explanation, type Faults, type Message, type Needs, type Place, type View } from "../engine/types";
import type { Job } from "../work/work";
import { runOf, tell, withRules } from "./runs";

export interface Summary {
  views: View[];
  notices: Message[];
}

export interface Report {
  /** Missing where the rules cannot be read. */
  needs?: Needs;
  summary?: Summary;
  faults?: Faults;
}

export async function run(job: Job): Promise<Report> {
  const report: Report = {};
  try {
    report.needs = await withRules(job, (rules) => JSON.parse(rules.needs()));
    const done = await runOf(job);
    const views = done.results.views().map((_, at) => JSON.parse(done.view(at).about()));
    report.summary = { views, notices: JSON.parse(done.results.notices()) };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    report.faults = asFaults(thrown);
  }
  return report;
}

export async function charts(job: Job): Promise<string> {
  const { results } = await runOf(job);
  tell("Drawing the cut-offs");
  return results.charts();
}

/** One tier of one award, over all groups. */
export interface Tally {
  award: string;
  tier: string;
  awarded: number;
  tied: number;
  groups: number;
  lastIn: string | null;
}

/** In the order of the rules. */
export async function tally(job: Job): Promise<Tally[]> {
  const all = new Map<string, Tally>();
  let [before, at] = ["", 0];
  for (const { award, group, tier, awarded, tied, last_in } of JSON.parse((await runOf(job)).results.cutoffs()) as Cutoff[]) {
    [at, before] = [before === `${award}\n${group}` ? at + 1 : 0, `${award}\n${group}`];
    const own = all.get(`${at} ${award}`) ?? { award, tier, awarded: 0, tied: 0, groups: 0, lastIn: last_in };
    all.set(`${at} ${award}`, { ...own, awarded: own.awarded + awarded, tied: own.tied + (tied ?? 0), groups: own.groups + 1 });
  }
  return [...all.values()];
}

/** Of the entrants at some places of the input. */
export async function outcomes(job: Job, places: Place[]): Promise<Explanation[]> {
  const { results, table } = await runOf(job);
  const rows = places.flatMap(({ file, sheet, line }) => table.find_row(file ?? "", sheet, line ?? 0) ?? []);
  return rows.map((row) => JSON.parse(results.explain_source_row(row)));
}

/** How many changes a screen is sent. */
const MOST_CHANGES = 1000;

export async function diff(before: Job, after: Job, id: string[]): Promise<Diff & { count: number }> {
  const [old, now] = [await runOf(before), await runOf(after)];
  const { changes, summary }: Diff = JSON.parse(old.results.diff(now.results, id));
  // An award that changes hands matters more than the ranks that move with it.
  const isRank = ({ before, after }: Diff["changes"][number]): number => Number(/^[\d.]*$/.test(before + after));
  return { changes: changes.sort((a, b) => isRank(a) - isRank(b)).slice(0, MOST_CHANGES), summary, count: changes.length };
}

/** With no `view`, all that the format holds. A CSV gets the mark by which Excel knows its encoding. */
export async function write(job: Job, format: string, view: number | null, background: Blob | null): Promise<Blob> {
  const picture = background && new Uint8Array(await background.arrayBuffer());
  const done = await runOf(job);
  tell("Writing");
  const bytes = (view === null ? done.results : done.view(view)).write(format, format === "csv", picture);
  return new Blob([bytes as Uint8Array<ArrayBuffer>]);
}
