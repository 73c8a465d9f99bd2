// The lists that go out, and the columns that the rule has worked out for them.

import type { VNode } from "preact";

import { isListed, isShown, shown } from "../../rules/lists";
import { each, set, textAt } from "../../rules/outline";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { known } from "../../work/facts";
import { result } from "../../work/run";
import { outline } from "../../work/state";
import { Check, RemoveButton } from "../controls/basic";

export function Contents(): VNode {
  const [root, views] = [outline.value, result.value?.views ?? []];
  const made = known.value.filter(
    ({ name, isNew, isVacant, kind }) => isNew && !isVacant && kind !== "setting" && isListed(root, name),
  );
  const lists = each(root, ["output"])
    .map((path) => ({ path, name: textAt(root, [...path, "name"]) }))
    .filter(({ name }) => views.length > 1 && views.some((view) => view.name === name));
  return (
    <>
      {made.length > 0 && <p class="soft">{t("publish-made")}</p>}
      <div class="ticks">
        {made.map(({ name, label }) => (
          <Check key={name} checked={isShown(root, name)} onChange={(isOn) => changeRules(shown(root, name, isOn))}>
            <bdi>{label}</bdi>
          </Check>
        ))}
      </div>
      {lists.length > 0 && <p class="soft">{t("publish-lists")}</p>}
      <div class="row">
        {lists.map(({ path, name }) => (
          <span key={name}>
            <bdi>{name}</bdi>{" "}
            <RemoveButton label={t("remove-named", { name })} onClick={() => changeRules([set(path, undefined)])} />
          </span>
        ))}
      </div>
    </>
  );
}
