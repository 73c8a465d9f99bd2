// On every screen: each result that was typed and left.

import type { VNode } from "preact";

import { t } from "../../words/words";
import { chosenTable } from "../../work/editor";
import { go } from "../../work/route";
import { work } from "../../work/state";
import { type Draft, draftInSight, drafts, dropDraft, soughtDraft } from "./drafts";

export function Unfinished(): VNode {
  const left = drafts.value.filter((own) => own.work === work.value.id && own.id !== draftInSight.value);
  const finish = (draft: Draft): void => {
    [chosenTable.value, soughtDraft.value] = [draft.table, draft];
    go("enter");
  };
  return (
    <>
      {left.map((draft) => (
        <p key={draft.id} class="notice row unfinished" role="alert">
          <bdi>
            {t("draft-left", { entry: draft.label + t("colon") + draft.texts.filter(Boolean).join(t("comma")) })}
          </bdi>
          <button onClick={() => finish(draft)}>{t("draft-finish")}</button>
          <button class="link" onClick={() => dropDraft(draft.id)}>
            {t("draft-drop")}
          </button>
        </p>
      ))}
    </>
  );
}
