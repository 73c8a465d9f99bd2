// One entrant's reasons, in full.

import { Fragment, type VNode } from "preact";

import { ask } from "../../engine/client";
import type { Reason } from "../../engine/types";
import type { Job } from "../../work/work";
import { useAnswer } from "../answer";
import { Dialog, SmallTable } from "../controls";
import { Messages } from "../Messages";

function Working({ reason, isTold }: { reason: Reason; isTold: boolean }): VNode | null {
  const { outcome, decided, text, tiers, tables = [] } = reason;
  const rest = isTold && text === decided ? "" : text;
  return rest || tiers.length || tables.length ? (
    <>
      <dt>{outcome}</dt>
      <dd>
        {tiers.map(({ tier, verdict, text }, at) => <p key={at}><strong>{tier || "None"}: {verdict === "awarded" ? "yes" : "no"}.</strong> {text}</p>)}
        <p>{rest}</p>
        {tables.map(({ caption, headings, rows, note }, at) => (
          <Fragment key={at}><p>{caption}</p><SmallTable headings={headings} rows={rows} /><p>{note}</p></Fragment>
        ))}
      </dd>
    </>
  ) : null;
}

export function Reasons({ job, view, row, onClose }: { job: Job; view: number; row: number; onClose: () => void }): VNode | null {
  const { value, faults } = useAnswer(`${view} ${row}`, () => ask("explain", job, view, row));
  if (!value) return faults ? <Dialog title="Reasons" onClose={onClose}><Messages messages={faults.faults} look="fault" /></Dialog> : null;
  const { entrant, reasons, leading } = value;
  return (
    <Dialog title={entrant} onClose={onClose}>
      {!reasons.length && <p>This rule works nothing out for this row.</p>}
      {leading.flatMap((column) => reasons.find((reason) => reason.column === column) ?? []).map(({ column, outcome, decided }) => (
        <p key={column} class="verdict"><strong>{outcome}</strong>{decided}</p>
      ))}
      <details>
        <summary>How this was worked out</summary>
        <dl>{reasons.map((reason) => <Working key={reason.column} reason={reason} isTold={leading.includes(reason.column)} />)}</dl>
      </details>
    </Dialog>
  );
}
