// A table to type into, as in a spreadsheet. One real input lies over the chosen cell and keeps the focus, since an input
// method would lose its first letter to one that is made only when typing starts.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { SheetRow } from "../../engine/library";
import { fullName } from "../../rules/tables";
import { t } from "../../words/words";
import { typeInto } from "../../work/correcting";
import { considered, type Open, reopened, rowsOf } from "../../work/editor";
import { attempt } from "../../work/state";
import { heightOf, useSight } from "../scrolling";
import { widthOf } from "../shown";
import { CellBar, type Doubt } from "./CellBar";
import { copied, fill, paste } from "./clipboard";
import { ColumnDialog } from "./Columns";
import { isComposing } from "./keys";
import { marksOf } from "./marks";
import { cornersOf, isBlock, just, moved, type Selection, type Spot } from "./selection";

/** In pixels: the column of the rows' numbers, about one digit, and the padding of a cell. */
const GUTTER = 52;
const DIGIT = 9;
const PADDING = 22;
const MEASURED_ROWS = 100;

/** A name takes no more than its share of a narrow screen, since it stays in sight. */
function widthsOf(table: Open, room: number): number[] {
  const rows = rowsOf(table, 0, MEASURED_ROWS);
  return table.form.columns.map(({ header, part }, at) => {
    const longest = Math.max(
      ...rows.map(({ cells }) => widthOf(cells[at].text)),
      widthOf(header),
      part === "name" ? 14 : 7,
    );
    return Math.min(Math.min(longest, 30) * DIGIT + PADDING, Math.max(100, (room - GUTTER) * 0.45));
  });
}

