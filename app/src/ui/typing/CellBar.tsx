// What there is to say and to do about the chosen cell.

import type { VNode } from "preact";

import type { Considered, Correction, SheetRow } from "../../engine/library";
import { t } from "../../words/words";
import { editTable, explain, typeInto } from "../../work/correcting";
import { considered, type Open } from "../../work/editor";
import { correctionAt } from "../../work/log";
import { attempt } from "../../work/state";
import { shownTime } from "../shown";
import { Worded } from "../Worded";
import { isComposing } from "./keys";
import type { Mark } from "./marks";
import type { Spot } from "./selection";

/** About the cell that was last left. */
export interface Doubt extends Considered {
  at: Spot;
}

export function Why({ table, correction }: { table: Open; correction: Correction }): VNode {
  return (
    <input
      key={correction}
      type="text"
      dir="auto"
      aria-label={t("why")}
      placeholder={t("why")}
      defaultValue={correction.why}
      onChange={({ currentTarget }) => explain(table, correction, currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && event.currentTarget.blur()}
    />
  );
}

interface Props {
  table: Open;
  at: Spot;
  row?: SheetRow;
  marks: Mark[];
  doubt?: Doubt;
  onDone: () => void;
}

export function CellBar({ table, at, row, marks, doubt, onDone }: Props): VNode {
  const then = (task: () => unknown) => (): void => {
    attempt(task);
    onDone();
  };
  const [cell, mark] = [row?.cells[at[1]], marks.find(({ column }) => column === at[1] || column < 0)];
  const entry = cell?.entry ?? undefined;
  const correction = entry === undefined ? undefined : correctionAt(table.sheet.source, table.sheet.sheet, entry);
  const unfit = cell?.fits === false && considered(table, at[0], at[1], cell.text).unfit;
  const near = doubt?.near;
  return (
    <div class="column tight cell-bar" role="status">
      {doubt && (
        <p class="notice row">
          {near ? t("near-question", { typed: doubt.text, known: near }) : doubt.remark}
          {near && (
            <button onClick={then(() => typeInto(table, [[...doubt.at, near]]))}>
              {t("near-yes", { known: near })}
            </button>
          )}
          <button onClick={onDone}>{near ? t("near-no", { typed: doubt.text }) : t("accept")}</button>
        </p>
      )}
      {(mark || unfit) && (
        <p class={unfit || mark?.isFault ? "fault" : "notice"}>
          <span>{unfit || (mark && <Worded parts={mark.message.message_parts} />)}</span>
        </p>
      )}
      <div class="row">
        {correction && entry !== undefined && (
          <>
            <span>
              {t("cell-corrected", {
                old: correction.filed || correction.old || t("blank"),
                when: shownTime(correction.at),
              })}
            </span>
            <Why table={table} correction={correction} />
            <button onClick={then(() => editTable(table, { edit: "take_back", entry }))}>{t("take-back")}</button>
          </>
        )}
        {row ? (
          <button
            onClick={then(() => editTable(table, { edit: "leave_out_row", row: at[0], is_out: !row.is_left_out }))}
          >
            {t(row.is_left_out ? "bring-line-back" : "leave-line-out", { line: String(row.line) })}
          </button>
        ) : (
          <span class="soft">{t("row-new-note")}</span>
        )}
      </div>
    </div>
  );
}
