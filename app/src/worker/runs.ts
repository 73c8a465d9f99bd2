// From a job to its tables and results. The last few are kept, so that a changed setting reads no file again.

import { Files, Results, Rules, type Table } from "../../generated/engine";
import { ownFault } from "../engine/types";
import { counted } from "../words";
import { type Job, jobKey, type Source } from "../work/work";

/** What is in the engine's memory has to be given back by hand. */
class Recent<T extends { free(): void }> {
  private kept = new Map<string, T>();

  constructor(private most: number) {}

  async get(key: string, make: () => Promise<T>): Promise<T> {
    const value = this.kept.get(key) ?? (await make());
    this.kept.delete(key);
    this.kept.set(key, value);
    for (const [old, oldValue] of [...this.kept].slice(0, -this.most)) {
      this.kept.delete(old);
      oldValue.free();
    }
    return value;
  }
}

export class Run {
  private views: Results[] = [];

  constructor(
    readonly results: Results,
    readonly table: Table,
  ) {}

  view(at: number): Results {
    return (this.views[at] ??= this.results.view(this.results.views()[at]));
  }

  free(): void {
    [this.results, this.table, ...this.views].forEach((held) => held?.free());
  }
}

const tables = new Recent<Table>(4);
const runs = new Recent<Run>(3);

export const tell = (progress: string): void => postMessage({ progress });

export async function withRules<T>(job: Job, use: (rules: Rules) => T | Promise<T>): Promise<T> {
  const rules = new Rules(job.rules, job.preset);
  try {
    return await use(rules);
  } finally {
    rules.free();
  }
}

/** The files of the input, or of one join. The table lasts until a few more have been read. */
export function read(job: Job, rules: Rules, sources: Source[]): Promise<Table> {
  const { join } = sources[0];
  // As for the command, the format and the sheet that are chosen are those of the input.
  const reading = JSON.stringify(join ? { ...job.reading, format: undefined, sheet: undefined } : job.reading);
  return tables.get(JSON.stringify([sources.map(({ id }) => id), join, reading, rules.reading_key()]), async () => {
    tell(`Reading ${sources.length > 1 ? counted(sources.length, "file") : sources[0].name}`);
    const files = new Files();
    for (const { name, data } of sources) files.add(name, new Uint8Array(await data.arrayBuffer()));
    return files.read(rules, reading, join);
  });
}

async function readAll(job: Job, rules: Rules): Promise<Table> {
  const sourcesOf = (join: string | null): Source[] => job.sources.filter((source) => source.join === join);
  if (!sourcesOf(null).length) throw ownFault("empty_table", "There is no table of results to rank.");
  let table = (await read(job, rules, sourcesOf(null))).copy();
  try {
    for (const join of new Set(job.sources.flatMap((source) => source.join ?? []))) {
      const joined = await read(job, rules, sourcesOf(join));
      table = table.with_table(join, joined);
    }
    return table;
  } catch (thrown) {
    table.free();
    throw thrown;
  }
}

export function runOf(job: Job): Promise<Run> {
  const decide = async (rules: Rules): Promise<Run> => {
    const table = await readAll(job, rules);
    tell(`Ranking ${counted(table.count(), "row")}`);
    try {
      return new Run(new Results(rules, table), table);
    } catch (thrown) {
      table.free();
      throw thrown;
    }
  };
  return runs.get(jobKey(job), () => withRules(job, decide));
}
