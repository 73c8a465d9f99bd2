// From a job to its tables and results. The last few are kept, so that a changed setting reads no file again.

import { Files, Results, type Rules, type Table } from "../../generated/engine";
import { type Job, jobKey, type Source } from "../work/work";
import { bytesOf, held, Recent, tell, withRules } from "./held";

export class Run {
  private views: Results[] = [];

  constructor(
    readonly results: Results,
    readonly rows: number,
  ) {}

  view(at: number): Results {
    return (this.views[at] ??= this.results.view(this.results.views()[at]));
  }

  free(): void {
    [this.results, ...this.views].forEach((own) => own?.free());
  }
}

const tables = new Recent<Table>(3);
const runs = new Recent<Run>(3);

export function read(sources: Source[], rules: Rules): Table {
  tell("busy-reading");
  const files = new Files();
  for (const source of sources) files.add(source.name, bytesOf(source));
  return files.read(rules);
}

/** It lasts until a few more have been read. */
export function tableOf(sources: Source[], rules: Rules): Table {
  return tables.get(JSON.stringify([sources.map(({ id, name }) => [id, name]), rules.reading_key()]), () =>
    read(sources, rules),
  );
}

export function newRun(job: Job, isForOrganiser: boolean): Run {
  return withRules(job.rules, isForOrganiser, (rules) => {
    const table = tableOf(job.sources, rules);
    tell("busy-ranking");
    return new Run(new Results(rules, table), table.count());
  });
}

/** With every column, and in the language of the screens. */
export const runOf = (job: Job): Run => runs.get(`${held.language} ${jobKey(job)}`, () => newRun(job, true));

/** Just as the command would run it. */
export const publishedRun = (job: Job): Run => runs.get(jobKey(job), () => newRun(job, false));
