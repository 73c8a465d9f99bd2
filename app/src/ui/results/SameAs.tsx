// For two spellings of one entrant that are too far apart for a notice.

import type { VNode } from "preact";

import { ownFault } from "../../engine/types";
import { appended, get, isAmong, isSameName, keyLike } from "../../rules/outline";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { knownAs } from "../../work/facts";
import { overview } from "../../work/run";
import { outline } from "../../work/state";
import { Box } from "../controls/Box";

export function SameAs({ entrant, onDone }: { entrant: string; onDone: () => void }): VNode | null {
  const column = overview.value?.gatherings
    .flatMap(({ each }) => (each.length === 1 ? (knownAs(each[0]) ?? []) : []))
    .find(({ values }) => !values.length || isAmong(values, entrant));
  if (!column || (column.isNew && !get(outline.value, ["unfold"]))) return null;
  const others = column.values.filter((own) => !isSameName(own, entrant));
  const take = (typed: string): void => {
    if (!typed.trim()) return;
    if (others.length && !isAmong(others, typed)) throw ownFault("other", t("same-as-unknown", { name: typed }));
    const path = ["input", "same", keyLike(get(outline.value, ["input", "same"]), column.name)];
    changeRules(appended(outline.value, path, [[typed.trim(), entrant]]));
    onDone();
  };
  return (
    <details>
      <summary>{t("same-as")}</summary>
      <Box
        name="same as"
        label={t("same-as-who")}
        placeholder={t("same-as-who")}
        value=""
        suggestions={others}
        onTake={take}
        waitsForEnd
      />
    </details>
  );
}
