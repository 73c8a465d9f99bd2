// Starting with no file: the columns that the rule needs, and whoever is known to take part.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { numbered, pasted_cells } from "../../../generated/engine";
import type { Blank, FormColumn } from "../../engine/library";
import { ownFault } from "../../engine/types";
import { blankOf } from "../../rules/blank";
import { get, isAmong, isSameName, keyLike, outlineOf, textAt } from "../../rules/outline";
import { language, listed, t } from "../../words/words";
import { attempt, outline, work } from "../../work/state";
import { beginTyping, BIB, entrantHeaders, ownTypedRule } from "../../work/typed";
import { Check } from "../controls/basic";

const COMMAS = /[,，、]/;
const MOST_ROUNDS = 200;

/** Their names, or just how many there are. */
function manyHeaders(key: string, typed: string): string[] {
  const count = /^\s*\d+\s*$/.test(typed) ? Math.max(1, Math.min(Number(typed), MOST_ROUNDS)) : 0;
  const names = typed
    .split(COMMAS)
    .map((name) => name.trim())
    .filter(Boolean);
  return count || !names.length ? Array.from({ length: count || 1 }, (_, at) => numbered(key, at + 1)) : names;
}

/** Cells from a spreadsheet are parted by tabs. Typed ones are parted by commas, where there is more than a name. */
function entrantRows(text: string, headers: string[]): string[][] {
  const cut = (cells: string[]): string[] =>
    (cells.length === 1 && headers.length > 1 ? cells[0].split(COMMAS) : cells).map((cell) => cell.trim());
  const typed = (JSON.parse(pasted_cells(text)) as string[][]).map(cut).filter((cells) => cells.some(Boolean));
  const lasts = typed.flatMap((cells) => (cells.length === headers.length ? cells.slice(-1) : []));
  // A space parts them where it cannot be within a name: between Chinese words, or before a house that others have.
  const atSpaces = ([line, ...more]: string[]): string[] => {
    const words = line.split(/\s+/);
    if (more.length || headers.length < 2 || words.length < 2) return [line, ...more];
    if (words.length === headers.length && words.every((word) => /\p{Script=Han}/u.test(word) && word.length > 1))
      return words;
    return headers.length === 2 && isAmong(lasts, words.at(-1) ?? "")
      ? [words.slice(0, -1).join(" "), ...words.slice(-1)]
      : [line];
  };
  const rows = typed.map(atSpaces);
  const short = rows.some((cells) => cells.length > 1) && rows.find((cells) => cells.length === 1);
  if (short)
    throw ownFault("other", t("setup-too-few", { line: short[0], column: headers[1] }), t("setup-too-few-help"));
  const long = rows.find((cells) => cells.slice(headers.length).some(Boolean));
  if (long)
    throw ownFault(
      "other",
      t("setup-too-many", { line: long.join(t("comma")), columns: listed(headers) }),
      t("setup-too-many-help"),
    );
  // A pasted row of headers says the order of the columns. Those that it calls something else keep their turn.
  const named = headers.map((header) => (rows[0] ?? []).findIndex((cell) => isSameName(cell, header)));
  const rest = [...headers.keys()].filter((at) => !named.includes(at));
  const places = named.map((at) => (at < 0 ? (rest.shift() ?? -1) : at));
  return rows.slice(Number(named.some((at) => at >= 0))).map((cells) => places.map((at) => cells[at] ?? ""));
}

/** Few rules need a number, but it is the quickest way to find somebody at the finish. */
function withBib({ form, spare }: Blank): Blank {
  const all = [...form.columns, ...spare.map(({ column }) => column)];
  const name = all.find(({ part }) => part === "name");
  if (!name || all.some(({ part }) => part === "number" || part === "side")) return { form, spare };
  const column: FormColumn = { ...name, header: t("setup-bib"), key: BIB, part: "number" };
  return { form, spare: [{ column, about: t("setup-bib-note") }, ...spare] };
}

