// "This is not an entrant": a row is left out by a condition on its cells, so the file stays as it is.

import { ask } from "../../engine/client";
import { ownFault } from "../../engine/types";
import { extended, joined, named, parsed, printed, words } from "../../rules/formula";
import { isAmong, set, textAt } from "../../rules/outline";
import { holdsResults, idOf, type Sheet } from "../../rules/tables";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { attempt, outline, sheets, work } from "../../work/state";
import { looks, plain } from "../../work/survey";

export function leaveOut(sheet: Sheet, line: number): Promise<void> {
  return attempt(async () => {
    const table = plain(sheet);
    const [[{ columns }], row] = [await ask("look", [table]), await ask("findRow", table, line)];
    if (row === undefined) throw ownFault("other", t("row-not-there"));
    const [{ cells }] = await ask("tableRows", table, row, 1);
    const roles = (await ask("rolesIn", table, work.peek().rules).catch(() => [])).filter(
      (role) => !role.is_many && role.columns.length === 1,
    );
    const roleOf = (header: string): string | undefined => roles.find((role) => isAmong(role.columns, header))?.name;
    // The condition is put to every table of results, so it can name only what they all have.
    const others = sheets
      .peek()
      .filter(holdsResults)
      .map(
        (own) =>
          looks
            .peek()
            .get(idOf(own))
            ?.columns.map(({ header }) => header) ?? [],
      );
    const usable = columns.flatMap(({ header }, at) =>
      header && (roleOf(header) || others.every((own) => isAmong(own, header))) ? [at] : [],
    );
    const turn = (at: number): number =>
      columns[at].is_name ? 0 : columns[at].is_result ? 3 : columns[at].kind === "text" ? 1 : 2;
    usable.sort((a, b) => turn(a) - turn(b));
    // Another table may have the same entrant with another result, and that row must stay.
    const telling = others.length > 1 ? usable : await ask("telling", table, row, usable);
    const tests = telling.map((at) =>
      joined("=", [named(roleOf(columns[at].header) ?? columns[at].header), words(cells[at + 1])]),
    );
    const old = parsed(textAt(outline.peek(), ["input", "skip"]));
    changeRules([set(["input", "skip"], printed(extended(old, "or", joined("and", tests))))]);
  });
}
