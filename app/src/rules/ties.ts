// The ways to settle a tie that has stopped a run, each as a change to the rules.

import { spelled } from "../../generated/engine";
import { ask } from "../engine/client";
import { asFaults, type Message } from "../engine/types";
import { isSameName } from "../words";
import type { Job } from "../work/work";
import { quotedText } from "./keys";
import { appended, each, type Edit, edited, get, outlineOf, type Path, textOf, type Value } from "./outline";

export interface Way {
  label: string;
  rules: string;
  /** What each of the tied then has; `null` if the run then stops at something else. */
  outcomes: string[] | null;
}

export interface Choices {
  /** The first row of the table is the header. */
  tied: string[][];
  ways: Way[];
}

/** With more than this in a tie, nobody picks one by name. */
const MOST_NAMED = 6;

export function rankingOf(root: Value | undefined, award: Path): Path | undefined {
  const wanted = textOf(get(root, [...award, "rank"]));
  return each(root, ["rank"]).find((path) => !wanted || isSameName(textOf(get(root, [...path, "name"])) || "rank", wanted));
}

async function tiedRows(job: Job, fault: Message): Promise<string[][]> {
  const rows: string[][] = [];
  for (const place of fault.places) {
    const source = job.sources.find(({ name }) => name === place.file);
    const row = source && (await ask("findRow", job, source, place));
    if (!source || row === undefined) continue;
    if (!rows.length) rows.push((await ask("peek", job, source)).headers);
    rows.push((await ask("peekRows", job, source, row, 1))[0].cells.slice(1));
  }
  return rows;
}

export async function choices(job: Job, fault: Message): Promise<Choices> {
  const root = outlineOf(job.rules);
  /** Nothing if the same tie still stops the run. */
  const trial = async (label: string, edits: Edit[]): Promise<Way | undefined> => {
    const rules = edited(job.rules, edits);
    try {
      const told = await ask("outcomes", { ...job, rules }, fault.places);
      return { label, rules, outcomes: told.map(({ entrant, summary }) => `${entrant}: ${summary}`) };
    } catch (thrown) {
      const { faults } = asFaults(thrown);
      const isSame = (other: Message): boolean => JSON.stringify(other.places) === JSON.stringify(fault.places);
      return faults.every((other) => other.code === "tie" && !isSame(other)) ? { label, rules, outcomes: null } : undefined;
    }
  };
  const policy = (at: Path, value: string): Edit[] => [{ path: [...at, "ties"], value }];
  const tied = await tiedRows(job, fault);
  // The fault does not say which part of the rules it comes from, so each is tried, the narrowest first.
  for (const award of each(root, ["award"])) {
    for (const at of [...each(root, [...award, "tiers"]), award]) {
      const inOrder = await trial("Whoever comes first in the table gets it", policy(at, "split"));
      if (!inOrder) continue;
      const ways = [await trial("All of them get it", policy(at, "include")), await trial("None of them gets it", policy(at, "exclude")), inOrder];
      const [ranking, [headers = [], ...rows]] = [rankingOf(root, award), tied];
      const naming = headers.findIndex((_, column) => new Set(rows.map((row) => row[column].toLowerCase())).size === rows.length && rows.every((row) => row[column]));
      if (ranking && naming >= 0) {
        const [name, byKey] = [spelled(headers[naming]), (key: string): Edit[] => appended(root, [...ranking, "by"], [key])];
        const seed = String(crypto.getRandomValues(new Uint32Array(1))[0]);
        const lots = await trial("Draw lots, for this and any other tie", byKey(`draw('${seed}', ${name}) asc`));
        // Whoever saw how a draw falls before choosing it would not be drawing lots.
        ways.push(lots && { ...lots, outcomes: ["You see who wins once you have chosen this."] });
        for (const row of rows.length > MOST_NAMED ? [] : rows) {
          ways.push(await trial(`Put ${row[naming]} ahead, as after a play-off`, byKey(`if(${name} = ${quotedText(row[naming])}, 0, 1) asc`)));
        }
      }
      return { tied, ways: ways.flatMap((way) => way ?? []) };
    }
  }
  return { tied, ways: [] };
}
