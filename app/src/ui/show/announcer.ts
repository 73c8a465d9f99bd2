// The sheet from which the winners are read out, in the order of the screen.

import { type Giving, isShared, slidesOf } from "./slides";

const STYLE = `@page{margin:15mm}body{margin:1rem;font-size:13pt;line-height:1.35;color:#000;background:#fff}
h1{margin:0;font-size:1.4em}h2{margin:1.3em 0 .3em;font-size:1.1em;break-after:avoid}
table{width:100%;border-collapse:collapse;table-layout:fixed}tbody{break-inside:avoid;border-top:1px solid #888}
td,th{padding:.25em .4em;text-align:start;vertical-align:baseline;overflow-wrap:break-word;word-break:keep-all}
th{width:20%;font-weight:400}td:first-child{width:9%;font-size:.7em;color:#555}
td:nth-child(3){width:40%;font-size:1.15em;font-weight:700}td:last-child{text-align:end}`;

/** Each prize has the number that the screen shows while it waits for the name. */
export function announcerSheet({ title, words, ceremonies }: Giving): string {
  const sheet = document.implementation.createHTMLDocument(title);
  const add = (parent: Element, tag: string, text = ""): HTMLElement => {
    const made = parent.appendChild(sheet.createElement(tag));
    if (text) made.appendChild(sheet.createElement("bdi")).textContent = text;
    return made;
  };
  Object.assign(sheet.documentElement, { lang: words.language, dir: words.direction });
  add(sheet.head, "style").textContent = `${STYLE}body{font-family:${words.fonts}}`;
  add(sheet.body, "h1", title);
  add(sheet.body, "div", words.announcer);
  let group: { about: string[]; table: HTMLElement } | undefined;
  const slides = slidesOf(ceremonies);
  slides.forEach(({ sort, about, prize }, at) => {
    if (sort !== "prize" || !prize) return;
    if (group?.about !== about) {
      add(sheet.body, "h2", about.join(" · "));
      group = { about, table: add(sheet.body, "table") };
    }
    const [rows, called] = [
      add(group.table, "tbody"),
      isShared(prize) ? `${prize.title} · ${words.shared}` : prize.title,
    ];
    prize.winners.forEach(({ name, team, result }, turn) => {
      const [row, start] = [add(rows, "tr"), turn ? ["", ""] : [`${at + 1}/${slides.length}`, called]];
      [...start, name, team, result].forEach((text, column) => add(row, column === 1 ? "th" : "td", text));
    });
  });
  return `<!doctype html>${sheet.documentElement.outerHTML}`;
}
