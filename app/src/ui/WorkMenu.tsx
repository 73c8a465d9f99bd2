// Saving, opening and forgetting the work, and the warning when the browser does not keep it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../engine/client";
import { edited, set, textAt } from "../rules/outline";
import { t } from "../words/words";
import { copyForNextTime } from "../work/competitions";
import { confirmed } from "../work/confirm";
import { take } from "../work/intake";
import { go, screen, TYPING_SCREENS } from "../work/route";
import { toKept } from "../work/saved";
import { attempt, change, outline, work } from "../work/state";
import { filings, forget, hasUnreadable, keepApart, markFiled, storage, takeUp, tryAgain } from "../work/storage";
import { filesOf, hasOwnTables, hasTyping, isEmpty } from "../work/work";
import { download, FileButton } from "./controls/basic";
import { Dialog } from "./controls/Dialog";
import { shownTime } from "./shown";

const DAY = 86_400_000;

/** What saved files are called, before their ending. */
export const fileName = (): string =>
  textAt(outline.value, ["title"])
    .replace(/[\\/:*?"<>|.]+/g, " ")
    .slice(0, 60)
    .trim() || t("results");

async function saveWork(): Promise<void> {
  const now = work.value;
  download(await ask("pack", JSON.stringify(toKept(now, true)), filesOf(now)), `${fileName()}.placings`);
  markFiled(now);
}

export const saveRules = (): void => download(work.value.rules, `${fileName()}.toml`);

async function forgetWork(): Promise<void> {
  if (!(await confirmed("confirm-forget"))) return;
  await forget(work.value.id);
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
          <p class="soft">
            {t("work-may-go")} {location.protocol === "file:" && t("work-is-readable")}
          </p>
          <div class="row">
            <label class="row">
              {t("work-date")}
              <input
                type="date"
                value={work.value.date}
                onChange={({ currentTarget }) => currentTarget.value && change({ date: currentTarget.value })}
              />
            </label>
            <button onClick={then(() => go("start"))}>{t("competitions")}</button>
            {hasOwnTables(work.value) && (
              <button onClick={then(() => copyForNextTime(work.value.id))}>{t("competition-copy")}</button>
            )}
          </div>
          <h3>{t("work-elsewhere")}</h3>
          <p>{filedWords()}</p>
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

function filedWords(): string {
  const { filed, unfiledSince } = filings.value[work.value.id] ?? {};
  return filed ? t(unfiledSince ? "filed-before" : "filed", { when: shownTime(filed) }) : t("filed-never");
}

const SaveButton = ({ look }: { look?: string }): VNode => (
  <button class={look} onClick={() => attempt(saveWork)}>
    {t("work-save")}
  </button>
);

export const Filed = (): VNode => (
  <p class="soft">
    {filedWords()} <SaveButton look="link" />
  </p>
);

/** What was typed may be the only copy. It is never said over the keypad, which would then move under the thumb. */
function Reminder(): VNode | null {
  const since = filings.value[work.value.id]?.unfiledSince;
  const isDue =
    since &&
    hasTyping(work.value) &&
    (screen.value === "handout" || (Date.now() - since > DAY && !TYPING_SCREENS.includes(screen.value)));
  return isDue ? (
    <div class="notice banner">
      <p>
        {filedWords()} {t("work-may-go")}
      </p>
      <div class="row">
        <SaveButton />
      </div>
    </div>
  ) : null;
}

export function StorageWarning(): VNode | null {
  const id = { refused: "storage-refused", "other tab": "storage-other-tab" }[storage.value as string];
  const takeTheirs = async (): Promise<unknown> => (await confirmed("confirm-theirs")) && takeUp(work.peek().id);
  const keepBoth = (): void =>
    keepApart(
      outline.peek()
        ? edited(work.peek().rules, [set(["title"], t("storage-second", { title: fileName() }))])
        : work.peek().rules,
    );
  if (!id)
    return hasUnreadable.value && screen.value === "start" ? (
      <p class="notice banner">{t("storage-unreadable")}</p>
    ) : (
      <Reminder />
    );
  return (
    <div class="fault banner" role="alert">
      <p>{t(id)}</p>
      <div class="row">
        {storage.value === "other tab" ? (
          <>
            <button onClick={keepBoth}>{t("storage-keep-both")}</button>
            <button onClick={() => attempt(takeTheirs)}>{t("storage-take-theirs")}</button>
          </>
        ) : (
          <button onClick={tryAgain}>{t("try-again")}</button>
        )}
        {work.value.sources.length > 0 && <SaveButton />}
      </div>
    </div>
  );
}
