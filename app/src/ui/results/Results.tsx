// The results, beside the rule or by themselves, and whatever stands in their way.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { mayChangeWhoWins } from "../../engine/types";
import { get, textOf } from "../../rules/outline";
import { counted } from "../../words";
import { isCurrent, key, report, result } from "../../work/run";
import { beforeCorrection, outline, step } from "../../work/state";
import type { Job } from "../../work/work";
import { useAnswer } from "../answer";
import { Tabs } from "../controls";
import { Messages } from "../Messages";
import { Changes } from "./Changes";
import { List } from "./List";
import { TieChoice } from "./TieChoice";

/** The first step shows these. */
const TOLD_ELSEWHERE = ["chosen_sheet", "stacked", "above_header"];

export function Problems(): VNode | null {
  const done = report.value;
  if (!done?.faults) return null;
  const { faults, omitted } = done.faults;
  // A cure changes the rules by what the fault said of them, so it must not be used on newer ones.
  return (
    <div class="problems" role="alert" inert={done.key !== key.value}>
      {faults[0].code === "tie" ? <TieChoice job={done.job} fault={faults[0]} /> : <Messages messages={faults} omitted={omitted} look="fault" />}
    </div>
  );
}

function Charts({ job, version }: { job: Job; version: string }): VNode {
  const { value, faults } = useAnswer(version, () => ask("charts", job));
  if (faults) return <Messages messages={faults.faults} look="fault" />;
  // The library has escaped every text in it.
  return value?.trim() === "" ? <p class="soft">This rule has no cut-offs, and nothing to chart.</p> : <div class="charts" tabIndex={0} dangerouslySetInnerHTML={{ __html: value ?? "" }} />;
}

export function Results({ isAlone }: { isAlone?: boolean }): VNode {
  const [tab, setTab] = useState(0);
  const [shown, Heading] = [result.value, isAlone ? ("h1" as const) : ("h2" as const)];
  const at = Math.min(tab, shown?.views.length ?? 0);
  // The library has put those that may change who wins first.
  const notices = shown?.notices.filter(({ code }) => !TOLD_ELSEWHERE.includes(code)) ?? [];
  const weighty = notices.filter(mayChangeWhoWins).length;
  return (
    <section class="column outcome" aria-label="Results" data-current={isCurrent.value}>
      <div class="spread">
        <div class="row">
          <Heading dir="auto">{(isAlone && textOf(get(outline.value, ["title"]))) || "Results"}</Heading>
          {shown && !isCurrent.value && <span class="stale">Out of date</span>}
        </div>
        <button class="primary" disabled={!isCurrent.value} onClick={() => (step.value = "handout")}>Next: hand out</button>
      </div>
      <Problems />
      {shown && isCurrent.value && beforeCorrection.value && <Changes before={beforeCorrection.value} after={shown.job} />}
      {shown && report.value?.faults?.faults[0].code !== "tie" && (
        <div class="column shown">
          {notices.length > 0 && !report.value?.faults && (
            <details class="notices" inert={!isCurrent.value}>
              <summary>{counted(notices.length, "thing")} to check{weighty > 0 && <>: <strong>{weighty} may change who wins</strong></>}</summary>
              <Messages messages={notices} look="notice" />
            </details>
          )}
          <Tabs label="Lists" names={[...shown.views.map(({ name }) => name), "Cut-offs"]} chosen={at} onChange={setTab} />
          {at < shown.views.length ? <List key={at} job={shown.job} version={shown.key} at={at} view={shown.views[at]} /> : <Charts job={shown.job} version={shown.key} />}
        </div>
      )}
    </section>
  );
}