export function Setup(): VNode {
  const [title, setTitle] = useState(textAt(outline.value, ["title"]));
  const [[many, setMany], [names, setNames]] = [useState(""), useState("")];
  const [ticked, setTicked] = useState<string[]>([]);
  const [isLowestBest, setLowestBest] = useState(false);
  const isOwn = !blankOf(work.value.rules).form.columns.length;
  const rules = isOwn ? ownTypedRule(isLowestBest) : work.value.rules;
  const [{ form, spare }, root] = useMemo(
    () => [withBib(blankOf(rules)), outlineOf(rules)] as const,
    [rules, language.value],
  );

  const more = spare.map(({ column }) => column).filter(({ key }) => ticked.includes(key));
  const turn = ({ part }: FormColumn): number =>
    ["occasion", "name", "side", "number", "detail", "result", "other"].indexOf(part);
  const spread = (column: FormColumn): FormColumn[] =>
    column.is_many ? manyHeaders(column.key, many).map((header) => ({ ...column, header })) : [column];
  const columns = [...form.columns, ...more].sort((a, b) => turn(a) - turn(b)).flatMap(spread);
  const [role, headers] = [form.columns.find(({ is_many }) => is_many), entrantHeaders({ ...form, columns })];
  const start = (): Promise<void> => {
    const twice = columns.find(({ header }, at) => columns.findIndex((own) => isSameName(own.header, header)) < at);
    if (twice) throw ownFault("other", t("setup-twice", { header: twice.header }));
    // A number that the rule needs, and that nobody was given, is counted from 1.
    const [rows, needed] = [
      entrantRows(names, headers),
      headers.indexOf(form.columns.find(({ part }) => part === "number")?.header ?? ""),
    ];
    const isUnnumbered = needed >= 0 && rows.every((cells) => !cells[needed]);
    return beginTyping(
      rules,
      title.trim(),
      { ...form, columns },
      isUnnumbered ? rows.map((cells, at) => cells.with(needed, String(at + 1))) : rows,
    );
  };
  const occasion = form.columns.find(({ part }) => part === "occasion");
  const about = role && textAt(root, ["expects", keyLike(get(root, ["expects"]), role.key), "about"]);
  return (
    <div class="column setup">
      <h1>{t("type-it-in")}</h1>
      <label class="field">
        {t("title")}
        <input type="text" dir="auto" value={title} onInput={({ currentTarget }) => setTitle(currentTarget.value)} />
      </label>
      {isOwn &&
        [false, true].map((isLowest) => (
          <Check
            key={isLowest}
            name="best"
            checked={isLowest === isLowestBest}
            onChange={() => setLowestBest(isLowest)}
          >
            {t(isLowest ? "setup-lowest" : "setup-highest")}
          </Check>
        ))}
      {occasion && <p class="question">{t("setup-occasions", { column: occasion.header })}</p>}
      {role && !occasion && (
        <label class="field">
          {about || role.header}
          <input
            type="text"
            dir="auto"
            placeholder="1"
            value={many}
            onInput={({ currentTarget }) => setMany(currentTarget.value)}
          />
          <small>{t("setup-many")}</small>
        </label>
      )}
      {spare.length > 0 && (
        <fieldset>
          <legend>{t("setup-spare")}</legend>
          <div class="ticks">
            {spare.map(({ column: { key, header }, about }) => (
              <Check
                key={key}
                checked={ticked.includes(key)}
                onChange={(isOn) => setTicked(isOn ? [...ticked, key] : ticked.filter((own) => own !== key))}
              >
                {header} <small>{about}</small>
              </Check>
            ))}
          </div>
        </fieldset>
      )}
      <label class="field">
        {t("setup-names")}
        <textarea
          rows={8}
          dir="auto"
          placeholder={headers.join(t("comma"))}
          value={names}
          onInput={({ currentTarget }) => setNames(currentTarget.value)}
        />
        <small>{t("setup-names-note", { columns: headers.join(t("comma")) })}</small>
      </label>
      <p class="soft">{t("setup-columns", { columns: columns.map(({ header }) => header).join(t("comma")) })}</p>
      <button class="primary" onClick={() => attempt(start)}>
        {t("setup-start")}
      </button>
    </div>
  );
}
