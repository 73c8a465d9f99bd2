// The last entry. It is shown as taken only once the browser's store has it.

import type { VNode } from "preact";

import { t } from "../../words/words";
import { key, report } from "../../work/run";
import { storage } from "../../work/storage";

export interface Last {
  /** Of the table just after it. */
  version: string;
  words: string;
  remark?: string;
  row: number;
  /** The header that was being entered, if just one was. */
  header?: string;
}

export function Taken({ last, onChange }: { last?: Last; onChange: (last: Last) => void }): VNode {
  const state = storage.value === "kept" || storage.value === "saving" ? storage.value : "lost";
  const isHeldUp = report.value?.key === key.value && report.value.faults;
  return (
    <div class="taken" role="status" data-taken={last && state}>
      {last && (
        <p class={state === "lost" ? "fault row" : last.remark ? "notice row" : "row"}>
          <span>
            <bdi>{t(`taken-${state}`, { entry: last.words })}</bdi>{" "}
            {last.remark && <span class="remark">{last.remark}</span>}{" "}
            {isHeldUp && <span class="wrong">{t("taken-held-up")}</span>}
          </span>
          <button class="link" onClick={() => onChange(last)}>
            {t("taken-change")}
          </button>
        </p>
      )}
    </div>
  );
}
