// Which rows of a long table are in sight. Only those are elements.

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The heights of a row and of the headings. They are in results.css too. */
export const ROW = 36;
export const HEAD = 52;
/** Browsers allow no element to be as tall as a million rows. Past this, a pixel of scrolling stands for several. */
const TALLEST = 8_000_000;
const SPARE_ROWS = 6;

export const heightOf = (count: number): number => Math.min(count * ROW, TALLEST);

export interface Sight {
  width: number;

  first: number;
  /** How many rows fit. */
  page: number;
  /** Those in sight, and a few on each side. */
  lines: (count: number) => number[];
  topOf: (row: number) => number;
  /** Scrolls no further than it must. */
  reveal: (row: number) => void;

  onScroll: () => void;
}

export function useSight(box: RefObject<HTMLElement | null>, count: number): Sight {
  const [top, setTop] = useState(0);
  const [[width, outer], setSize] = useState([800, 600]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setSize([box.current?.clientWidth ?? 0, box.current?.clientHeight ?? 0]));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const [room, height] = [outer - HEAD, heightOf(count)];
  const scale = height < TALLEST ? 1 : (count * ROW - room) / (height - room);
  const first = Math.floor((top * scale) / ROW);
  const [from, to] = [Math.max(0, first - SPARE_ROWS), first + Math.ceil(room / ROW) + SPARE_ROWS];
  const onScroll = (): void => setTop(box.current?.scrollTop ?? 0);
  const scrollTo = (pixel: number): void => {
    box.current?.scrollTo({ top: pixel / scale });
    onScroll();
  };
  return {
    ...{ width, first, onScroll },
    page: Math.floor(room / ROW),
    lines: (count) => Array.from({ length: Math.max(0, Math.min(count, to) - from) }, (_, at) => from + at),
    topOf: (row) => Math.round(top - top * scale + row * ROW),
    reveal: (row) =>
      scrollTo(Math.min(Math.max((box.current?.scrollTop ?? 0) * scale, (row + 1) * ROW - room), row * ROW)),
  };
}
