// The very file that others will get.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import { ask } from "../../engine/client";
import { textAt } from "../../rules/outline";
import { language, t } from "../../words/words";
import { openCount } from "../../work/checks";
import { key, result } from "../../work/run";
import { attempt, outline, work } from "../../work/state";
import { jobOf } from "../../work/work";
import type { Wanted } from "../../worker/handouts";
import { useAnswer } from "../answer";
import { download } from "../controls/basic";
import { Messages } from "../Messages";
import { fileName } from "../WorkMenu";
import { isSafe } from "./Layout";
import { Paper } from "./Paper";

/** A page of more rows would hold the screen up while it is laid out, and so would more sheets of certificates. */
const MOST_ROWS = 3000;
const MOST_SHEETS = 40;

/** A second language's file must not take the place of the first's. */
function languageMark(): string {
  const own = textAt(outline.value, ["language"]) || "en";
  return own === language.value ? "" : ` (${own})`;
}

export const save = (wanted: Wanted, ending: string): Promise<void> =>
  attempt(async () => download(await ask("write", jobOf(work.value), wanted), fileName() + languageMark() + ending));

export function HandoutNotices({ format }: { format: string }): VNode {
  const shown = result.value;
  const { value: notices = [] } = useAnswer(`${key.value} ${isSafe.value}`, () =>
    isSafe.peek() && shown && shown.rows < 20_000 ? ask("handoutNotices", shown.job, format) : [],
  );
  return <Messages messages={notices.filter(({ code }) => code !== "personal_column")} look="note" />;
}

export function Proof({ wanted, list }: { wanted: Wanted; list?: string }): VNode {
  const isTooLong = wanted.format === "html" && (result.value?.rows ?? 0) > MOST_ROWS;
  const last = useRef<{ page: string; sheets: number }>(undefined);
  const { value, faults, isFresh } = useAnswer(
    JSON.stringify([key.value, isSafe.value, isTooLong, wanted]),
    async () => {
      if (isSafe.peek())
        last.current = isTooLong ? undefined : await ask("preview", jobOf(work.peek()), wanted, MOST_SHEETS);
      return last.current;
    },
  );
  const isCut = (value?.sheets ?? 0) > MOST_SHEETS;
  const showList = (shown: Document): void =>
    [...shown.querySelectorAll<HTMLElement>("nav a")]
      .slice(1)
      .find((tab) => tab.textContent === list)
      ?.click();
  const hasNone = faults?.faults[0].code === "bad_option" && !wanted.background;
  if (openCount.value) return <p class="soft">{t("proof-waits")}</p>;
  return (
    <Paper
      title={t("proof-title")}
      page={value?.page}
      isCurrent={isSafe.value && isFresh}
      isPartial={isCut}
      act={showList}
      actKey={list}
    >
      {hasNone ? (
        <p class="question">{t("certificates-none")}</p>
      ) : (
        <Messages messages={faults?.faults ?? []} look="fault" />
      )}
      {isTooLong && <p class="question">{t("proof-too-long")}</p>}
      {isCut && <p class="question">{t("proof-cut", { most: MOST_SHEETS, count: value?.sheets ?? 0 })}</p>}
    </Paper>
  );
}
