// What stands between the results and handing them out: faults, ties, and notices that may change who wins.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { ColumnFacts, Edit } from "../../engine/library";
import { mayChangeWhoWins, type Message } from "../../engine/types";
import { cured, matched, matchPath } from "../../rules/cures";
import { named, parsed, printed } from "../../rules/formula";
import { get, pairs, set, textOf, textsAt } from "../../rules/outline";
import { t } from "../../words/words";
import { accept, acceptUncounted, factsOf, openCount, openNotices, uncounted } from "../../work/checks";
import { changeRules } from "../../work/editing";
import { go } from "../../work/route";
import { key, overview, report, result } from "../../work/run";
import { change, outline, untaken, work } from "../../work/state";
import { dropUntaken } from "../controls/Box";
import { Messages } from "../Messages";
import { Worded } from "../Worded";
import { TieCard } from "./TieCard";

/** So many are on show at once. The next come as these are dealt with. */
const MOST_OPEN = 3;
/** The screen for the tables says these. */
const TOLD_ELSEWHERE = ["chosen_sheet", "stacked", "above_header"];

export function Faults(): VNode {
  const done = report.value;
  const { faults = [], omitted = 0 } = done?.faults ?? {};
  const ties = faults.flatMap((fault) => (fault.tie ? [{ ...fault, tie: fault.tie }] : []));
  // A cure changes the rules by what the fault said of them, so it must not be used on newer ones.
  const isOld = done?.key !== key.value;
  const others = faults.filter(({ tie }) => !tie);
  return (
    <div class="problems" role="alert" aria-busy={isOld} onClickCapture={(event) => isOld && event.stopPropagation()}>
      {[...untaken.value]
        .filter(([, { faults }]) => faults)
        .map(([name, { label, text }]) => (
          <p key={name} class="fault">
            {t("untaken", { label, text })}{" "}
            <button class="link" onClick={() => dropUntaken(name)}>
              {t("untaken-drop")}
            </button>
          </p>
        ))}
      {ties.slice(0, MOST_OPEN).map(({ tie, message_parts }) => (
        <TieCard key={JSON.stringify(tie)} tie={tie}>
          <p>
            <Worded parts={message_parts} />
          </p>
        </TieCard>
      ))}
      <Messages
        messages={others.slice(0, MOST_OPEN)}
        omitted={omitted + Math.max(0, others.length - MOST_OPEN)}
        look="fault"
      />
    </div>
  );
}

/** Adds a column to the role, or else to the sum, that has the other results. */
function counting({ header }: ColumnFacts): Edit[] | undefined {
  const [root, columns] = [outline.value, overview.value?.columns ?? []];
  const role = columns.find((own) => own.role)?.role;
  if (role)
    return matched(root, role, [...columns.filter((own) => own.role === role).map((own) => own.header), header]);
  // Columns that are turned into rows show no role, but `[match]` may list them.
  for (const [name] of pairs(get(root, ["expects"])).filter(([, own]) => get(own, ["many"]) === true)) {
    const listed = textsAt(root, matchPath(root, name));
    if (listed.length) return matched(root, name, [...listed, header]);
  }
  for (const [name, text] of pairs(get(root, ["columns"]))) {
    const formula = parsed(textOf(text));
    const isAcross = formula?.kind === "call" && /^(sum|mean)/.test(formula.function) && !formula.within;
    if (isAcross) return [set(["columns", name], printed({ ...formula, parts: [...formula.parts, named(header)] }))];
  }
}

function Uncounted({ column }: { column: ColumnFacts }): VNode {
  const edits = counting(column);
  return (
    <div class="notice" data-code="uncounted">
      <p>{t("uncounted", { column: column.header })}</p>
      <div class="row">
        {edits ? (
          <button onClick={() => changeRules(edits)}>{t("uncounted-count")}</button>
        ) : (
          <button onClick={() => go("steps")}>{t("questions-to-steps")}</button>
        )}
        <button onClick={() => acceptUncounted(column.header)}>{t("uncounted-leave")}</button>
      </div>
    </div>
  );
}

export function OpenChecks(): VNode | null {
  const [isAll, setAll] = useState(false);
  const all = openNotices.value;
  if (!openCount.value || report.value?.faults) return null;
  const card = (notice: Message): VNode => {
    const fine = (id: string): VNode => <button onClick={() => accept([notice])}>{t(id)}</button>;
    return notice.tie ? (
      <TieCard key={factsOf(notice)} tie={notice.tie} actions={fine("tie-as-rule")}>
        <p>
          <Worded parts={notice.message_parts} />
        </p>
      </TieCard>
    ) : (
      <Messages
        key={JSON.stringify(notice.phrase)}
        messages={[notice]}
        look="notice"
        actions={() =>
          !["similar_names", "changed_cell"].includes(notice.code) || !notice.fixes.length ? fine("accept") : null
        }
      />
    );
  };
  const isOld = result.value?.key !== key.value;
  const pairsOfNames = all.filter(({ code, fixes }) => code === "similar_names" && fixes.length > 0);
  const takeAsSame = (): void =>
    change({
      rules: pairsOfNames.reduce((rules, { fixes }) => cured(rules, [], fixes[0])?.() ?? rules, work.value.rules),
    });
  return (
    <section
      class="checks column tight"
      aria-label={t("checks-title", { count: openCount.value })}
      aria-busy={isOld}
      onClickCapture={(event) => isOld && event.stopPropagation()}
    >
      <h3>{t("checks-title", { count: openCount.value })}</h3>
      {uncounted.value.map((column) => (
        <Uncounted key={column.name} column={column} />
      ))}
      {(isAll ? all : all.slice(0, MOST_OPEN)).map(card)}
      {all.length > MOST_OPEN && (
        <div class="row">
          <button class="link" aria-expanded={isAll} onClick={() => setAll(!isAll)}>
            {isAll ? t("less") : t("checks-all", { count: all.length })}
          </button>
          {isAll && pairsOfNames.length > 1 && (
            <button onClick={takeAsSame}>{t("same-all", { count: pairsOfNames.length })}</button>
          )}
          {isAll && <button onClick={() => accept(all)}>{t("accept-all")}</button>}
        </div>
      )}
    </section>
  );
}

/** Those that are for information, and those that have been accepted. */
export function OtherNotices(): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const all =
    result.value?.notices.filter(
      (own) => !openNotices.value.includes(own) && (mayChangeWhoWins(own) || !TOLD_ELSEWHERE.includes(own.code)),
    ) ?? [];
  return all.length && !report.value?.faults ? (
    <details class="notices" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("notes-title", { count: all.length })}</summary>
      {isOpen && <Messages messages={all} look="note" />}
    </details>
  ) : null;
}
