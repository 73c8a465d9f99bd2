// What becomes of the work's tables when further ones come.

import type { TableUse } from "../engine/library";
import type { Job, Source } from "../work/work";
import { outlineOf, unusedName } from "./outline";
import { arranged, nameOf, type Sheet, sheetsOf, stem, useOf } from "./tables";

/** The name of a file that comes beside others. The rules tell files apart by their names. */
export function nameBeside(name: string, taken: string[]): string {
  const ending = name.slice(stem(name).length);
  return (
    unusedName(stem(name), taken.filter((own) => own.toLowerCase().endsWith(ending.toLowerCase())).map(stem)) + ending
  );
}

/** A version's `of` counts the job's own sheets. A file that has no part left is let go. */
export function withArrivals(job: Job, arrivals: [Sheet, TableUse][]): Job {
  const root = outlineOf(job.rules);
  const all = sheetsOf(root, job.sources).map((sheet): [Sheet, TableUse] => [sheet, useOf(root, sheet)]);
  const touched = new Set(arrivals.map(([{ source }]) => source));
  for (const [sheet, use] of arrivals) {
    if (use.use !== "version") {
      all.push([sheet, use]);
      continue;
    }
    // It takes the old one's turn, its part, and its name as a race or a class.
    const [old, oldUse] = all[use.of];
    const called = old.keys.called ?? (nameOf(old) === nameOf(sheet) ? undefined : nameOf(old));
    all[use.of] = [{ ...sheet, keys: { ...sheet.keys, ...(called ? { called } : {}) } }, oldUse];
    all.push([old, { use: "unused" }]);
    touched.add(old.source);
  }
  const isNeeded = (source: Source): boolean =>
    !touched.has(source) || all.some(([own, { use }]) => own.source === source && use !== "unused");
  const renamed = new Map<Source, Source>();
  for (const source of new Set([...job.sources, ...touched].filter(isNeeded))) {
    const name = job.sources.includes(source)
      ? source.name
      : nameBeside(
          source.name,
          [...renamed.values()].map((own) => own.name),
        );
    renamed.set(source, name === source.name ? source : { ...source, name });
  }
  const kept = all.flatMap(([sheet, use]): [Sheet, TableUse][] => {
    const source = renamed.get(sheet.source);
    return source ? [[{ ...sheet, source }, use]] : [];
  });
  return { rules: arranged(job.rules, kept), sources: [...renamed.values()] };
}
