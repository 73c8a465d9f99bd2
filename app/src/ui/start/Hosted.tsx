// On the first screen only, so that it never comes up during an event.

import type { VNode } from "preact";

import { t } from "../../words/words";
import { isOnDevice, takeUpdate, update } from "../../work/hosted";

export function Hosted(): VNode | null {
  if (update.value)
    return (
      <p class="question row hosted">
        {t("update-ready")} <button onClick={takeUpdate}>{t("update-take")}</button>
      </p>
    );
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return isOnDevice.value ? (
    <p class="soft hosted">
      {t("on-device")} {!isInstalled && t("on-device-install")}
    </p>
  ) : null;
}
