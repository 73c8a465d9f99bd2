// Entering and correcting results, in three views, beside the standings.

import type { VNode } from "preact";

import type { Place } from "../../engine/library";
import { isSameName } from "../../rules/outline";
import { fullName, holdsResults, idOf, type UsedSheet } from "../../rules/tables";
import { t } from "../../words/words";
import { board } from "../../work/board";
import { openCount } from "../../work/checks";
import {
  allOpened,
  chosenTable,
  editables,
  editor,
  faultsOf,
  inHand,
  opened,
  rowsOf,
  tableAt,
} from "../../work/editor";
import { go, goToHandout, screen, TYPING_SCREENS } from "../../work/route";
import { isCurrent, report, result } from "../../work/run";
import { soughtCell } from "../../work/state";
import { namesEntrant } from "../../work/typed";
import { Tabs } from "../controls/basic";
import { Dialog } from "../controls/Dialog";
import { Pick } from "../controls/Pick";
import { Messages } from "../Messages";
import { Faults } from "../results/Checks";
import { Lists } from "../results/Results";
import { Filed } from "../WorkMenu";
import { Cells } from "./Cells";
import { AddColumn, AddRound, AddTable } from "./Columns";
import { Entering } from "./Entering";
import { History, SaveCorrected } from "./History";

function Unread({ sheet }: { sheet?: UsedSheet }): VNode {
  const faults = sheet && faultsOf(sheet);
  return faults ? (
    <Messages messages={faults.faults} look="fault" />
  ) : (
    <p class="soft" aria-busy="true">
      {t("busy-reading")}
    </p>
  );
}

function Standings(): VNode {
  const tables = allOpened().filter(({ sheet }) => holdsResults(sheet));
  const isEmpty = tables.length === editables.value.filter(holdsResults).length && tables.every(({ rows }) => !rows);
  return (
    <section class="column outcome beside" aria-label={t("standings")} data-current={isCurrent.value || isEmpty}>
      <div class="spread">
        <div class="row">
          <h2>{t("standings")}</h2>
          {board.value.place === "nowhere" && (
            <button class="link" onClick={() => goToHandout("board")}>
              {t("board-link")}
            </button>
          )}
          {result.value && !isCurrent.value && !isEmpty && <span class="stale">{t("stale")}</span>}
        </div>
        {openCount.value > 0 && !report.value?.faults && !isEmpty && (
          <button class="link" onClick={() => go("results")}>
            {t("checks-later", { count: openCount.value })}
          </button>
        )}
      </div>
      {isEmpty ? <p class="soft">{t("standings-empty")}</p> : <Faults />}
      {!isEmpty && <Lists />}
    </section>
  );
}

export function Typing(): VNode {
  const [sheet, all] = [inHand.value, editables.value];
  const table = opened(sheet);
  const tables = all.map((own) => ({
    label: fullName(own),
    isChosen: own === sheet,
    act: () => (chosenTable.value = idOf(own)),
  }));
  return (
    <div class={`split for-${screen.value}`}>
      <section class="column tight" aria-label={t("stop-enter")}>
        <h1 class="unseen">{t("stop-enter")}</h1>
        <Tabs
          label={t("stop-enter")}
          names={TYPING_SCREENS.map((view) => t(`view-${view}`))}
          chosen={TYPING_SCREENS.indexOf(screen.value)}
          onChange={(at) => go(TYPING_SCREENS[at])}
        />
        <div class="row tools-row">
          {sheet && (all.length > 1 || table?.form.each_table) && (
            <Pick label={t("which-table")} choices={() => tables}>
              {t("which-table")}
              {t("colon")}
              {fullName(sheet)}
            </Pick>
          )}
          {table?.form.each_table && <AddTable look="add" />}
          {table && screen.value === "cells" && (
            <>
              <AddRound table={table} />
              <AddColumn table={table} />
              <SaveCorrected table={table} look="more" />
            </>
          )}
        </div>
        {!table ? (
          <Unread sheet={sheet} />
        ) : screen.value === "log" ? (
          <History table={table} />
        ) : screen.value === "cells" ? (
          <Cells key={table.key} table={table} />
        ) : (
          <Entering key={table.key} table={table} />
        )}
        <Filed />
      </section>
      <Standings />
    </div>
  );
}

/** Where a message leads: to its cell, which can be mended there. */
export function CellDialog({ place }: { place: Place }): VNode | null {
  const sheet = tableAt(place);
  const table = opened(sheet);
  if (!sheet) return null;
  const row = table && place.line ? editor().row_on(table.key, place.line) : 0;
  const [columns, cells] = [table?.form.columns ?? [], table ? rowsOf(table, row ?? 0, 1)[0]?.cells : undefined];
  // A message about a whole row is most often about what it lacks.
  const lacking = columns.findIndex((own, at) => namesEntrant(own) && cells?.[at].text === "");
  const column = columns.findIndex(({ header, part }, at) =>
    place.column !== null ? isSameName(header, place.column) : lacking >= 0 ? at === lacking : part === "result",
  );
  const close = (): void => void (soughtCell.value = null);
  return (
    <Dialog title={fullName(sheet)} isWide onClose={close}>
      <p class="soft">
        {t(row === undefined ? "row-not-there" : sheet.source.isTyped ? "cell-note-typed" : "cell-note")}
      </p>
      {table ? <Cells table={table} start={[row ?? 0, Math.max(0, column)]} /> : <Unread sheet={sheet} />}
      <button class="primary" onClick={close}>
        {t("done")}
      </button>
    </Dialog>
  );
}
