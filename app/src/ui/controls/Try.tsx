// A button that makes the first of some changes which leaves a rule that runs.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import type { Edit } from "../../engine/library";
import { t } from "../../words/words";
import { changeRules, firstThatRuns } from "../../work/editing";
import { attempt, work } from "../../work/state";

interface Props {
  candidates: () => Edit[][];
  /** Where the button shows only a sign. */
  label?: string;
  children: ComponentChildren;
}

export function Try({ candidates, label, children }: Props): VNode {
  const [failedFor, setFailedFor] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const tryAll = async (): Promise<void> => {
    const { rules } = work.peek();
    setBusy(true);
    const edits = await firstThatRuns(candidates()).finally(() => setBusy(false));
    if (edits) changeRules(edits);
    else setFailedFor(rules);
  };
  return (
    <>
      <button
        class={label ? "sign" : "add"}
        aria-label={label}
        title={label}
        aria-busy={isBusy}
        onClick={() => isBusy || attempt(tryAll)}
      >
        {children}
      </button>
      {failedFor === work.value.rules && (
        <span class="soft" role="status">
          {" "}
          {t("try-failed")}
        </span>
      )}
    </>
  );
}