export function Cells({ table, start }: { table: Open; start?: Spot }): VNode {
  const [box, input] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const [chosen, setChosen] = useState(just(start ?? [0, 0]));
  const [doubt, setDoubt] = useState<Doubt>();
  const [openColumn, setOpenColumn] = useState<number>();
  /** Whether something has been typed into the cell, and whether the arrows then move within its text. */
  const editing = useRef({ isChanged: false, isInside: false });

  const { columns } = table.form;
  // The row after the last is where a new one is typed.
  const last: Spot = [table.rows, columns.length - 1];
  const within = ([row, column]: Spot): Spot => [Math.min(row, last[0]), Math.min(column, last[1])];
  const selection = { ...chosen, at: within(chosen.at), end: within(chosen.end) };
  const [row, column] = selection.at;
  const sight = useSight(box, table.rows + 1);
  const widths = useMemo(() => widthsOf(table, sight.width), [table.key, table.version, sight.width]);
  const lefts = widths.map((_, at) => widths.slice(0, at).reduce((sum, width) => sum + width, GUTTER));
  const [lines, marks, [own]] = [sight.lines(table.rows + 1), marksOf(table), rowsOf(table, row, 1) as SheetRow[] | []];
  const rows = rowsOf(table, lines[0] ?? 0, lines.length);
  const text = own?.cells[column].text ?? "";

  const reset = (): void => {
    editing.current = { isChanged: false, isInside: false };
    if (!input.current) return;
    input.current.value = text;
    if (document.activeElement === input.current) input.current.select();
  };
  /** Gives the table as it then is. */
  const commit = (): Open => {
    const typed = input.current?.value ?? "";
    if (!editing.current.isChanged) return table;
    editing.current = { isChanged: false, isInside: false };
    attempt(() => {
      const found = considered(table, row, column, typed);
      typeInto(table, [[row, column, found.text]]);
      setDoubt(found.near || found.remark ? { ...found, at: [row, column] } : undefined);
    });
    return reopened(table);
  };
  const choose = (next: Selection): void => {
    setChosen(next);
    sight.reveal(next.end[0]);
    const [left, width, scroller] = [lefts[next.end[1]], widths[next.end[1]], box.current];
    const isNameHeld = next.end[1] > 0 && columns[0].part === "name";
    const covered = isNameHeld ? lefts[1] : GUTTER;
    scroller?.scrollTo({
      left: Math.min(Math.max(scroller.scrollLeft, left + width - scroller.clientWidth), left - covered),
    });
  };
  const focus = (): void => input.current?.focus({ preventScroll: true });
  const latest = useRef(commit);
  latest.current = commit;
  useLayoutEffect(() => void (editing.current.isChanged || reset()), [chosen, table.key, table.version]);
  useLayoutEffect(() => {
    if (start || matchMedia("(pointer: fine)").matches) setTimeout(focus);
    return () => void latest.current();
  }, []);
  useLayoutEffect(() => void (start && choose(selection)), [sight.page]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { isChanged, isInside } = editing.current;
    const isCommand = event.ctrlKey || event.metaKey;
    if (isComposing(event) || event.altKey) return;
    if ((event.key === "Escape" && (isChanged || isInside)) || (isCommand && event.key === "z" && isChanged)) {
      event.stopPropagation();
      reset();
    } else if (event.key === "Escape" && !start) {
      box.current?.nextElementSibling?.querySelector("button")?.focus();
    } else if (event.key === "F2") {
      editing.current.isInside = true;
      input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
    } else if (["Delete", "Backspace"].includes(event.key) && !isChanged && !isInside) {
      attempt(() => fill(table, selection, ""));
    } else if (isCommand && event.key === "a" && !isChanged && !isInside) {
      setChosen({ at: [0, 0], end: [Math.max(0, table.rows - 1), last[1]] });
    } else {
      const staysInside = isInside && ["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key);
      if (staysInside || !moved(selection, event, [last[0] + 1, last[1]], sight.page)) return;
      const next = moved(selection, event, [commit().rows, last[1]], sight.page);
      if (!next) return;
      choose(next);
    }
    event.preventDefault();
  };
  const onCopy = (event: ClipboardEvent): void => {
    if (editing.current.isChanged || editing.current.isInside) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", copied(table, selection));
    if (event.type === "cut") attempt(() => fill(table, selection, ""));
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(pasted.trim()) && (editing.current.isChanged || editing.current.isInside)) return;
    event.preventDefault();
    editing.current = { isChanged: false, isInside: false };
    attempt(() => setChosen({ ...paste(table, selection, pasted) }));
  };
  const onPress = (event: MouseEvent, at: Spot): void => {
    event.preventDefault();
    commit();
    focus();
    choose(event.shiftKey ? { at: selection.at, end: at } : just(at));
  };

  const [top, bottom, left, right] = cornersOf(selection);
  const line = (at: number): VNode => {
    const shown = rows[at - lines[0]] as SheetRow | undefined;
    const marked = marks.get(shown?.line ?? 0) ?? [];
    const tone = (column: number): string => {
      const mark = marked.find((own) => own.column === column);
      return shown?.cells[column]?.fits === false || mark?.isFault ? "unfit" : mark ? "doubted" : "";
    };
    return (
      <div
        key={at}
        role="row"
        aria-rowindex={at + 2}
        class={shown?.is_left_out ? "left-out" : ""}
        style={{ top: `${sight.topOf(at)}px` }}
      >
        <div role="rowheader" class={`gutter ${tone(-1)}`} onMouseDown={(event) => onPress(event, [at, 0])}>
          {shown?.line ?? "+"}
        </div>
        {columns.map(({ holds_amounts, part }, place) => {
          const isChosen = top <= at && at <= bottom && left <= place && place <= right;
          const isCorrected = typeof shown?.cells[place].entry === "number";
          return (
            <div
              key={place}
              role="gridcell"
              aria-selected={isChosen && isBlock(selection)}
              class={`${holds_amounts ? "right" : ""} ${!place && part === "name" ? "held" : ""} ${tone(place)} ${isCorrected ? "corrected" : ""}`}
              onMouseDown={(event) => onPress(event, [at, place])}
              onMouseEnter={({ buttons }) => buttons === 1 && setChosen({ at: selection.at, end: [at, place] })}
            >
              <bdi>{shown?.cells[place].text}</bdi>
            </div>
          );
        })}
      </div>
    );
  };
  const name = own?.cells[columns.findIndex(({ part }) => part === "name")]?.text;
  const isUnfit =
    own?.cells[column].fits === false ||
    marks.get(own?.line ?? 0)?.some((mark) => mark.isFault && mark.column === column);
  return (
    <div class="column tight cells">
      <div
        ref={box}
        class="grid sheet"
        onScroll={sight.onScroll}
        style={{ "--columns": [GUTTER, ...widths].map((width) => `${width}px`).join(" ") }}
      >
        <div role="grid" aria-label={fullName(table.sheet)} aria-rowcount={table.rows + 2}>
          <div class="head" role="row" aria-rowindex={1}>
            <div role="columnheader" class="gutter">
              {t("row-number")}
            </div>
            {columns.map(({ header, holds_amounts, part }, at) => (
              <div
                key={at}
                role="columnheader"
                class={`${holds_amounts ? "right" : ""} ${!at && part === "name" ? "held" : ""}`}
              >
                <button title={t("column-change")} onClick={() => setOpenColumn(at)}>
                  {header || t("no-heading")}
                </button>
              </div>
            ))}
          </div>
          <div class="body" role="rowgroup" style={{ height: `${heightOf(table.rows + 1)}px` }}>
            {lines.map(line)}
          </div>
        </div>
        <input
          ref={input}
          class={`${columns[column].holds_amounts ? "right" : ""} ${!column && columns[0].part === "name" ? "over-held" : ""} ${isUnfit ? "unfit" : ""}`}
          {...{ autocomplete: "off", spellcheck: false, dir: "auto", enterkeyhint: "next" }}
          aria-label={t("cell-label", {
            column: columns[column].header,
            row: name || String(own?.line ?? t("row-new")),
          })}
          placeholder={own ? undefined : t("row-new")}
          style={{ top: `${sight.topOf(row)}px`, left: `${lefts[column]}px`, width: `${widths[column]}px` }}
          onInput={() => (editing.current.isChanged = true)}
          onFocus={({ currentTarget }) => editing.current.isChanged || currentTarget.select()}
          onBlur={commit}
          onDblClick={() => (editing.current.isInside = true)}
          onMouseDown={(event) =>
            event.detail < 2 && !editing.current.isChanged && !editing.current.isInside && onPress(event, selection.at)
          }
          {...{ onKeyDown, onCopy, onPaste, onCut: onCopy }}
        />
      </div>
      <CellBar
        {...{
          table,
          doubt,
          at: selection.at,
          row: own,
          marks: marks.get(own?.line ?? 0) ?? [],
          onDone: () => (setDoubt(undefined), focus()),
        }}
      />
      {openColumn !== undefined && (
        <ColumnDialog table={table} column={openColumn} onClose={() => setOpenColumn(undefined)} />
      )}
    </div>
  );
}
