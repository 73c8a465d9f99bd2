// Saving, opening and forgetting the work.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../engine/client";
import { get, textOf } from "../rules/outline";
import { attempt, take } from "../work/intake";
import { outline, work } from "../work/state";
import { forget, load, overwrite, storage } from "../work/storage";
import { Dialog, download, PickButton } from "./controls";

/** What saved files are called, before their ending. */
export const fileName = (): string => textOf(get(outline.value, ["title"])).replace(/[\\/:*?"<>|.]+/g, " ").slice(0, 60).trim() || "Results";

const saveWork = (): Promise<void> => attempt(async () => download(await ask("pack", work.value), `${fileName()}.placings`));

export function WorkMenu(): VNode {
  const [isOpen, setOpen] = useState(false);
  const then = <Parts extends unknown[]>(task: (...parts: Parts) => unknown) => (...parts: Parts): unknown => {
    setOpen(false);
    return task(...parts);
  };
  const state = {
    kept: "It is kept in this browser, on this computer, and is here when you come back.",
    saving: "It is being saved in this browser.",
  }[storage.value as string];
  return (
    <>
      <button class="quiet" data-storage={storage.value} onClick={() => setOpen(true)}>My work</button>
      {isOpen && (
        <Dialog title="My work" onClose={() => setOpen(false)}>
          <p>{state ?? "It is not being kept in this browser."}</p>
          <h3>Take it elsewhere</h3>
          <p class="soft">One file holds your rule and all of your tables, with any columns that you hide. Do not publish it.</p>
          <div class="row">
            <button disabled={!work.value.sources.length} onClick={then(saveWork)}>Save as a file</button>
            <PickButton accept=".placings,.toml" onPick={then(take)}>Open saved work or rules</PickButton>
          </div>
          <h3>Start again</h3>
          <p class="soft">This removes your tables and your rule from this browser, and cannot be undone. Your own files stay as they are.</p>
          <button class="danger" onClick={then(forget)}>Forget this work</button>
        </Dialog>
      )}
    </>
  );
}

export function StorageWarning(): VNode | null {
  const text = {
    refused: "This browser cannot keep your work, so it will be gone when you close the page.",
    "other tab": "Another tab has changed the work that this browser keeps. What you do here is not being kept.",
    unreadable: "This browser holds work that cannot be opened here, perhaps from a newer placings. What you do here is not being kept.",
  }[storage.value as string];
  return text ? (
    <div class="notice banner" role="alert">
      <p>{text}</p>
      <div class="row">
        {storage.value === "other tab" && <button onClick={load}>Go on with the other tab’s work</button>}
        {storage.value !== "refused" && <button onClick={overwrite}>Keep this one in its place</button>}
        {work.value.sources.length > 0 && <button onClick={saveWork}>Save this as a file</button>}
      </div>
    </div>
  ) : null;
}
