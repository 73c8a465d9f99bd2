// From a job to its tables and results. The last few are kept, so that a changed setting or a typed result reads no file again.

import { Files, Results, type Rules, type Table } from "../../generated/engine";
import type { Faults } from "../engine/types";
import { type Job, jobKey, pageIds, type Source, versionOf } from "../work/work";
import { bytesOf, faultsOf, held, Recent, tell, withRules } from "./held";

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

const originals = new Recent<Files>(3);
const tables = new Recent<Table>(2);
const runs = new Recent<Run>(3);

/** Before any correction. The faults of all the files are told together. */
export function read(sources: Source[], rules: Rules): Files {
  tell("busy-reading");
  const [files, all] = [new Files(), { faults: [], omitted: 0 } as Faults];
  for (const source of sources) {
    try {
      files.add(source.name, bytesOf(source), Boolean(source.isTyped), rules, sources.length > 1);
    } catch (thrown) {
      const { faults, omitted } = faultsOf(thrown);
      [all.faults, all.omitted] = [[...all.faults, ...faults], all.omitted + omitted];
    }
  }
  if (!all.faults.length) return files;
  files.free();
  throw all;
}

export const corrected = (files: Files, sources: Source[], rules: Rules): Table =>
  files.corrected(JSON.stringify(sources.map(pageIds)), rules);

const readingKey = (sources: Source[], rules: Rules): string =>
  JSON.stringify([sources.map(({ id, name }) => [id, name]), rules.reading_key()]);

/** These two last until a few more have been read. */
export const filesOf = (sources: Source[], rules: Rules): Files =>
  originals.get(readingKey(sources, rules), () => read(sources, rules));

export function tableOf(sources: Source[], rules: Rules): Table {
  return tables.get(readingKey(sources, rules) + sources.map(versionOf).join(), () =>
    corrected(filesOf(sources, rules), sources, rules),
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
