// Each table as it stands, and how several belong together.

import { type Files, sheets, type Survey, type Table, Tables } from "../../generated/engine";
import type { FilledRole, KeyMatch, Proposal, Row, SurveyedColumn, TableUse } from "../engine/library";
import type { Message } from "../engine/types";
import { type Source, versionOf } from "../work/work";
import { bytesOf, faultsOf, held, Recent, tell, withRules } from "./held";
import { corrected, read } from "./runs";

/** A file, and rules that read one table of it and expect nothing. */
export interface Plain {
  source: Source;
  rules: string;
}

export interface Look {
  columns: SurveyedColumn[];
  count: number;
  notices: Message[];
  faults: Message[];
}

/** Each other sheet of a workbook is looked at in its turn, and the run tells of corrections. */
const TOLD_ELSEWHERE = ["unused_sheet", "changed_cell", "lost_correction"];
/** Beside those of the survey in hand. */
const SPARE_TABLES = 4;
const originals = new Recent<Files>(SPARE_TABLES);
const tables = new Recent<Table>(SPARE_TABLES);
const surveys = new Recent<Survey>(2);

const keyOf = ({ source, rules }: Plain): string => JSON.stringify([held.language, versionOf(source), rules]);

export const plainFiles = ({ source, rules }: Plain): Files =>
  originals.get(JSON.stringify([held.language, source.id, rules]), () =>
    withRules(rules, true, (own) => read([source], own)),
  );

const tableOf = (plain: Plain): Table =>
  tables.get(keyOf(plain), () =>
    withRules(plain.rules, true, (rules) => corrected(plainFiles(plain), [plain.source], rules)),
  );

function surveyOf(all: Plain[]): Survey {
  originals.most = tables.most = all.length + SPARE_TABLES;
  return surveys.get(all.map(keyOf).join(), () => {
    const gathered = new Tables();
    for (const plain of all) {
      try {
        gathered.add(tableOf(plain));
      } catch (thrown) {
        faultsOf(thrown);
        gathered.add_empty();
      }
    }
    tell("busy-looking");
    return gathered.survey();
  });
}

export const sheetNames = (source: Source): string[] => sheets(bytesOf(source));

export function look(all: Plain[]): Look[] {
  const survey = surveyOf(all);
  return all.map((plain, at) => {
    try {
      const table = tableOf(plain);
      const notices = (JSON.parse(table.notices()) as Message[]).filter(({ code }) => !TOLD_ELSEWHERE.includes(code));
      return { columns: JSON.parse(survey.columns(at)), count: table.count(), notices, faults: [] };
    } catch (thrown) {
      return { columns: [], count: 0, notices: [], faults: faultsOf(thrown).faults };
    }
  });
}

export const proposals = (all: Plain[]): Proposal[] => JSON.parse(surveyOf(all).proposals());

export const arrange = (all: Plain[], text: string): TableUse[] =>
  withRules(text, true, (rules) => JSON.parse(surveyOf(all).arrange(rules)));

/** Rules that have a fault still let tables be told from one another. */
export function place(all: Plain[], text: string, known: TableUse[]): TableUse[] {
  const under = (text: string): TableUse[] =>
    withRules(text, true, (rules) => JSON.parse(surveyOf(all).place(rules, JSON.stringify(known))));
  try {
    return under(text);
  } catch (thrown) {
    faultsOf(thrown);
    return under("");
  }
}

export const keys = (all: Plain[], ours: number, theirs: number): KeyMatch[] =>
  JSON.parse(surveyOf(all).keys(ours, theirs));

export const rolesIn = (plain: Plain, text: string): FilledRole[] =>
  withRules(text, true, (rules) => JSON.parse(tableOf(plain).roles(rules)));

/** Each with its line first. */
export const tableRows = (plain: Plain, start: number, count: number): Row[] =>
  JSON.parse(tableOf(plain).rows(start, count));

/** Nothing for a line that is no row of the table, such as one that was left out. */
export const findRow = (plain: Plain, line: number): number | undefined => tableOf(plain).find_row(line);

/** The fewest of `columns`, from the first, whose cells only this row has. */
export function telling(plain: Plain, row: number, columns: number[]): number[] {
  const table = tableOf(plain);
  const count = (length: number): number => table.count_alike(row, Uint32Array.from(columns.slice(0, length)));
  const least = count(columns.length);
  return columns.slice(0, columns.findIndex((_, at) => count(at + 1) === least) + 1);
}
