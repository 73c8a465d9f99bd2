// The results, beside the rule or by themselves.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { textAt } from "../../rules/outline";
import { t } from "../../words/words";
import { go } from "../../work/route";
import { isCurrent, report, result } from "../../work/run";
import { beforeCorrection, isProposed, outline } from "../../work/state";
import type { Job } from "../../work/work";
import { useAnswer } from "../answer";
import { Tabs } from "../controls/basic";
import { Messages } from "../Messages";
import { AddTable } from "../typing/Columns";
import { Changes } from "./Changes";
import { Faults, OpenChecks, OtherNotices } from "./Checks";
import { List } from "./List";
import { SharedFirst } from "./SharedFirst";

function Charts({ job, version }: { job: Job; version: string }): VNode {
  const { value, faults } = useAnswer(version, () => ask("charts", job));
  if (faults) return <Messages messages={faults.faults} look="fault" />;
  // The library has escaped every text in it.
  return value?.trim() === "" ? (
    <p class="soft">{t("no-cutoffs")}</p>
  ) : (
    <div class="charts" tabIndex={0} dangerouslySetInnerHTML={{ __html: value ?? "" }} />
  );
}

export function Lists(): VNode | null {
  const [[tab, setTab], shown] = [useState(0), result.value];
  if (!shown || report.value?.faults?.faults.some(({ tie }) => tie)) return null;
  const at = Math.min(tab, shown.views.length);
  return (
    <div class="column shown">
      <Tabs
        label={t("lists")}
        names={[...shown.views.map(({ name }) => name), t("cutoffs")]}
        chosen={at}
        onChange={setTab}
      />
      {at < shown.views.length ? (
        <List key={at} job={shown.job} version={shown.key} at={at} view={shown.views[at]} />
      ) : (
        <Charts job={shown.job} version={shown.key} />
      )}
    </div>
  );
}

export function Results({ isBeside }: { isBeside?: boolean }): VNode {
  const [shown, Heading] = [result.value, isBeside ? ("h2" as const) : ("h1" as const)];

  const handOut = (): void => {
    isProposed.value = false;
    go("handout");
  };
  return (
    <section
      class={isBeside ? "column outcome beside" : "column outcome"}
      aria-label={t("results")}
      data-current={isCurrent.value}
    >
      <div class="spread">
        <div class="row">
          <Heading dir="auto">{(!isBeside && textAt(outline.value, ["title"])) || t("results")}</Heading>
          {shown && !isCurrent.value && <span class="stale">{t("stale")}</span>}
        </div>
        <div class="row">
          {!isBeside && <AddTable />}
          <button class={isProposed.value ? "" : "primary"} onClick={handOut}>
            {t("next-handout")}
          </button>
        </div>
      </div>
      <Faults />
      {shown && isCurrent.value && beforeCorrection.value && (
        <Changes before={beforeCorrection.value} after={shown.job} />
      )}
      <OpenChecks />
      {isCurrent.value && <SharedFirst />}
      <Lists />
      <OtherNotices />
    </section>
  );
}
