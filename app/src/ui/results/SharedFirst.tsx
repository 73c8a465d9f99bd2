// A tie for first place, where the rule has no prize that would make a check of it.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import { get } from "../../rules/outline";
import { some, t } from "../../words/words";
import { isQuick, result } from "../../work/run";
import { outline } from "../../work/state";
import { useAnswer } from "../answer";
import { TieCard } from "./TieCard";

export function SharedFirst(): VNode | null {
  const shown = result.value;
  const isSought = shown?.views[0]?.count && isQuick.peek() && !get(outline.value, ["award"]);
  const { value: tie, isFresh } = useAnswer(shown?.key ?? "", async () =>
    isSought ? (await ask("explain", shown.job, 0, 0)).ties[0] : undefined,
  );
  return tie && isFresh ? (
    <details>
      <summary>{t("shared-first", { names: some(tie.names) })}</summary>
      <TieCard tie={tie} />
    </details>
  ) : null;
}
