// What is made from a table and its log, apart from any run.

import { type Filed, JurySheet } from "../../generated/engine";
import type { Correction } from "../engine/library";
import { type Job, pageIds } from "../work/work";
import { faultsOf, tell, withRules } from "./held";
import { filesOf } from "./runs";
import { type Plain, plainFiles } from "./survey";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Edited extends Plain {
  sheet: string | null;
}

/** As the job's rules read it, so that it has the very rows that they rank; or else, if they do not, as it stands. */
function withFiled<T>(job: Job, table: Edited, use: (filed: Filed) => T): T {
  let filed: Filed | undefined;
  try {
    const at = job.sources.findIndex(({ id }) => id === table.source.id);
    filed = withRules(job.rules, true, (rules) => filesOf(job.sources, rules).filed(at, table.sheet));
  } catch (thrown) {
    faultsOf(thrown);
  }
  filed ??= plainFiles(table).filed(0, table.sheet);
  if (!filed) throw "the file has no such table";
  try {
    return use(filed);
  } finally {
    filed.free();
  }
}

export const packedTable = (job: Job, table: Edited): Uint8Array => withFiled(job, table, (filed) => filed.packed());

export function correctedWorkbook(job: Job, table: Edited): Bytes {
  tell("busy-writing");
  return withFiled(job, table, (filed) => filed.corrected_workbook(pageIds(table.source)) as Bytes);
}

/** Each table comes with its name. */
export function jurySheet(job: Job, tables: [string, Edited][]): Bytes {
  tell("busy-writing");
  const sheet = new JurySheet();
  for (const [name, table] of tables) withFiled(job, table, (filed) => sheet.add(name, filed, pageIds(table.source)));
  return sheet.workbook() as Bytes;
}

export function carriedOver(before: Job, old: Edited, after: Job, next: Edited): Correction[] {
  return JSON.parse(
    withFiled(before, old, (was) => withFiled(after, next, (now) => was.carried_over(pageIds(old.source), now))),
  );
}
