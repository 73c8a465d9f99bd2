// The columns that others may see. There is one list, for every file that goes out.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { ask } from "../../engine/client";
import type { Publishable } from "../../engine/library";
import { edited, isAmong, textsAt } from "../../rules/outline";
import { hasPublish, ticked } from "../../rules/publish";
import { some, t } from "../../words/words";
import { lacksPublish } from "../../work/checks";
import { result } from "../../work/run";
import { change, outline, work } from "../../work/state";
import { tableColumns } from "../../work/survey";
import { useAnswer } from "../answer";
import { Check } from "../controls/basic";
import { Contents } from "./Contents";

export function Ticks(): VNode {
  const shown = result.value;
  const { value: all = [], isFresh } = useAnswer(shown?.key ?? "", () => (shown ? ask("publishable", shown.job) : []));
  const isKnown = isFresh && shown?.job.rules === work.value.rules;
  // Such rules kept back the personal columns that had not been picked. It is no step of the history, or undo would show them.
  useLayoutEffect(() => {
    const isWanted = (own: Publishable): boolean =>
      !own.looks_personal || [...own.entries, ...own.headers].some((name) => isAmong(work.value.picked, name));
    if (isKnown && lacksPublish())
      work.value = { ...work.value, rules: edited(work.value.rules, ticked(all, isWanted)) };
  }, [isKnown, all]);
  // Between a tick and the run that follows it, the list itself says what is ticked.
  const isListed = ({ entries }: Publishable): boolean =>
    entries.every((entry) => isAmong(textsAt(outline.value, ["publish"]), entry));
  const isPublished = (own: Publishable): boolean =>
    isKnown || !hasPublish(outline.value) ? own.is_published : isListed(own);
  const names = all.filter(({ headers }) =>
    tableColumns.value.some((own) => own.is_name && isAmong(headers, own.header)),
  );
  const toggle = (wanted: Publishable, isOn: boolean): void =>
    change({
      rules: edited(
        work.value.rules,
        ticked(all, (own) => (own === wanted ? isOn : isPublished(own))),
      ),
    });
  return (
    <fieldset>
      <legend>{t("publish-title")}</legend>
      <p class="soft">{t("publish-note")}</p>
      <div class="ticks">
        {all.map((own) => (
          <Check key={own.entries.join()} checked={isPublished(own)} onChange={(isOn) => toggle(own, isOn)}>
            <bdi>{some(own.headers, 4)}</bdi> {own.looks_personal && <small class="wrong">{t("looks-personal")}</small>}
          </Check>
        ))}
      </div>
      {names.length > 0 && !names.some(isPublished) && <p class="notice">{t("publish-no-names")}</p>}
      <Contents />
    </fieldset>
  );
}
