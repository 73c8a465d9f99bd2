// The small picture of each job's result: the first rows that its preset makes of its example.

import { readFileSync } from "node:fs";
import { parse } from "node:path";

import { edit, Files, initSync, outline, presets, Results, Rules } from "./generated/engine.js";
import { examples } from "./made.js";

function picture(text, files) {
  const joins = JSON.parse(outline(text)).pairs.find(([key]) => key === "join")?.[1] ?? [];
  const tables = [joins].flat().map(({ pairs }) => Object.fromEntries(pairs).table);
  const entry = ([file]) => ({
    pairs: [
      ["file", file],
      ["table", parse(file).name],
    ],
  });
  const entries = files.filter(([file]) => tables.includes(parse(file).name)).map(entry);
  const edits = entries.map((value, at) => ({ action: "set", path: ["read", at], value }));
  const [rules, all] = [new Rules(edit(text, JSON.stringify(edits)), true), new Files()];
  for (const [name, content] of files) all.add(name, Buffer.from(content), false, rules, files.length > 1);
  const results = new Results(rules, all.corrected(JSON.stringify(files.map(() => [])), rules));
  const [{ columns }, rows] = [results.about(), results.rows([0, 1, 2])].map((json) => JSON.parse(json));
  const isFilled = (at) => rows.every(({ cells }) => cells[at]);
  const isWords = (at) =>
    isFilled(at) && columns[at].kind === "text" && rows.every(({ cells }) => /\p{L}{2}/u.test(cells[at]));
  const positions = columns.map((_, at) => at);
  const named = positions.find((at) => /^(name|team|entry|house|id|bib)$/i.test(columns[at].name));
  const name = named ?? positions.find(isWords) ?? 0;
  const place = positions.find((at) => columns[at].kind === "rank" && isFilled(at));
  const others = positions.filter((at) => at !== name && isFilled(at) && columns[at].kind !== "rank");
  const figure = others.findLast((at) => /total|points|time|score/i.test(columns[at].name)) ?? others.at(-1);
  return rows.map(({ cells }) => [place, name, figure].map((at) => cells[at] ?? ""));
}

/** By the name of the preset: a place, a name and a figure for each row. */
export function pictures() {
  initSync({ module: readFileSync("app/generated/engine_bg.wasm") });
  const files = examples();
  return Object.fromEntries(JSON.parse(presets()).map(({ name, text }) => [name, picture(text, files[name])]));
}
