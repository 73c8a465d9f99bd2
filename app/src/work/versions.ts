// Corrections go with a table to its new version.

import { ask } from "../engine/client";
import type { TableUse } from "../engine/library";
import type { Sheet } from "../rules/tables";
import { correctionsOf, isOfSheet, pagesOf, withCorrections } from "./log";
import { sheets, work } from "./state";
import { plain } from "./survey";
import { type Job, jobOf, type Source } from "./work";

/** `job` has the `arrivals` in their places already. */
export async function withLogsCarried(job: Job, arrivals: [Sheet, TableUse][]): Promise<Job> {
  const [before, known] = [jobOf(work.peek()), sheets.peek()];
  let { sources } = job;
  const update = (id: string, change: (source: Source) => Source): void =>
    void (sources = sources.map((own) => (own.id === id ? change(own) : own)));
  for (const [sheet, use] of arrivals) {
    const old = use.use === "version" ? known[use.of] : undefined;
    const source = job.sources.find(({ id }) => id === sheet.source.id);
    if (!old?.source.log?.length || !source) continue;
    // A workbook that the rules take whole has its corrections under the names of its sheets.
    const all = correctionsOf(old.source);
    const name = old.sheet ?? (all.some(isOfSheet(sheet.sheet)) ? sheet.sheet : (all[0].sheet ?? null));
    const carried = await ask("carriedOver", before, { ...plain({ ...old, sheet: name }), sheet: name }, job, {
      ...plain({ ...sheet, source }),
      sheet: sheet.sheet,
    });
    const others = old.sheet === null ? all.filter((own) => !isOfSheet(name)(own)) : [];
    update(source.id, (own) => withCorrections(own, [...carried, ...others]));
    update(old.source.id, (own) => ({ ...own, log: pagesOf(correctionsOf(own).filter((it) => !isOfSheet(name)(it))) }));
  }
  return { ...job, sources };
}
