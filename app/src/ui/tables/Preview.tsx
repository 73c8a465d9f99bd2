// A file's rows as they were read.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import type { Place, Row } from "../../engine/types";
import { take } from "../../work/intake";
import { soughtCell, work } from "../../work/state";
import { type Job, jobKey, type Source } from "../../work/work";
import type { Peek } from "../../worker/peek";
import { useAnswer } from "../answer";
import { Dialog, PickButton } from "../controls";
import { Grid, type GridColumn } from "../Grid";

export function Preview({ job, source, peek, mark }: { job: Job; source: Source; peek: Peek; mark?: { row: number; column: number } }): VNode {
  const own = peek.headers.map((heading, at) => ({ heading, kind: peek.kinds[at], values: [], note: peek.kinds[at] === "text" ? "text" : `${peek.kinds[at]}s` }));
  const columns: GridColumn[] = [{ heading: "Line", kind: "number", values: [] }, ...own];
  const fetch = async (start: number, count: number): Promise<{ count: number; rows: Row[] }> => ({ count: peek.count, rows: await ask("peekRows", job, source, start, count) });
  return <Grid label={source.name} columns={columns} version={jobKey(job)} fetch={fetch} mark={mark} />;
}

/** The cell that a message speaks of. */
export function CellDialog({ place }: { place: Place }): VNode | null {
  const job = work.value;
  const source = job.sources.find(({ name }) => name === place.file);
  const { value } = useAnswer(JSON.stringify(place), async () => source && { peek: await ask("peek", job, source), row: await ask("findRow", job, source, place) });
  if (!source) return null;
  const close = (): void => void (soughtCell.value = null);
  const column = (value?.peek.headers.indexOf(place.column ?? "") ?? -1) + 1;
  return (
    <Dialog title={[source.name, place.sheet, place.line && `line ${place.line}`].filter(Boolean).join(", ")} isWide onClose={close}>
      {value && value.row === undefined && place.line && <p>That line is not among the rows that were read. These are the ones that were.</p>}
      {value && <Preview job={job} source={source} peek={value.peek} mark={{ row: value.row ?? (place.line ? -1 : 0), column }} />}
      <p class="soft">To correct a cell, change it in your own file and save that. Your rule stays as it is.</p>
      <PickButton onPick={(files) => take(files, { inPlaceOf: source }).then(close)}>Bring the corrected file</PickButton>
    </Dialog>
  );
}
