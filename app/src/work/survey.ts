// What each table holds as it stands, whatever the rule makes of it.

import { computed, effect, signal } from "@preact/signals";

import { ask } from "../engine/client";
import { latestOnly } from "../engine/latest";
import type { SurveyedColumn } from "../engine/library";
import { type Found, keyOf } from "../rules/outline";
import { idOf, plainRules, type Sheet } from "../rules/tables";
import { language } from "../words/words";
import type { Look, Plain } from "../worker/survey";
import { columnChanges } from "./log";
import { screen, TYPING_SCREENS } from "./route";
import { tries } from "./run";
import { outline, sheets } from "./state";
import { versionOf } from "./work";

/** How the worker is told of a sheet. */
export const plain = (sheet: Sheet, root: Found = outline.peek()): Plain => ({
  source: sheet.source,
  rules: plainRules(root, sheet),
});

/** By `idOf` each sheet. */
export const looks = signal(new Map<string, Look>());

/** The columns of all the tables that are used, each header once. */
export const tableColumns = computed((): SurveyedColumn[] => {
  const all = sheets.value
    .filter(({ isUsed }) => isUsed)
    .flatMap((sheet) => looks.value.get(idOf(sheet))?.columns ?? []);
  return all.filter(({ header }, at) => header && at === all.findIndex((own) => keyOf(own.header) === keyOf(header)));
});

export function keepSurveying(): void {
  const start = latestOnly();
  // While results are typed, only the columns matter.
  const version = ({ source }: Sheet): unknown =>
    TYPING_SCREENS.includes(screen.value) ? columnChanges(source) : versionOf(source);
  const key = computed(() =>
    JSON.stringify([
      tries.value,
      language.value,
      sheets.value.map((sheet) => [idOf(sheet), version(sheet), plain(sheet).rules]),
    ]),
  );
  effect(() => {
    if (!key.value) return;
    const all = sheets.peek();
    start(async () => {
      const found = await ask(
        "look",
        all.map((sheet) => plain(sheet)),
      ).catch(() => []);
      looks.value = new Map(found.map((look, at) => [idOf(all[at]), look]));
    });
  });
}
