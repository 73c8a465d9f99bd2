// One tie, and the ways in which a person can decide it. The decision touches no other tie.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

import type { Tie } from "../../engine/library";
import { decided, type Ruling } from "../../rules/decisions";
import { some, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { outline, work } from "../../work/state";

/** More entrants than this are too many to put in an order by hand. */
const MOST_ORDERED = 30;
const REASONS = ["why-play-off", "why-jury", "why-toss"];

function Ordering({ tie, onDecide }: { tie: Tie; onDecide: (ruling: Ruling) => void }): VNode {
  const [order, setOrder] = useState<number[]>([]);
  const [why, setWhy] = useState(t(REASONS[0]));
  const [id, box] = [useId(), useRef<HTMLDivElement>(null)];
  // The button that was pressed has gone, and the next takes the focus.
  useEffect(() => box.current?.querySelector("button")?.focus(), [order]);
  const left = tie.names.map((_, at) => at).filter((at) => !order.includes(at));
  const pick = (at: number): void =>
    setOrder(left.length === 2 ? [...order, at, ...left.filter((own) => own !== at)] : [...order, at]);
  return (
    <div ref={box} class="column tight">
      {order.length > 0 && (
        <ol>
          {order.map((at) => (
            <li key={at}>
              <bdi>{tie.names[at]}</bdi>
            </li>
          ))}
        </ol>
      )}
      {left.length > 0 ? (
        <div class="row" role="group" aria-label={t("tie-who-next", { done: order.length })}>
          <span>{t("tie-who-next", { done: order.length })}</span>
          {left.map((at) => (
            <button key={at} onClick={() => pick(at)}>
              <bdi>{tie.names[at]}</bdi>
            </button>
          ))}
        </div>
      ) : (
        <>
          <label class="row">
            {t("tie-why")}
            <input
              type="text"
              dir="auto"
              list={id}
              value={why}
              onInput={({ currentTarget }) => setWhy(currentTarget.value)}
            />
          </label>
          <datalist id={id}>
            {REASONS.map((own) => (
              <option key={own} value={t(own)} />
            ))}
          </datalist>
          <p class="soft">
            {t("tie-will-read", {
              loser: tie.names[order[1]],
              winner: tie.names[order[0]],
              why: why.trim() || t("why-organiser"),
            })}
          </p>
          <div class="row">
            <button class="primary" onClick={() => onDecide({ order, why })}>
              {t("tie-record")}
            </button>
            <button onClick={() => setOrder([])}>{t("tie-start-again")}</button>
          </div>
        </>
      )}
    </div>
  );
}

export function TieCard({
  tie,
  onDecided,
  children,
  actions,
}: {
  tie: Tie;
  onDecided?: () => void;
  children?: ComponentChildren;
  actions?: ComponentChildren;
}): VNode {
  const [isOrdering, setOrdering] = useState(false);
  const decide = (ruling: Ruling): void => {
    changeRules(decided(outline.peek(), tie, ruling));
    onDecided?.();
  };
  return (
    <div class="question column tight" data-code="tie">
      <strong>{t("tie-title", { names: some(tie.names, 8) })}</strong>
      {children}
      {isOrdering && <Ordering tie={tie} onDecide={decide} />}
      <div class="row">
        {!isOrdering && tie.names.length <= MOST_ORDERED && (
          <button onClick={() => setOrdering(true)}>{t("tie-order")}</button>
        )}
        {tie.may_share && <button onClick={() => decide({ share: true })}>{t("tie-share")}</button>}
        <button onClick={() => decide({ lots: work.peek().seed })}>{t("tie-lots")}</button>
        {actions}
      </div>
    </div>
  );
}
