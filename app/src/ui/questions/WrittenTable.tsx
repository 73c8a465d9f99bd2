// A small table that is written in the rules, as a grid with an empty row at its end.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { written_text } from "../../../generated/engine";
import { get, isSameName, keyLike, list, pairs, type Path, set, textAt, textOf, textsAt } from "../../rules/outline";
import { spaced } from "../../rules/scope";
import { writtenCells } from "../../rules/tables";
import { language, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { known, knownAs } from "../../work/facts";
import { outline } from "../../work/state";
import { RemoveButton } from "../controls/basic";
import { Box } from "../controls/Box";
import { Text } from "../steps/values";

/** What could be typed in a column: the values that its type lists, or for a key those that the results have. */
function suggestions(join: Path, column: string): string[] {
  const root = outline.value;
  const types = get(root, ["input", "types"]);
  const listed = list(get(types, [keyLike(types, column)])).map(textOf);
  const isInLanguage = (word: string): boolean => /\p{Script=Han}/u.test(word) === (language.value === "zh");
  if (listed.length > 1) return listed.some(isInLanguage) ? listed.filter(isInLanguage) : listed;
  const keys = list(get(root, [...join, "on"])).flatMap((key): [string, string][] =>
    pairs(key).length ? pairs(key).map(([theirs, ours]) => [theirs, textOf(ours)]) : [[textOf(key), textOf(key)]],
  );
  const ours = keys.find(([theirs]) => isSameName(theirs, column))?.[1];
  const sources =
    ours && isSameName(textAt(root, ["unfold", "label"]), ours)
      ? pairs(get(root, ["unfold", "into"])).flatMap(([name]) => textsAt(root, ["unfold", "into", name]))
      : [];
  const labels = known.value
    .filter(({ role }) => sources.some((source) => isSameName(source, role ?? "")))
    .map(({ label }) => label);
  return labels.length ? labels : (ours && knownAs(ours)?.values) || [];
}

interface Props {
  path: Path;
  mayBeText?: boolean;
  /** A key that it lacks, with which the last row starts. */
  wanted?: string;
}

export function WrittenTable({ path, mayBeText, wanted = "" }: Props): VNode {
  const [root, [isAsText, setAsText]] = [outline.value, useState(false)];
  const text = textAt(root, [...path, "rows"]);
  const [header, ...rows] = useMemo(() => writtenCells(root, path), [text]);
  const toggle = mayBeText && (
    <button class="link" aria-pressed={isAsText} onClick={() => setAsText(!isAsText)}>
      {t("table-as-text")}
    </button>
  );
  if (isAsText || !header)
    return (
      <>
        <Text path={[...path, "rows"]} label={t("table-text")} isLong />
        {header && toggle}
      </>
    );
  const put = (all: string[][], place?: string): void =>
    changeRules([set([...path, "rows"], written_text(JSON.stringify([header, ...all])))], place);
  const words = header.map((name) => textAt(root, ["expects", name, "about"]) || spaced(name));
  const offered = header.map((name) => suggestions(path, name));
  const start = rows.some(([own]) => isSameName(own, wanted)) ? "" : wanted;
  const all = [...rows, header.map((_, column) => (column ? "" : start))];
  const cell = (row: number, column: number): VNode => {
    const name = `${path.join(" ")} ${row} ${column}`;
    const take = (typed: string): void =>
      put(all.with(row, all[row].with(column, typed.trim())).slice(0, Math.max(row + 1, rows.length)), name);
    return (
      <td key={column}>
        <Box
          name={name}
          label={words[column]}
          value={all[row][column]}
          suggestions={offered[column]}
          onTake={take}
          waitsForEnd
          look="cell"
        />
      </td>
    );
  };
  return (
    <div class="written">
      <table>
        <thead>
          <tr>
            {words.map((own) => (
              <th key={own}>{own}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {all.map((_, row) => (
            <tr key={row}>
              {header.map((_, column) => cell(row, column))}
              <td>
                {row < rows.length && (
                  <RemoveButton label={t("remove-row")} onClick={() => put(rows.toSpliced(row, 1))} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {toggle}
    </div>
  );
}
