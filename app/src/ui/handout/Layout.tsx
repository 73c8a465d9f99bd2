// What every way of handing results out has around it: the tabs, the title, what others may see, and the open checks.

import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

import { t } from "../../words/words";
import { lacksPublish, mayHandOut } from "../../work/checks";
import { takeLogo } from "../../work/logo";
import { handout, HANDOUTS } from "../../work/route";
import { change, outline, work } from "../../work/state";
import { FileButton, Tabs } from "../controls/basic";
import { Title } from "../questions/Questions";
import { Faults, OpenChecks } from "../results/Checks";
import { Line } from "../steps/Lines";
import { Ticks } from "./Ticks";

export const isSafe = computed(() => mayHandOut.value && !lacksPublish());

interface Props {
  children?: ComponentChildren;
  /** What follows the choice of columns. */
  after?: ComponentChildren;
  beside: ComponentChildren;
  hasChecks?: boolean;
}

export function Layout({ children, after, beside, hasChecks = true }: Props): VNode {
  return (
    <div class="split">
      <section class="column" aria-label={t("stop-handout")}>
        {outline.value && (
          <div class="card column tight">
            <Title />
            <div class="step-lines">
              <Line section="top" path={[]} name="language" />
            </div>
          </div>
        )}
        {children}
        {outline.value && <Ticks />}
        {after}
      </section>
      <div class="column outcome beside first">
        <Faults />
        {hasChecks && <OpenChecks />}
        {beside}
      </div>
    </div>
  );
}

export function HandoutTabs(): VNode {
  return (
    <div class="handouts">
      <h1 class="unseen">{t("stop-handout")}</h1>
      <h2 class="unseen">{t("handout-what")}</h2>
      <Tabs
        label={t("handout-what")}
        names={HANDOUTS.map((name) => t(`handout-${name}`))}
        chosen={HANDOUTS.indexOf(handout.value)}
        onChange={(at) => (handout.value = HANDOUTS[at])}
      />
    </div>
  );
}

const OTHER_PICTURE = { logo: "logo-other", background: "background-other" };

/** Chooses one of the work's pictures, or takes it away. */
export function OwnPicture({ name, onPick }: { name: "logo" | "background"; onPick: (file: File) => unknown }): VNode {
  const picture = work.value[name];
  return (
    <div class="row">
      <FileButton kind="one" accept="image/*" onPick={([file]) => onPick(file)}>
        {t(picture ? OTHER_PICTURE[name] : name)}
      </FileButton>
      {picture && (
        <button class="link" onClick={() => change({ [name]: null })}>
          {t("remove-named", { name: picture.name })}
        </button>
      )}
    </div>
  );
}

export const Logo = (): VNode => <OwnPicture name="logo" onPick={takeLogo} />;
