// The columns that seem to hold e-mail addresses, telephone numbers or birth dates.

import type { Column, Row, View } from "../engine/types";
import type { Job } from "../work/work";
import { runOf } from "./runs";

/** Of a longer list, this many rows are looked at, from all parts of it. */
const SAMPLE = 20_000;

const HEADING =
  /(^|\P{L})(e?mail|correo|courriel|(tele|cell)?phone|t[eé]l([eé](phone|fono?))?|mob(ile)?|cell|handy|whatsapp|d.?o.?b|born|birth(day|date)?|geb(urtsdatum|oren)?|naissance|nacimiento)(\P{L}|$)|邮箱|电话|電話|手机|生日|出生|生年月日/iu;
const EMAIL = /[^\s@]@[^\s@.]+\.[^\s@]/;
const DATE = /^(\d{1,4}[-/. ](\d{1,2}|\p{L}{3,9}\.?)[-/. ]\d{1,4}|\p{L}{3,9}\.? \d{1,2},? \d{4})$/u;

function isTelephone(cell: string): boolean {
  const digits = cell.replace(/\D/g, "").length;
  return /^[+(]?\d[\d\s()./-]+$/.test(cell) && !/^\d+\.\d+$/.test(cell) && digits >= 9 && digits <= 15;
}

/** The dates of a contest are recent, and those of its entrants' births are not. */
function isLongAgo(cell: string): boolean {
  const [year, now] = [/\d{4}/.exec(cell)?.[0] ?? `20${cell.slice(-2)}`, new Date().getFullYear()];
  return DATE.test(cell) && Math.abs(now - Number(year)) >= 3;
}

function isPersonal({ heading, name }: Column, cells: string[]): boolean {
  const mostAre = (test: (cell: string) => boolean): boolean => 2 * cells.filter(test).length > cells.length;
  const hasHeading = [heading, name].some((text) => HEADING.test(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")));
  return hasHeading || cells.some((cell) => EMAIL.test(cell)) || mostAre(isTelephone) || mostAre(isLongAgo);
}

/** For each view, their names in the rules. */
export async function personalColumns(job: Job): Promise<string[][]> {
  const done = await runOf(job);
  return done.results.views().map((_, at) => {
    const { count, columns }: View = JSON.parse(done.view(at).about());
    const length = Math.min(count, SAMPLE);
    const rows: Row[] = JSON.parse(done.view(at).rows(Uint32Array.from({ length }, (_, row) => (row * count) / length)));
    const personal = columns.filter((column, at) => isPersonal(column, rows.map(({ cells }) => cells[at]).filter(Boolean)));
    return [...new Set(personal.map(({ name }) => name))];
  });
}
