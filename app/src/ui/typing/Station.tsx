// Choosing the round or the event.

import type { VNode } from "preact";

import { t } from "../../words/words";
import { knownIn, type Occasion, type Open } from "../../work/editor";
import { type Choice, Pick } from "../controls/Pick";
import { AddRound } from "./Columns";
import { columnsWith, mayBeEmpty, waitingIn } from "./stations";

const MOST_OCCASIONS = 200;
/** In a longer table, counting who waits in each would hold the list up. */
const MOST_COUNTED_ROWS = 10_000;

interface Props {
  table: Open;
  occasion: Occasion;
  columns: number[];
  header?: string;
  onOccasion: (column: number, cell: string) => void;
  onHeader: (header?: string) => void;
  onNew: (column: number) => void;
}

export function Station({ table, occasion, columns, header, onOccasion, onHeader, onNew }: Props): VNode {
  const [all, results] = [table.form.columns, columnsWith(table, "result")];
  const note = (own: Occasion, columns: number[]): string | undefined => {
    const count = table.rows <= MOST_COUNTED_ROWS && waitingIn(table, own, columns);
    return count ? t("waiting", { count }) : undefined;
  };
  const cells = ([column, chosen]: Occasion[number], at: number): Choice[] =>
    [
      ...new Set([
        ...knownIn(table, column, MOST_OCCASIONS),
        ...(chosen || mayBeEmpty(table, column) ? [chosen] : []),
        ...(mayBeEmpty(table, column) ? [""] : []),
      ]),
    ].map((cell) => ({
      label: cell || t("blank"),
      note: note(occasion.with(at, [column, cell]), columns),
      isChosen: cell === chosen,
      act: () => onOccasion(column, cell),
    }));
  const headers = (): Choice[] => [
    ...[...results, ...columnsWith(table, "other")].map((at) => ({
      label: all[at].header,
      note: results.includes(at) ? note(occasion, [at]) : undefined,
      isChosen: all[at].header === header,
      act: () => onHeader(all[at].header),
    })),
    ...(results.length > 1 ? [{ label: t("all-results"), isChosen: !header, act: () => onHeader() }] : []),
  ];
  return (
    <div class="row station">
      {occasion.map((own, at) => (
        <span key={own[0]}>
          <Pick label={all[own[0]].header} look="button" choices={() => cells(own, at)}>
            {own[1] || `${all[own[0]].header}…`}
          </Pick>{" "}
          <button class="add" onClick={() => onNew(own[0])}>
            {t("add-further", { sort: all[own[0]].key })}
          </button>
        </span>
      ))}
      {columnsWith(table, "result", "other").length > 1 && (
        <Pick label={t("which-column")} look="button" choices={headers}>
          {header ?? (results.length > 1 ? t("all-results") : all[results[0]]?.header)}
        </Pick>
      )}
      <AddRound table={table} onAdded={(added) => header && onHeader(added)} />
    </div>
  );
}
