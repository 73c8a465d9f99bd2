// A table as it was read, and what can be said about one of its rows.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { Place, Row } from "../../engine/library";
import { sheetAt } from "../../rules/cures";
import { isSameName, whole } from "../../rules/outline";
import { fullName, holdsResults, type UsedSheet } from "../../rules/tables";
import { t } from "../../words/words";
import { sheets, soughtCell } from "../../work/state";
import { plain } from "../../work/survey";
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
    soughtCell.value = null;
    task();
  };
  return (
    <Dialog title={t("row-title", { line })} onClose={onClose}>
      <SmallTable headings={headings} rows={[cells]} />
      <div class="row">
        {holdsResults(sheet) && (
          <button onClick={then(() => leaveOut(sheet, Number(line)))}>{t("leave-row-out")}</button>
        )}
        {row.row < HEADER_ROWS && (
          <button onClick={then(() => changeSheet(sheet, { keys: { ...sheet.keys, header: whole(Number(line)) } }))}>
            {t("row-is-header")}
          </button>
        )}
      </div>
      <p class="soft">{t("row-note")}</p>
    </Dialog>
  );
}

export function Preview({ sheet, place }: { sheet: UsedSheet; place?: Place }): VNode | null {
  const [table, [open, setOpen]] = [plain(sheet), useState<Row>()];
  const version = `${table.source.id} ${table.rules}`;
  const { value } = useAnswer(`${version} ${place?.line}`, async () => {
    const [look] = await ask("look", [table]);
    return {
      ...look,
      table,
      version,
      row: place?.line && !look.faults.length ? await ask("findRow", table, place.line) : undefined,
    };
  });
  if (!value?.columns.length) return null;
  const columns = value.columns.map(({ header, kind }): GridColumn => ({
    heading: header,
    kind,
    values: [],
    note: t(`kind-${kind}`),
  }));
  const column = value.columns.findIndex(({ header }) => isSameName(header, place?.column ?? "\n")) + 1;
  const fetch = async (start: number, most: number): Promise<{ count: number; rows: Row[] }> => ({
    count: value.count,
    rows: await ask("tableRows", value.table, start, most),
  });
  return (
    <>
      {place?.line && value.row === undefined && <p class="soft">{t("row-not-there")}</p>}
      <Grid
        label={fullName(sheet)}
        columns={[{ heading: t("row-number"), kind: "number", values: [] }, ...columns]}
        version={value.version}
        fetch={fetch}
        onOpen={setOpen}
        mark={value.row === undefined ? undefined : { row: value.row, column }}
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

export function CellDialog({ place }: { place: Place }): VNode | null {
  const sheet = sheetAt(sheets.value, place);
  return sheet ? (
    <Dialog title={fullName({ ...sheet, sheet: place.sheet })} isWide onClose={() => (soughtCell.value = null)}>
      <Preview sheet={{ ...sheet, sheet: sheet.sheet ?? place.sheet }} place={place} />
      <p class="soft">{t("cell-note")}</p>
    </Dialog>
  ) : null;
}
