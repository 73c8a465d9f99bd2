// Changes to which tables there are, what each is for, and their order.

import type { TableUse } from "../../engine/library";
import { withPublishFollowing } from "../../rules/publish";
import { arranged, type Sheet, type UsedSheet, useOf } from "../../rules/tables";
import { confirmed } from "../../work/confirm";
import { change, outline, sheets, work } from "../../work/state";
import { hasTyping, type Source } from "../../work/work";

type All = [Sheet, TableUse][];

const now = (): All => sheets.peek().map((sheet) => [sheet, useOf(outline.peek(), sheet)]);

function arrange(all: All, sources = work.peek().sources): void {
  const { rules } = work.peek();
  change({ rules: withPublishFollowing(rules, arranged(rules, all)), sources });
}

const positionOf = (sheet: UsedSheet): number =>
  sheets.peek().findIndex((own) => own.source === sheet.source && (own.sheet === sheet.sheet || own.sheet === null));

export function changeSheet(
  sheet: UsedSheet,
  { keys = sheet.keys, use }: { keys?: Sheet["keys"]; use?: TableUse },
): void {
  const [all, at] = [now(), positionOf(sheet)];
  arrange(all.with(at, [{ ...all[at][0], keys }, use ?? all[at][1]]));
}

export function moveUp(sheet: UsedSheet): void {
  const [all, at] = [now(), positionOf(sheet)];
  arrange(all.with(at, all[at - 1]).with(at - 1, all[at]));
}

/** Gives each sheet of a workbook an entry of its own. */
export function splitWorkbook(sheet: UsedSheet, names: string[], uses: TableUse[]): void {
  arrange(
    now().toSpliced(
      positionOf(sheet),
      1,
      ...names.map((name, at): All[number] => [{ ...sheet, sheet: name }, uses[at]]),
    ),
  );
}

export async function removeFile(source: Source): Promise<void> {
  const question = hasTyping({ rules: "", sources: [source] })
    ? "confirm-typed"
    : !source.isExample && "confirm-remove";
  if (question && !(await confirmed(question))) return;
  const rest = work.peek().sources.filter((own) => own !== source);
  if (outline.peek())
    arrange(
      now().filter(([own]) => own.source !== source),
      rest,
    );
  else change({ sources: rest });
}
