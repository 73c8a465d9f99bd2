// A table of any length, of which only the rows in sight are elements.

import { huesOf } from "made:hues";
import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Column, Row } from "../engine/library";
import { t } from "../words/words";
import type { Query } from "../worker/browse";
import { useAnswer } from "./answer";
import { heightOf, ROW, useSight } from "./scrolling";
import { rounded, widthOf } from "./shown";

/** Rows are fetched in runs of this many, with a run to spare at each end. */
const RUN = 60;
const COLOURS = 8;
/** In pixels. On so narrow a screen a long name is cut, to leave room for the total. */
const NARROW = 480;
/** About how wide a digit is, and the padding of a cell. */
const DIGIT = 8.6;
const PADDING = 18;

export interface GridColumn extends Omit<Column, "name"> {
  note?: string;
  /** Whether it names the entrant, holds what decides, or has the place that earns a medal. */
  part?: "name" | "total" | "place";
  /** For a column of groups, its values. Each gets a colour. */
  groups?: string[];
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
}

/** A column that the rules do not use is text to them, whatever it holds. */
function holdsAmounts({ kind }: GridColumn, cells: string[]): boolean {
  return (
    kind === "number" ||
    kind === "rank" ||
    kind === "time" ||
    (kind === "text" && 2 * cells.filter((cell) => /^-?\d[\d.,:]*%?$/.test(cell)).length > cells.filter(Boolean).length)
  );
}

function Cell({ column, text, isDropped }: { column: GridColumn; text: string; isDropped: boolean }): VNode {
  const tier = text ? column.values.indexOf(text) : -1;
  if (isDropped) return <s>{rounded(text)}</s>;
  if (tier >= 0) return <b class={`t${tier % COLOURS}`}>{text}</b>;
  if (column.part === "place" && /^[123]$/.test(text)) return <b class={`medal t${Number(text) - 1}`}>{text}</b>;
  if (column.groups && text)
    return (
      <bdi class="group" style={{ "--hue": huesOf(column.groups)(text) }}>
        {text}
      </bdi>
    );
  return <bdi>{column.note ? text : rounded(text)}</bdi>;
}

export function Grid({ label, columns, version, order, fetch, onCount, onOpen, sort, onSort }: Props): VNode {
  const [box, id] = [useRef<HTMLDivElement>(null), useId()];

  const [active, setActive] = useState(0);
  const known = useRef(0);

  const sight = useSight(box, known.current);
  const { width, first, page } = sight;
  const start = Math.max(0, Math.floor(first / RUN) - 1) * RUN;
  const { value, isFresh } = useAnswer(`${version} ${order} ${start}`, async () => ({
    start,
    columns,
    ...(await fetch(start, 3 * RUN + Math.ceil(screen.height / ROW))),
  }));
  const count = (known.current = value?.count ?? 0);
  // The headings change along with the cells, and not before them.
  const shown = isFresh || !value ? columns : value.columns;
  const rowAt = (at: number): Row | undefined => value?.rows[at - value.start];

  const onRight = useMemo(
    () => shown.map((column, at) => holdsAmounts(column, value?.rows.map(({ cells }) => cells[at]) ?? [])),
    [value],
  );
  const least = useMemo(() => shown.map(() => 0), [shown.map(({ heading }) => heading).join("\n")]);
  const widths = useMemo(
    () =>
      shown.map((column, at) => {
        const cells =
          Math.max(
            ...(value?.rows.map(({ cells }) => widthOf(column.note ? cells[at] : rounded(cells[at]))) ?? []),
            0,
          ) + (column.values.length || column.groups ? 2 : 0);
        const heading = Math.max(
          ...column.heading.split(" ").map(widthOf),
          column.note ? Math.min(column.heading.length, 20) : column.heading.length / 1.7,
          column.note?.length ?? 0,
        );
        return (least[at] = Math.min(
          Math.max(
            least[at],
            Math.ceil(cells * (onRight[at] ? 1 : 1.08)),
            heading + 1,
            column.part === "place" ? 3 : 0,
          ),
          column.part === "name" && width < NARROW ? 15 : 36,
        ));
      }),
    [value, width < NARROW],
  );

  useEffect(() => void (value && onCount?.(count)), [value]);
  useLayoutEffect(() => {
    box.current?.scrollTo({ top: 0 });
    setActive(0);
  }, [order]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rowAt(active);
    if (!onOpen || event.target !== box.current) return;
    const move = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -count, End: count }[event.key];
    if (!move && event.key !== "Enter") return;
    event.preventDefault();
    if (!move) return row && onOpen(row);
    const next = Math.max(0, Math.min(count - 1, active + move));
    setActive(next);
    sight.reveal(next);
  };

  const lines = sight.lines(count);
  // Where not all columns fit, those that everybody looks for come first.
  const isCut = widths.reduce((sum, own) => sum + own * DIGIT + PADDING, 0) > width;
  const turn = (at: number): number =>
    isCut ? ({ place: 0, name: 1, total: 2 }[shown[at].part as string] ?? (shown[at].values.length ? 3 : 4)) : 0;
  const placed = shown.map((_, at) => at).sort((a, b) => turn(a) - turn(b));
  const template = placed.map((at) => `minmax(calc(${widths[at]}ch + 1.1rem), ${onRight[at] ? 0.2 : 1}fr)`).join(" ");
  const look = (at: number): string => `${onRight[at] ? "right" : ""} ${shown[at].part ?? ""}`;
  return (
    <div
      ref={box}
      class="grid"
      role="grid"
      aria-busy={!isFresh}
      tabIndex={0}
      aria-label={label}
      aria-rowcount={count + 1}
      aria-activedescendant={onOpen && lines.includes(active) && rowAt(active) ? `${id}-${active}` : undefined}
      style={{ "--columns": template }}
      onScroll={sight.onScroll}
      onKeyDown={onKeyDown}
    >
      <div class="head" role="row" aria-rowindex={1}>
        {placed.map((at) => {
          const column = shown[at];
          const own = sort?.column === at ? sort : null;
          return (
            <div
              key={at}
              role="columnheader"
              class={look(at)}
              aria-sort={own ? (own.isDown ? "descending" : "ascending") : undefined}
            >
              {onSort ? (
                <button onClick={() => onSort(own?.isDown ? null : { column: at, isDown: Boolean(own) })}>
                  {column.heading || t("no-heading")}
                </button>
              ) : (
                column.heading || t("no-heading")
              )}
              {column.note && <small>{column.note}</small>}
            </div>
          );
        })}
      </div>
      <div class="body" role="rowgroup" style={{ height: `${heightOf(count)}px` }}>
        {lines.map((at) => {
          const row = rowAt(at);
          const open = (): void => {
            setActive(at);
            if (row && getSelection()?.isCollapsed) onOpen?.(row);
          };
          return (
            row && (
              <div
                key={at}
                id={`${id}-${at}`}
                role="row"
                aria-rowindex={at + 2}
                class={onOpen ? (at === active ? "opens active" : "opens") : ""}
                style={{ top: `${sight.topOf(at)}px` }}
                onClick={open}
              >
                {placed.map((place) => (
                  <div
                    key={place}
                    role="gridcell"
                    title={row.cells[place].length > 11 ? row.cells[place] : undefined}
                    class={look(place)}
                  >
                    <Cell column={shown[place]} text={row.cells[place]} isDropped={row.dropped.includes(place)} />
                  </div>
                ))}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
