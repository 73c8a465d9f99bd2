// Controls that make the first of some changes which leaves a rule that runs.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import type { Edit } from "../../engine/library";
import { t } from "../../words/words";
import { changeRules, firstThatRuns } from "../../work/editing";
import { attempt, work } from "../../work/state";
import { Check } from "./basic";

interface Props {
  candidates: () => Edit[][];
  /** Where the button shows only a sign. */
  label?: string;
  children: ComponentChildren;
}

function useTry(candidates: () => Edit[][]): { isBusy: boolean; start: () => unknown; refusal: VNode | false } {
  const [failedFor, setFailedFor] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const tryAll = async (): Promise<void> => {
    const { rules } = work.peek();
    setBusy(true);
    const edits = await firstThatRuns(candidates()).finally(() => setBusy(false));
    if (edits) changeRules(edits);
    else setFailedFor(rules);
  };
  const refusal = failedFor === work.value.rules && (
    <span class="soft" role="status">
      {" "}
      {t("try-failed")}
    </span>
  );
  return { isBusy, start: () => isBusy || attempt(tryAll), refusal };
}

export function Try({ candidates, label, children }: Props): VNode {
  const { isBusy, start, refusal } = useTry(candidates);
  return (
    <>
      <button class={label ? "sign" : "add"} aria-label={label} title={label} aria-busy={isBusy} onClick={start}>
        {children}
      </button>
      {refusal}
    </>
  );
}

/** The candidates are for the other state. */
export function TryCheck({ checked, candidates, children }: Props & { checked: boolean }): VNode {
  const { isBusy, start, refusal } = useTry(candidates);
  return (
    <span aria-busy={isBusy}>
      <Check checked={checked !== isBusy} onChange={start}>
        {children}
      </Check>
      {refusal}
    </span>
  );
}
