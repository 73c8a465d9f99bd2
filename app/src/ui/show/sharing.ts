// A list as a chat takes it: cut to its first few, in pages, or as plain text.

import type { Line, List, Show } from "../../engine/library";

const LINES_ON_PAGE = 25;

/** The first `most` places of each section. Whoever is level with the last of those is in too. */
export function topOf(lines: Line[], most: number): Line[] {
  let [count, last]: [number, Line?] = [0];
  return lines.filter((line) => {
    if (line.section !== last?.section) count = 0;
    const isIn = count++ < most || (line.place !== "" && line.place === last?.place);
    if (isIn) last = line;
    return isIn;
  });
}

/** They are of one length, so that the last is not nearly empty. */
export function inPages(lines: Line[]): Line[][] {
  const count = Math.max(1, Math.ceil(lines.length / LINES_ON_PAGE));
  const size = Math.ceil(lines.length / count);
  return Array.from({ length: count }, (_, at) => lines.slice(at * size, (at + 1) * size));
}

export const cutNote = ({ words }: Show, { count }: List, lines: Line[]): string =>
  lines.length < count && !lines.some(({ section }) => section)
    ? words.firstOf.replace("{shown}", String(lines.length)).replace("{all}", String(count))
    : "";

/** Keeps a name that runs from right to left from taking the figures beside it along. */
const apart = (text: string): string => (/[\u0590-\u08ff]/.test(text) ? `\u2068${text}\u2069` : text);

export function asText(show: Show, lines: Line[], date: string): string {
  const [list] = show.lists;
  const rows = lines.flatMap(({ section, place, name, team, result, award, note }, at) => {
    const who = [place && `${place}.`, apart(name), team && `(${apart(team)})`].filter(Boolean).join(" ");
    const row = [who, ...[result, award, note].map(apart)].filter(Boolean).join(" – ");
    return section === lines[at - 1]?.section ? [row] : ["", ...(section ? [section] : []), row];
  });
  const about = [list.name, date, cutNote(show, list, lines)].filter((text) => text && text !== show.title);
  return [show.title, about.join(" · "), ...rows].map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n") + "\n";
}
