// The chosen cells of a table, and where each key takes them.

export type Spot = [row: number, column: number];

export interface Selection {
  /** The cell that is typed into. */
  at: Spot;
  /** The far corner of a block. */
  end: Spot;
  /** Where a run of Tabs began. Enter goes back to that column. */
  home?: number;
}

export const just = (at: Spot): Selection => ({ at, end: at });

export const isBlock = ({ at, end }: Selection): boolean => at[0] !== end[0] || at[1] !== end[1];

/** The first and the last row, and the same for the columns. */
export const cornersOf = ({ at, end }: Selection): [number, number, number, number] => [
  Math.min(at[0], end[0]),
  Math.max(at[0], end[0]),
  Math.min(at[1], end[1]),
  Math.max(at[1], end[1]),
];

export function spotsOf(selection: Selection): Spot[] {
  const [top, bottom, left, right] = cornersOf(selection);
  const span = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, at) => from + at);
  return span(top, bottom).flatMap((row) => span(left, right).map((column): Spot => [row, column]));
}

/** `last` is the last cell, and `page` how many rows are in sight. Nothing for a key that does not move. */
export function moved(selection: Selection, event: KeyboardEvent, last: Spot, page: number): Selection | undefined {
  const within = ([row, column]: Spot): Spot => [
    Math.max(0, Math.min(last[0], row)),
    Math.max(0, Math.min(last[1], column)),
  ];
  const [[row, column], back] = [selection.at, event.shiftKey ? -1 : 1];
  if (event.key === "Enter") return just(within([row + back, selection.home ?? column]));
  if (event.key === "Tab") {
    const [next, width] = [row * (last[1] + 1) + column + back, last[1] + 1];
    const at: Spot = [Math.floor(next / width), next % width];
    // Past either end, Tab leaves the table.
    return next < 0 || at[0] > last[0]
      ? undefined
      : { ...just(at), home: at[0] === row ? (selection.home ?? column) : undefined };
  }
  const far = event.ctrlKey || event.metaKey ? Infinity : 1;
  const steps: Record<string, Spot> = {
    ArrowUp: [-far, 0],
    ArrowDown: [far, 0],
    ArrowLeft: [0, -far],
    ArrowRight: [0, far],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [far > 1 ? -far : 0, -Infinity],
    End: [far > 1 ? far : 0, Infinity],
  };
  const [step, from] = [steps[event.key], event.shiftKey ? selection.end : selection.at];
  const to = step && within([from[0] + step[0], from[1] + step[1]]);
  return to && (event.shiftKey ? { at: selection.at, end: to } : just(to));
}
