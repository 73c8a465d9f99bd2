// A table that the rule asks for: it is a file, a sheet that is here already, or typed in.

import type { VNode } from "preact";

import { get, isAmong, isSameName, list, pairs, type Path, set, textAt, textOf } from "../../rules/outline";
import { fullName, holdsResults, idOf } from "../../rules/tables";
import { t } from "../../words/words";
import { takeEarlierResults, wantsEarlierResults } from "../../work/competitions";
import { changeRules } from "../../work/editing";
import { take } from "../../work/intake";
import { outline, parts, sheets, work } from "../../work/state";
import { competitions, listCompetitions } from "../../work/storage";
import { useAnswer } from "../answer";
import { FileButton } from "../controls/basic";
import { Pick } from "../controls/Pick";
import { shownDate } from "../shown";
import { changeSheet } from "../tables/parts";
import { useRoles } from "./Roles";
import { WrittenTable } from "./WrittenTable";

const MOST_OFFERED = 4;

export function AskedTable({ path }: { path: Path }): VNode {
  const [root, roles] = [outline.value, useRoles()];
  useAnswer("", listCompetitions);
  const table = textAt(root, [...path, "table"]);
  const given = sheets.value.filter(({ join }) => isSameName(join ?? "", table));
  if (given.length) return <p>{t("asked-given", { table: given.map(fullName).join(t("comma")) })}</p>;
  const isWritten = get(root, [...path, "rows"]) !== undefined;
  const spare = sheets.value.filter(
    (own) => !own.isUsed || (sheets.value.filter(holdsResults).length > 1 && !isWritten),
  );
  const earlier = competitions.value
    .filter(({ id }) => id !== work.value.id && wantsEarlierResults(root, path))
    .map(({ id, title, date }) => ({ label: title, note: shownDate(date), act: () => takeEarlierResults(id, table) }));
  // It has its keys, and whatever the rule needs that no other table has.
  const write = (): void => {
    const keys = list(get(root, [...path, "on"])).flatMap((key) =>
      pairs(key).length ? pairs(key).map(([theirs]) => theirs) : [textOf(key)],
    );
    const made = parts.value
      .filter(({ path: [section] }) => section === "unfold" || section === "input")
      .flatMap(({ makes, uses }) => [...makes, ...uses]);
    const lacking = roles.filter(
      (role) => !role.is_optional && !role.columns.length && !isAmong([...keys, ...made], role.name),
    );
    changeRules([set([...path, "rows"], `${[...keys, ...lacking.map(({ name }) => name)].join(",")}\n`)]);
  };
  return (
    <div class="column tight">
      {isWritten && <WrittenTable path={path} />}
      <div class="row">
        <FileButton onPick={(files) => take(files, { use: "asked", table })}>
          {t(isWritten ? "asked-or-file" : "asked-file")}
        </FileButton>
        {earlier.length > 0 && (
          <Pick label={t("asked-earlier")} look="button" choices={() => earlier}>
            {t("asked-earlier")}
          </Pick>
        )}
        {!isWritten && <button onClick={write}>{t("asked-type")}</button>}
        {spare.slice(0, MOST_OFFERED).map((own) => (
          <button key={idOf(own)} onClick={() => changeSheet(own, { use: { use: "asked", table } })}>
            {t("asked-use", { table: own.sheet ?? own.source.name })}
          </button>
        ))}
      </div>
    </div>
  );
}
