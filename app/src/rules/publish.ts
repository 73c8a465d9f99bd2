// `publish`: the input columns that others may see.

import { Rules } from "../../generated/engine";
import type { Edit, Publishable } from "../engine/library";
import { appended, edited, type Found, get, isAmong, outlineOf, set, textsAt } from "./outline";

/** The name, the groups and what is ranked by. Nothing for rules that have a fault. */
function usual(text: string): string[] | undefined {
  let rules: Rules | undefined;
  try {
    return (rules = new Rules(text, false)).usual_publish();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
  } finally {
    rules?.free();
  }
}

export const withUsualPublish = (rules: string): string => edited(rules, [set(["publish"], usual(rules) ?? [])]);

/** A column that a change has made a name, a group or a key is published from then on. None is published again. */
export function withPublishFollowing(before: string, after: string): string {
  const root = outlineOf(after);
  if (!get(root, ["publish"])) return after;
  const [old, now] = [usual(before), usual(after)];
  const known = [...(old ?? now ?? []), ...textsAt(root, ["publish"])];
  return edited(
    after,
    appended(
      root,
      ["publish"],
      (now ?? []).filter((name) => !isAmong(known, name)),
    ),
  );
}

/** The whole list is written afresh, so that no range or role goes on to cover a column that is no longer ticked. */
export function ticked(all: Publishable[], isWanted: (own: Publishable) => boolean): Edit[] {
  const unwanted = all.filter((own) => !isWanted(own)).flatMap(({ entries }) => entries);
  const entries = all.filter(isWanted).flatMap((own) => own.entries);
  return [set(["publish"], [...new Set(entries.filter((entry) => !isAmong(unwanted, entry)))])];
}

export const hasPublish = (root: Found): boolean => get(root, ["publish"]) !== undefined;
