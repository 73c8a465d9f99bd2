// What must be cured or accepted before anything is handed out.

import { computed } from "@preact/signals";

import type { ColumnFacts } from "../engine/library";
import { mayChangeWhoWins, type Message } from "../engine/types";
import { isAmong } from "../rules/outline";
import { hasPublish } from "../rules/publish";
import { isCurrent, overview, result } from "./run";
import { change, outline, work } from "./state";

/** An accepted notice stays so for as long as these are the same. A new version of a file may have another name. */
export const factsOf = ({ code, phrase }: Message): string =>
  JSON.stringify([code, phrase], (_, value) => (value?.role === "file" ? "file" : value));

export const openNotices = computed(() => {
  const accepted = new Set(work.value.accepted);
  return result.value?.notices.filter((notice) => mayChangeWhoWins(notice) && !accepted.has(factsOf(notice))) ?? [];
});

/** The results that came with a later table, and that the rule does not use. */
export const uncounted = computed((): ColumnFacts[] => {
  return (
    overview.value?.columns.filter(
      ({ header, is_new, is_used }) => !is_new && !is_used && isAmong(work.value.newColumns, header),
    ) ?? []
  );
});

export const openCount = computed(() => openNotices.value.length + uncounted.value.length);

/** Whether the rules began in the app before there was `publish`, and have yet to get it. */
export const lacksPublish = (): boolean => work.value.origin === "app" && !hasPublish(outline.value);

export const mayHandOut = computed(() => {
  const isLookedAt = !work.value.newColumns.length || overview.value?.key === result.value?.key;
  return isCurrent.value && isLookedAt && !openCount.value;
});

export function accept(notices: Message[]): void {
  change({ accepted: [...work.value.accepted, ...notices.map(factsOf)] });
}

export function acceptUncounted(header: string): void {
  change({ newColumns: work.value.newColumns.filter((own) => !isAmong([header], own)) });
}
