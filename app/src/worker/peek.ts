// One file as it was read.

import { sheets, type Table } from "../../generated/engine";
import { asFaults, type Kind, type Message, type Place, type Row } from "../engine/types";
import type { Job, Source } from "../work/work";
import { read, withRules } from "./runs";

export interface Peek {
  headers: string[];
  kinds: Kind[];
  count: number;
  /** The one that its first row is on, and all that the workbook has. */
  sheet: string | null;
  sheets: string[];
  notices: Message[];
  faults: Message[];
}

const sheetsOf = new Map<string, string[]>();
const known = new WeakMap<Table, { kinds: Kind[]; first: Place | null; notices: Message[] }>();

/** As the rules read it; or, while they cannot, as it is. */
export async function tableOf(job: Job, source: Source): Promise<Table> {
  const readWith = (job: Job, source: Source): Promise<Table> => withRules(job, (rules) => read(job, rules, [source]));
  return readWith(job, source).catch((thrown: unknown) => {
    if (thrown instanceof Error) throw thrown;
    const reading = { ...job.reading, columns: [], sheet: source.join ? undefined : job.reading.sheet };
    return readWith({ ...job, rules: "", reading }, { ...source, join: null });
  });
}

export async function peek(job: Job, source: Source): Promise<Peek> {
  const names = sheetsOf.get(source.id) ?? sheets(new Uint8Array(await source.data.arrayBuffer()));
  sheetsOf.set(source.id, names);
  try {
    const table = await tableOf(job, source);
    if (!known.has(table)) known.set(table, JSON.parse(table.about()));
    const { kinds = [], first, notices = [] } = known.get(table) ?? {};
    return { headers: table.headers(), kinds, count: table.count(), sheet: first?.sheet ?? null, sheets: names, notices, faults: [] };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { headers: [], kinds: [], count: 0, sheet: null, sheets: names, notices: [], faults: asFaults(thrown).faults };
  }
}

export async function peekRows(job: Job, source: Source, start: number, count: number): Promise<Row[]> {
  const rows: string[][] = JSON.parse((await tableOf(job, source)).rows(Uint32Array.from({ length: count }, (_, at) => start + at)));
  return rows.map((cells, at) => ({ row: start + at, cells, dropped: [] }));
}

/** Nothing for a line that is no row of the table, such as one that was left out. */
export async function findRow(job: Job, source: Source, { sheet, line }: Place): Promise<number | undefined> {
  return (await tableOf(job, source)).find_row(source.name, sheet, line ?? 0);
}
