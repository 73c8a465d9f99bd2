// A table of any length, of which only the rows in sight are elements.

import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Column, Row } from "../engine/types";
import type { Query } from "../worker/browse";
import { useAnswer } from "./answer";

const ROW = 36;
const HEAD = 52;
/** Browsers allow no element to be as tall as a million rows. Past this, a pixel of scrolling stands for several. */
const TALLEST = 8_000_000;
/** Rows are fetched in runs of this many, with a run to spare at each end. */
const RUN = 60;
const COLOURS = 8;

export interface GridColumn extends Omit<Column, "name"> {
  note?: string;
}

interface Props {
  label: string;
  columns: GridColumn[];
  /** Changes when the rows do; and `order`, when the reader should start at the top again. */
  version: string;
  order?: string;
  fetch: (start: number, count: number) => Promise<{ count: number; rows: Row[] }>;
  onCount?: (count: number) => void;
  onOpen?: (row: Row) => void;
  sort?: Query["sort"];
  onSort?: (sort: Query["sort"]) => void;
  mark?: { row: number; column: number };
}

/** A column that the rules do not use is text to them, whatever it holds. */
function holdsAmounts({ kind }: GridColumn, cells: string[]): boolean {
  return kind === "number" || kind === "time" || (kind === "text" && 2 * cells.filter((cell) => /^-?\d[\d.,:]*%?$/.test(cell)).length > cells.filter(Boolean).length);
}

const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);

function Cell({ column, text, isDropped }: { column: GridColumn; text: string; isDropped: boolean }): VNode {
  const tier = text ? column.values.indexOf(text) : -1;
  return isDropped ? <s>{text}</s> : tier >= 0 ? <b class={`t${tier % COLOURS}`}>{text}</b> : <bdi>{text}</bdi>;
}

export function Grid({ label, columns, version, order, fetch, onCount, onOpen, sort, onSort, mark }: Props): VNode {
  const [box, id] = [useRef<HTMLDivElement>(null), useId()];
  const [top, setTop] = useState(0);
  const [height, setHeight] = useState(600);
  const [active, setActive] = useState(0);
  const known = useRef(0);

  const [room, tall] = [height - HEAD, Math.min(known.current * ROW, TALLEST)];
  const scale = tall < TALLEST ? 1 : (known.current * ROW - room) / (tall - room);
  const first = Math.floor((top * scale) / ROW);
  const start = Math.max(0, Math.floor(first / RUN) - 1) * RUN;
  const { value } = useAnswer(`${version} ${order} ${start}`, async () => ({ start, columns, ...(await fetch(start, 3 * RUN + Math.ceil(screen.height / ROW))) }));
  const count = (known.current = value?.count ?? 0);
  // The headings change along with the cells, and not before them.
  const shown = value?.columns ?? columns;
  const rowAt = (at: number): Row | undefined => value?.rows[at - value.start];

  const onRight = useMemo(() => shown.map((column, at) => holdsAmounts(column, value?.rows.map(({ cells }) => cells[at]) ?? [])), [value]);
  const least = useMemo(() => shown.map(() => 0), [shown.map(({ heading }) => heading).join("\n")]);
  const widths = useMemo(
    () =>
      shown.map((column, at) => {
        const cells = Math.max(...(value?.rows.map(({ cells }) => widthOf(cells[at])) ?? []), 0) + (column.values.length ? 3 : 0);
        const heading = Math.max(...column.heading.split(" ").map(widthOf), column.note ? Math.min(column.heading.length, 20) : column.heading.length / 1.7, column.note?.length ?? 0);
        return (least[at] = Math.min(Math.max(least[at], Math.ceil(cells * (onRight[at] ? 1 : 1.08)), heading + 1), 36));
      }),
    [value],
  );

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(box.current?.clientHeight ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => void (value && onCount?.(count)), [value]);
  useLayoutEffect(() => {
    box.current?.scrollTo({ top: 0 });
    setActive(0);
  }, [order]);
  useEffect(() => void (mark && count && box.current?.scrollTo({ top: (mark.row * ROW - room / 2) / scale })), [mark?.row, tall]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const [row, page] = [rowAt(active), Math.floor(room / ROW)];
    if (!onOpen || event.target !== box.current) return;
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -count, End: count }[event.key];
    if (!move && event.key !== "Enter") return;
    event.preventDefault();
    if (!move) return row && onOpen(row);
    const next = Math.max(0, Math.min(count - 1, active + move));
    setActive(next);
    box.current?.scrollTo({ top: Math.min(Math.max(top * scale, (next + 1) * ROW - room), next * ROW) / scale });
  };

  const from = Math.max(0, first - 6);
  const lines = Array.from({ length: Math.max(0, Math.min(count, first + Math.ceil(room / ROW) + 6) - from) }, (_, at) => from + at);
  const template = widths.map((width, at) => `minmax(calc(${width}ch + 1.1rem), ${onRight[at] ? 0.2 : 1}fr)`).join(" ");
  return (
    <div ref={box} class={shown.at(-1)?.values.length && onOpen ? "grid pinned" : "grid"} role="grid" tabIndex={0} aria-label={label} aria-rowcount={count + 1}
      aria-activedescendant={onOpen && lines.includes(active) && rowAt(active) ? `${id}-${active}` : undefined}
      style={{ "--columns": template }} onScroll={(event) => setTop(event.currentTarget.scrollTop)} onKeyDown={onKeyDown}>
      <div class="head" role="row" aria-rowindex={1}>
        {shown.map((column, at) => {
          const own = sort?.column === at ? sort : null;
          return (
            <div key={at} role="columnheader" class={onRight[at] ? "right" : ""} aria-sort={own ? (own.isDown ? "descending" : "ascending") : undefined}>
              {onSort ? <button onClick={() => onSort(own?.isDown ? null : { column: at, isDown: Boolean(own) })}>{column.heading || "(no heading)"}</button> : column.heading}
              {column.note && <small>{column.note}</small>}
            </div>
          );
        })}
      </div>
      <div class="body" role="rowgroup" style={{ height: `${Math.min(count * ROW, TALLEST)}px` }}>
        {lines.map((at) => {
          const row = rowAt(at);
          const open = (): void => {
            setActive(at);
            if (row && getSelection()?.isCollapsed) onOpen?.(row);
          };
          return row && (
            <div key={at} id={`${id}-${at}`} role="row" aria-rowindex={at + 2} class={onOpen ? (at === active ? "opens active" : "opens") : ""}
              style={{ top: `${Math.round(top - top * scale + at * ROW)}px` }} onClick={open}>
              {shown.map((column, place) => (
                <div key={place} role="gridcell" title={row.cells[place].length > 30 ? row.cells[place] : undefined}
                  class={`${onRight[place] ? "right" : ""} ${mark?.row === at && (mark.column === place || mark.column < 1) ? "marked" : ""}`}>
                  <Cell column={column} text={row.cells[place]} isDropped={row.dropped.includes(place)} />
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
