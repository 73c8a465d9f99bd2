// Who gains and loses by a change of the tables. Both versions are put through the rule as it is now.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import type { Change } from "../../engine/library";
import { each, edited, get, outlineOf, set } from "../../rules/outline";
import { t } from "../../words/words";
import { beforeCorrection } from "../../work/state";
import { type Job, jobKey } from "../../work/work";
import { useAnswer } from "../answer";
import { RemoveButton, SmallTable } from "../controls/basic";

/** The earlier tables, with their own parts and joins, under the present rule. */
function underRule(before: Job, rules: string): Job {
  const [old, now] = [outlineOf(before.rules), outlineOf(rules)];
  const isAlike = each(old, ["join"]).length === each(now, ["join"]).length;
  const kept = [["read"], ["input", "merge"], ...(isAlike ? [] : [["join"]])];
  return {
    ...before,
    rules: edited(
      rules,
      kept.map((path) => set(path, get(old, path))),
    ),
  };
}

function Changed({ change: { column, before, after, change } }: { change: Change }): VNode {
  return (
    <span class={`change ${change}`}>
      {column}
      {t("colon")}
      <bdi>{before || "–"}</bdi> → <bdi>{after || "–"}</bdi>
    </span>
  );
}

export function Changes({ before, after }: { before: Job; after: Job }): VNode | null {
  const { value, isFresh } = useAnswer(jobKey(before) + jobKey(after), () =>
    ask("compare", underRule(before, after.rules), after),
  );
  if (!isFresh || !value) return null;
  const rows = value.entrants.map(([name, changes]) => [
    name,
    changes.map((change, at) => <Changed key={at} change={change} />),
  ]);
  return (
    <section class="question changes column tight" aria-label={t("changes-title")}>
      <div class="spread">
        <strong role="status">{t("changes-count", { count: value.count })}</strong>
        <RemoveButton label={t("close")} onClick={() => (beforeCorrection.value = null)} />
      </div>
      {rows.length > 0 && <SmallTable headings={[t("changes-who"), t("changes-what")]} rows={rows} />}
    </section>
  );
}
