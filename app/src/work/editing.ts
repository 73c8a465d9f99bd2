// Changes to the rule that a control makes, with what has to follow from them.

import { ask } from "../engine/client";
import type { Edit } from "../engine/library";
import { matchPath } from "../rules/cures";
import { edited, get, isAmong, outlineOf, partsOf, set } from "../rules/outline";
import { withPublishFollowing } from "../rules/publish";
import { overview, report } from "./run";
import { change, parts, work } from "./state";

/**
 * A role of several columns passes over one that the rule names. So a tie-break by one subject would take that subject
 * out of the total, unless the role's columns are written down first.
 */
function withRolesKept(rules: string): string {
  const columns = overview.peek()?.columns.filter(({ role }) => role) ?? [];
  if (!columns.length) return rules;
  const [before, after] = [parts.peek(), partsOf(rules)].map((all) =>
    all.filter(({ path }) => path[0] !== "publish").flatMap(({ uses }) => uses),
  );
  const [root, named] = [
    outlineOf(rules),
    columns.filter(({ name }) => isAmong(after, name) && !isAmong(before, name)),
  ];
  const open = [...new Set(named.flatMap(({ role }) => role ?? []))].filter(
    (role) => !get(root, matchPath(root, role)),
  );
  const headers = (role: string): string[] => columns.filter((own) => own.role === role).map(({ header }) => header);
  return edited(
    rules,
    open.map((role) => set(matchPath(root, role), headers(role))),
  );
}

export function rulesAfter(edits: Edit[]): string {
  const { rules } = work.peek();
  return withPublishFollowing(rules, withRolesKept(edited(rules, edits)));
}

export function changeRules(edits: Edit[], place = ""): void {
  change({ rules: rulesAfter(edits) }, place);
}

/** Whether some edits would leave a rule that runs. While the rule has a fault already, any edit may be its cure. */
export async function wouldRun(edits: Edit[]): Promise<boolean> {
  if (report.peek()?.faults?.faults.some(({ code }) => code !== "tie")) return true;
  try {
    return await ask("runs", { rules: rulesAfter(edits), sources: work.peek().sources });
  } catch {
    return false;
  }
}

/** The first that would run. Nothing if none would, or if the rule was changed meanwhile. */
export async function firstThatRuns(candidates: Edit[][]): Promise<Edit[] | undefined> {
  const { rules } = work.peek();
  for (const edits of candidates) if (await wouldRun(edits)) return rules === work.peek().rules ? edits : undefined;
}
