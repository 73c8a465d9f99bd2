// The rule in its three views, beside the results that it gives.

import { effect, signal } from "@preact/signals";
import type { VNode } from "preact";

import { t } from "../words/words";
import { go, type Screen, screen } from "../work/route";
import { isProposed, outline } from "../work/state";
import { Tabs } from "./controls/basic";
import { Editor } from "./Editor";
import { Proposal } from "./questions/Proposal";
import { Questions } from "./questions/Questions";
import { Results } from "./results/Results";
import { Steps } from "./steps/Steps";
import { saveRules } from "./WorkMenu";

const VIEWS: Screen[] = ["questions", "steps", "text"];

export const lastRuleView = signal<Screen>("questions");
effect(() => void (VIEWS.includes(screen.value) && (lastRuleView.value = screen.value)));

export function Rule(): VNode {
  const View = { questions: Questions, steps: Steps }[screen.value as string] ?? Editor;
  return (
    <div class={`split for-${screen.value}`}>
      <section class="column" aria-label={t("stop-rule")}>
        {isProposed.value ? (
          <Proposal />
        ) : (
          <>
            <h1 class="unseen">{t("stop-rule")}</h1>
            <h2 class="unseen">{t(`view-${screen.value}`)}</h2>
            <Tabs
              label={t("views")}
              names={VIEWS.map((view) => t(`view-${view}`))}
              chosen={VIEWS.indexOf(screen.value)}
              onChange={(at) => go(VIEWS[at])}
            />
            {!outline.value && <p class="soft">{t("mend-text-first")}</p>}
            <View />
            {View === Editor && (
              <button class="link" onClick={saveRules}>
                {t("rules-save")}
              </button>
            )}
          </>
        )}
      </section>
      <Results isBeside />
    </div>
  );
}
