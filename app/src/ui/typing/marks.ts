// The faults and the open checks that lie at a cell or a row.

import type { Message } from "../../engine/types";
import { isSameName } from "../../rules/outline";
import { idOf } from "../../rules/tables";
import { openNotices } from "../../work/checks";
import { type Open, tableAt } from "../../work/editor";
import { report } from "../../work/run";

export interface Mark {
  message: Message;
  isFault: boolean;
  /** -1 where it is about the whole row. */
  column: number;
}

/** By line. */
export function marksOf({ key, form }: Open): Map<number, Mark[]> {
  const [faults, marks] = [report.value?.faults?.faults, new Map<number, Mark[]>()];
  for (const message of faults ?? openNotices.value) {
    for (const place of message.places) {
      const sheet = place.line && !place.span ? tableAt(place) : undefined;
      if (!place.line || !sheet || idOf(sheet) !== key) continue;
      const column = form.columns.findIndex(({ header }) => place.column !== null && isSameName(header, place.column));
      marks.set(place.line, [...(marks.get(place.line) ?? []), { message, isFault: Boolean(faults), column }]);
    }
  }
  return marks;
}
