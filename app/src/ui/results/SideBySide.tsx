// The rows that a message speaks of, so that a person can tell whether they are one entrant.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import type { Place } from "../../engine/library";
import { sheetAt } from "../../rules/cures";
import { nameOf } from "../../rules/tables";
import { t } from "../../words/words";
import { sheets, soughtCell } from "../../work/state";
import { plain } from "../../work/survey";
import { versionOf } from "../../work/work";
import { useAnswer } from "../answer";

const MOST_ROWS = 3;
const MOST_CELLS = 8;

async function rowAt(place: Place): Promise<{ title: string; cells: string[][]; place: Place }[]> {
  const own = sheetAt(sheets.peek(), place);
  if (!own || !place.line || place.span) return [];
  const sheet = { ...own, sheet: own.sheet ?? place.sheet };
  const [table, [look]] = [plain(sheet), await ask("look", [plain(sheet)])];
  const row = look.faults.length ? undefined : await ask("findRow", table, place.line);
  const [{ cells = [] } = {}] = row === undefined ? [] : await ask("tableRows", table, row, 1);
  const filled = look.columns.map(({ header }, at) => [header, cells[at + 1]]).filter(([, cell]) => cell);
  return filled.length
    ? [
        {
          title: `${nameOf(sheet)} · ${t("row-title", { line: String(place.line) })}`,
          cells: filled.slice(0, MOST_CELLS),
          place,
        },
      ]
    : [];
}

export function SideBySide({ places }: { places: Place[] }): VNode {
  const { value = [] } = useAnswer(
    JSON.stringify([places, sheets.value.map(({ source }) => versionOf(source))]),
    async () => (await Promise.all(places.slice(0, MOST_ROWS).map(rowAt))).flat(),
  );
  return (
    <div class="side-by-side">
      {value.map(({ title, cells, place }) => (
        <table key={title}>
          <caption>
            <bdi>{title}</bdi>{" "}
            <button class="link" onClick={() => (soughtCell.value = place)}>
              {t("row-correct")}
            </button>
          </caption>
          <tbody>
            {cells.map(([header, cell], at) => (
              <tr key={at}>
                <th scope="row">{header || "–"}</th>
                <td>{cell}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
