// Help for the screen that is on show. It is in the file, so it needs no network.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { t } from "../words/words";
import { screen } from "../work/route";
import { Dialog } from "./controls/Dialog";

export function Help(): VNode {
  const [isOpen, setOpen] = useState(false);
  const [title, ...paragraphs] = t(`help-${screen.value}`).split("\n");
  return (
    <>
      <button class="quiet" onClick={() => setOpen(true)}>
        {t("help")}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {paragraphs.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
