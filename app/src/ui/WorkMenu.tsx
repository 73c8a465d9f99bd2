// Saving, opening and forgetting the work, and the warning when the browser does not keep it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../engine/client";
import { textAt } from "../rules/outline";
import { t } from "../words/words";
import { confirmed } from "../work/confirm";
import { take } from "../work/intake";
import { go } from "../work/route";
import { toSaved } from "../work/saved";
import { attempt, outline, work } from "../work/state";
import { forget, load, overwrite, storage } from "../work/storage";
import { filesOf, isEmpty } from "../work/work";
import { download, FileButton } from "./controls/basic";
import { Dialog } from "./controls/Dialog";

/** What saved files are called, before their ending. */
export const fileName = (): string =>
  textAt(outline.value, ["title"])
    .replace(/[\\/:*?"<>|.]+/g, " ")
    .slice(0, 60)
    .trim() || t("results");

async function saveWork(): Promise<void> {
  download(
    await ask("pack", JSON.stringify(toSaved(work.value), null, 2), filesOf(work.value)),
    `${fileName()}.placings`,
  );
}

export const saveRules = (): void => download(work.value.rules, `${fileName()}.toml`);

async function forgetWork(): Promise<void> {
  if (!(await confirmed("confirm-forget"))) return;
  forget();
  go("start");
}

export function WorkMenu(): VNode {
  const [isOpen, setOpen] = useState(false);
  const then =
    <Parts extends unknown[]>(task: (...parts: Parts) => unknown) =>
    (...parts: Parts): unknown => {
      setOpen(false);
      return attempt(() => task(...parts));
    };
  return (
    <>
      <button class="quiet" data-storage={storage.value} onClick={() => setOpen(true)}>
        {t("my-work")}
      </button>
      {isOpen && (
        <Dialog title={t("my-work")} onClose={() => setOpen(false)}>
          <p>
            {t(storage.value === "kept" ? "work-kept" : storage.value === "saving" ? "work-saving" : "work-not-kept")}
          </p>
          <h3>{t("work-elsewhere")}</h3>
          <p class="soft">{t("work-elsewhere-text")}</p>
          <div class="row">
            <button disabled={isEmpty(work.value)} onClick={then(saveWork)}>
              {t("work-save")}
            </button>
            <button disabled={work.value.origin === "none"} onClick={then(saveRules)}>
              {t("rules-save")}
            </button>
            {/* iOS greys out a file whose ending it does not know, so nothing says which endings are accepted. */}
            <FileButton onPick={then((files: File[]) => take(files))}>{t("work-open")}</FileButton>
          </div>
          <h3>{t("work-again")}</h3>
          <button class="danger" disabled={isEmpty(work.value)} onClick={then(forgetWork)}>
            {t("work-forget")}
          </button>
        </Dialog>
      )}
    </>
  );
}

export function StorageWarning(): VNode | null {
  const id = { refused: "storage-refused", "other tab": "storage-other-tab", unreadable: "storage-unreadable" }[
    storage.value as string
  ];
  const asking = (question: string, task: () => unknown) => (): Promise<void> =>
    attempt(async () => (await confirmed(question)) && task());
  return id ? (
    <div class="notice banner" role="alert">
      <p>{t(id)}</p>
      <div class="row">
        {storage.value === "other tab" && (
          <button onClick={asking("confirm-theirs", load)}>{t("storage-take-theirs")}</button>
        )}
        {storage.value !== "refused" && (
          <button onClick={asking("confirm-ours", overwrite)}>{t("storage-keep-ours")}</button>
        )}
        {work.value.sources.length > 0 && <button onClick={() => attempt(saveWork)}>{t("work-save")}</button>}
      </div>
    </div>
  ) : null;
}
