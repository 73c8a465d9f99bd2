// The record of every change to a table.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { Logged } from "../../engine/library";
import { fullName, nameOf, type UsedSheet } from "../../rules/tables";
import { t } from "../../words/words";
import { editTable } from "../../work/correcting";
import { editables, editor, type Open } from "../../work/editor";
import { correctionsOf, isOfSheet } from "../../work/log";
import { attempt, work } from "../../work/state";
import { plain } from "../../work/survey";
import { jobOf } from "../../work/work";
import type { Edited } from "../../worker/corrections";
import { Check, download } from "../controls/basic";
import { shownTime } from "../shown";
import { fileName } from "../WorkMenu";
import { Why } from "./CellBar";

const MOST_SHOWN = 100;

const edited = (sheet: UsedSheet): Edited => ({ ...plain(sheet), sheet: sheet.sheet });

async function saveForJury(): Promise<void> {
  const tables = editables.peek().filter(({ source, sheet }) => correctionsOf(source).some(isOfSheet(sheet)));
  download(
    await ask(
      "jurySheet",
      jobOf(work.peek()),
      tables.map((own) => [fullName(own), edited(own)]),
    ),
    `${fileName()} (${t("view-log")}).xlsx`,
  );
}

export function SaveCorrected({ table: { sheet }, look }: { table: Open; look?: string }): VNode {
  const save = async (): Promise<void> =>
    download(
      await ask("correctedWorkbook", jobOf(work.peek()), edited(sheet)),
      `${nameOf(sheet)} (${t("corrected")}).xlsx`,
    );
  return (
    <button class={look} onClick={() => attempt(save)}>
      {t("save-corrected")}
    </button>
  );
}

export function History({ table }: { table: Open }): VNode {
  const [[withNew, setWithNew], [most, setMost]] = [useState(false), useState(MOST_SHOWN)];
  const all: Logged[] = JSON.parse(editor().history(table.key, withNew, most + 1));
  const log = correctionsOf(table.sheet.source).filter(isOfSheet(table.sheet.sheet));
  const line = ({ entry, what, holds, entrant, column, old, new: typed, at }: Logged): VNode => (
    <li key={entry} class="card spread">
      <div>
        <strong>
          <bdi>{[entrant, column].filter(Boolean).join(" · ")}</bdi>
        </strong>{" "}
        {log[entry].action === "set" && (
          <span>
            <bdi>{old || t("blank")}</bdi> → <bdi>{typed || t("blank")}</bdi>
          </span>
        )}
        <small>
          {what} · {shownTime(at)}
        </small>
      </div>
      <div class="row">
        <Why table={table} correction={log[entry]} />
        {holds && (
          <button onClick={() => attempt(() => editTable(table, { edit: "take_back", entry }))}>
            {t("take-back")}
          </button>
        )}
      </div>
    </li>
  );
  return (
    <div class="column">
      <div class="row">
        <button disabled={work.value.sources.every(({ log }) => !log?.length)} onClick={() => attempt(saveForJury)}>
          {t("save-log")}
        </button>
        <SaveCorrected table={table} />
      </div>
      <Check checked={withNew} onChange={setWithNew}>
        {t("log-with-new")}
      </Check>
      {all.length ? (
        <ul class="column tight plain log">{all.slice(0, most).map(line)}</ul>
      ) : (
        <p class="soft">{t("log-empty")}</p>
      )}
      {all.length > most && (
        <button class="link" onClick={() => setMost(most + MOST_SHOWN)}>
          {t("log-earlier")}
        </button>
      )}
    </div>
  );
}
