// The ways to bring tables.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { t } from "../../words/words";
import { paste, tablesOfFolder, take } from "../../work/intake";
import { attempt } from "../../work/state";
import { FileButton } from "../controls/basic";
import { Dialog } from "../controls/Dialog";

/** A phone has no key to paste with, and needs a box. */
function Paste({ onClose }: { onClose: () => void }): VNode {
  const [text, setText] = useState("");
  const use = (): void => {
    onClose();
    attempt(() => paste(text));
  };
  return (
    <Dialog title={t("paste")} onClose={onClose}>
      <label for="pasted">{t("paste-here")}</label>
      <textarea
        id="pasted"
        rows={8}
        autofocus
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button class="primary" disabled={!text.trim()} onClick={use}>
        {t("paste-use")}
      </button>
    </Dialog>
  );
}

export function Bring({ isLarge }: { isLarge?: boolean }): VNode {
  const [isPasting, setPasting] = useState(false);
  return (
    <div class={isLarge ? "drop large" : "drop"}>
      <strong>{t(isLarge ? "drop-first" : "drop-more")}</strong>
      <div class="row">
        <FileButton look={isLarge ? "primary" : ""} onPick={take}>
          {t("choose-files")}
        </FileButton>
        <FileButton kind="folder" onPick={(files) => take(tablesOfFolder(files))}>
          {t("choose-folder")}
        </FileButton>
        <button onClick={() => setPasting(true)}>{t("paste")}</button>
      </div>
      {isLarge && <span class="soft">{t("drop-note")}</span>}
      {isPasting && <Paste onClose={() => setPasting(false)} />}
    </div>
  );
}
