// Adding, renaming and leaving out a column; and adding a table for a further race.

import type { VNode } from "preact";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";

import { numbered } from "../../../generated/engine";
import { blankOf } from "../../rules/blank";
import { holdsResults } from "../../rules/tables";
import { t } from "../../words/words";
import { addColumn, editTable, nextHeader } from "../../work/correcting";
import type { Open } from "../../work/editor";
import { takeFurther } from "../../work/intake";
import { attempt, sheets, work } from "../../work/state";
import { addTypedTable } from "../../work/typed";
import { FileButton } from "../controls/basic";
import { Asking } from "./Asking";

/** What a table is one of, while a further one is being asked about. */
export const furtherTable = signal<string | null>(null);

interface Props {
  table: Open;
  onClose: () => void;
}

export function ColumnDialog({ table, column, onClose }: Props & { column: number }): VNode {
  const { columns } = table.form;
  const leaveOut = (): void => {
    onClose();
    attempt(() => editTable(table, { edit: "leave_out_column", column }));
  };
  const rename = (header: string): void => editTable(table, { edit: "rename_column", column, header });
  return (
    <Asking
      title={t("column-change")}
      label={t("column-header")}
      value={columns[column]?.header ?? ""}
      action={t("column-rename")}
      onTake={rename}
      onClose={onClose}
    >
      {() =>
        columns.length > 1 && (
          <button class="danger" onClick={leaveOut}>
            {t("column-leave-out")}
          </button>
        )
      }
    </Asking>
  );
}

function AddColumnDialog({ table, onClose }: Props): VNode {
  const { columns } = table.form;
  const all = holdsResults(table.sheet) ? blankOf(work.value.rules) : undefined;
  const spare = [...(all?.form.columns.map((column) => ({ column, about: "" })) ?? []), ...(all?.spare ?? [])].filter(
    ({ column }) => !column.is_many && columns.every(({ key }) => key !== column.key),
  );
  const add = (header: string): void => {
    const key = spare.find(({ column }) => column.header.toLowerCase() === header.toLowerCase())?.column.key;
    addColumn(table, header, key, !key && table.sheet.isUsed);
  };
  return (
    <Asking
      title={t("add-column")}
      label={t("column-header")}
      value=""
      action={t("add")}
      onTake={add}
      onClose={onClose}
    >
      {() => (
        <>
          {spare.length > 0 && <h3>{t("columns-spare")}</h3>}
          <div class="choices">
            {spare.map(({ column: { header, key }, about }) => (
              <button
                key={key}
                class="choice"
                onClick={() => (onClose(), attempt(() => addColumn(table, header, key)))}
              >
                <strong>{header}</strong>
                <span>{about}</span>
              </button>
            ))}
          </div>
        </>
      )}
    </Asking>
  );
}

export function AddColumn({ table }: { table: Open }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="add" onClick={() => setOpen(true)}>
        {t("add-column")}
      </button>
      {isOpen && <AddColumnDialog table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Nothing unless the rule counts any number of columns. */
export function AddRound({
  table,
  look = "add",
  onAdded,
}: {
  table: Open;
  look?: string;
  onAdded?: (header: string) => void;
}): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const key = holdsResults(table.sheet) && table.form.columns.find(({ is_many }) => is_many)?.key;
  if (!key) return null;
  const [title, add] = [
    t("add-further", { sort: key }),
    (header: string): void => {
      addColumn(table, header, key);
      // Nothing behind the window can take the focus until that has closed.
      setTimeout(() => onAdded?.(header));
    },
  ];
  return (
    <>
      <button class={look} onClick={() => setOpen(true)}>
        {title}
      </button>
      {isOpen && (
        <Asking
          title={title}
          label={t("its-name")}
          value={nextHeader(table, key)}
          action={t("add")}
          onTake={add}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function FurtherTable({ sort }: { sort: string }): VNode {
  const close = (): void => void (furtherTable.value = null);
  const usual = numbered(sort, sheets.value.filter(holdsResults).length + 1);
  return (
    <Asking
      title={t("add-further", { sort })}
      label={t("its-name")}
      value={usual}
      action={t("type-it-in")}
      onTake={addTypedTable}
      onClose={close}
    >
      {(name) => (
        <FileButton kind="one" onPick={(files) => (close(), takeFurther(files, name === usual ? "" : name))}>
          {t("further-file")}
        </FileButton>
      )}
    </Asking>
  );
}

export function AddTable({ look }: { look?: string }): VNode | null {
  const sort = blankOf(work.value.rules).form.each_table;
  return sort ? (
    <button class={look} onClick={() => (furtherTable.value = sort)}>
      {t("add-further", { sort })}
    </button>
  ) : null;
}
