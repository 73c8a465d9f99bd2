// How the person's tables would fill the roles of some rules, and which presets fit them.

import type { FilledRole } from "../engine/types";
import type { Job } from "../work/work";
import { tableOf } from "./peek";
import { read, withRules } from "./runs";

/** Best first. The rules of `job` only say how the files fit together. */
export function fittingPresets(job: Job): Promise<string[]> {
  const input = job.sources.filter(({ join }) => join === null);
  return withRules(job, async (rules) => (input.length ? (await read(job, rules, input)).fitting_presets() : []));
}

/** By the first file of each table, with the input's before those of the joins. */
export async function roles(job: Job): Promise<FilledRole[]> {
  const joins = new Set([null, ...job.sources.map(({ join }) => join)]);
  const all = new Map<string, FilledRole>();
  for (const source of [...joins].flatMap((join) => job.sources.find((own) => own.join === join) ?? [])) {
    const table = await tableOf(job, source);
    const own: FilledRole[] = await withRules(job, (rules) => JSON.parse(table.roles(rules)));
    for (const role of own) {
      const known = all.get(role.name);
      if (!known || (!known.columns.length && !role.is_many)) all.set(role.name, role);
    }
  }
  return [...all.values()];
}
