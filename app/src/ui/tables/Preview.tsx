// A table as it was read, and what can be said about one of its rows.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { Row } from "../../engine/library";
import { whole } from "../../rules/outline";
import { fullName, holdsResults, type UsedSheet } from "../../rules/tables";
import { t } from "../../words/words";
import { soughtCell } from "../../work/state";
import { plain } from "../../work/survey";
import { versionOf } from "../../work/work";
import { useAnswer } from "../answer";
import { SmallTable } from "../controls/basic";
import { Dialog } from "../controls/Dialog";
import { Grid, type GridColumn } from "../Grid";
import { leaveOut } from "./leaving";
import { changeSheet } from "./parts";

/** A header is sought among so many rows. */
const HEADER_ROWS = 45;

function RowDialog({
  sheet,
  headings,
  row,
  onClose,
}: {
  sheet: UsedSheet;
  headings: string[];
  row: Row;
  onClose: () => void;
}): VNode {
  const [line, ...cells] = row.cells;
  const then = (task: () => unknown) => (): void => {
    onClose();
    task();
  };
  return (
    <Dialog title={t("row-title", { line })} onClose={onClose}>
      <SmallTable headings={headings} rows={[cells]} />
      <div class="row">
        <button
          class="primary"
          onClick={then(
            () =>
              (soughtCell.value = {
                file: sheet.source.name,
                sheet: sheet.sheet,
                line: Number(line),
                column: null,
                span: null,
              }),
          )}
        >
          {t("row-correct")}
        </button>
        {holdsResults(sheet) && (
          <button onClick={then(() => leaveOut(sheet, Number(line)))}>{t("leave-row-out")}</button>
        )}
        {row.row < HEADER_ROWS && !sheet.source.isTyped && (
          <button onClick={then(() => changeSheet(sheet, { keys: { ...sheet.keys, header: whole(Number(line)) } }))}>
            {t("row-is-header")}
          </button>
        )}
      </div>
      <p class="soft">{t("row-note")}</p>
    </Dialog>
  );
}

export function Preview({ sheet }: { sheet: UsedSheet }): VNode | null {
  const [table, [open, setOpen]] = [plain(sheet), useState<Row>()];
  const version = `${versionOf(table.source)} ${table.rules}`;
  const { value } = useAnswer(version, async () => ({ ...(await ask("look", [table]))[0], table, version }));
  if (!value?.columns.length) return null;
  const columns = value.columns.map(({ header, kind }): GridColumn => ({
    heading: header,
    kind,
    values: [],
    note: t(`kind-${kind}`),
  }));
  const fetch = async (start: number, most: number): Promise<{ count: number; rows: Row[] }> => ({
    count: value.count,
    rows: await ask("tableRows", value.table, start, most),
  });
  return (
    <>
      <Grid
        label={fullName(sheet)}
        columns={[{ heading: t("row-number"), kind: "number", values: [] }, ...columns]}
        version={value.version}
        fetch={fetch}
        onOpen={setOpen}
      />
      {open && (
        <RowDialog
          sheet={sheet}
          headings={columns.map(({ heading }) => heading)}
          row={open}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
