// One entrant's reasons, in full.

import { Fragment, type VNode } from "preact";

import { ask } from "../../engine/client";
import type { Reason } from "../../engine/library";
import { t } from "../../words/words";
import { labelOf } from "../../work/facts";
import type { Job } from "../../work/work";
import { useAnswer } from "../answer";
import { SmallTable } from "../controls/basic";
import { Dialog } from "../controls/Dialog";
import { Messages } from "../Messages";
import { SameAs } from "./SameAs";
import { TieCard } from "./TieCard";

function Working({ reason, isTold }: { reason: Reason; isTold: boolean }): VNode | null {
  const { outcome, decided, text, tiers, tables = [] } = reason;
  const rest = isTold && text === decided ? "" : text;
  return rest || tiers.length || tables.length ? (
    <>
      <dt>{outcome}</dt>
      <dd>
        {tiers.map(({ tier, verdict, text }, at) => (
          <p key={at}>
            <strong>{t(verdict === "awarded" ? "tier-got" : "tier-missed", { tier: tier || t("none") })}</strong> {text}
          </p>
        ))}
        <p>{rest}</p>
        {tables.map(({ caption, headings, rows, note }, at) => (
          <Fragment key={at}>
            <p>{caption}</p>
            <SmallTable headings={headings} rows={rows} />
            <p>{note}</p>
          </Fragment>
        ))}
      </dd>
    </>
  ) : null;
}

export function Reasons({
  job,
  view,
  row,
  onClose,
}: {
  job: Job;
  view: number;
  row: number;
  onClose: () => void;
}): VNode | null {
  const { value, faults } = useAnswer(`${view} ${row}`, () => ask("explain", job, view, row));
  if (!value)
    return faults ? (
      <Dialog title={t("reasons")} onClose={onClose}>
        <Messages messages={faults.faults} look="fault" />
      </Dialog>
    ) : null;
  const { entrant, reasons, leading, ties } = value;
  return (
    <Dialog title={entrant} onClose={onClose}>
      {!reasons.length && <p>{t("reasons-none")}</p>}
      {leading
        .flatMap((column) => reasons.find((reason) => reason.column === column) ?? [])
        .map(({ column, outcome, decided }) => (
          <p key={column} class="verdict">
            <strong>{outcome}</strong>
            {decided}
          </p>
        ))}
      {ties.map((tie) => (
        <details key={tie.rank}>
          <summary>{t("tie-decide", { rank: labelOf(tie.rank) })}</summary>
          <TieCard tie={tie} onDecided={onClose} />
        </details>
      ))}
      <details>
        <summary>{t("reasons-working")}</summary>
        <dl>
          {reasons.map((reason) => (
            <Working key={reason.column} reason={reason} isTold={leading.includes(reason.column)} />
          ))}
        </dl>
      </details>
      <SameAs entrant={entrant} onDone={onClose} />
    </Dialog>
  );
}
