// The job that the tables look like, in their own terms.

import type { VNode } from "preact";

import { get, isSameName, pairs } from "../../rules/outline";
import { holdsResults } from "../../rules/tables";
import { has, t } from "../../words/words";
import { presets } from "../../work/begin";
import { go } from "../../work/route";
import { overview, result } from "../../work/run";
import { isProposed, outline, sheets, work } from "../../work/state";
import { jobName } from "../start/Start";
import { Worded } from "../Worded";
import { TableParts } from "./Questions";
import { useRoles } from "./Roles";

/** What was made of rows that are there twice, or are no entrants. */
const WORTH_SAYING = ["repeated_ids", "dropped_row"];

export function Proposal(): VNode {
  const [preset, all, roles] = [
    presets.value.find(({ name }) => name === work.value.preset),
    overview.value,
    useRoles(),
  ];
  const countOf = (name: string): number => {
    const role = roles.find((own) => own.name === name);
    const gathering = all?.gatherings.find(({ each }) => each.length === 1 && isSameName(each[0], name));
    return role?.is_many
      ? role.columns.length
      : (gathering?.count ?? all?.columns.find((own) => isSameName(own.name, name))?.values.length ?? 0);
  };
  const counts = Object.fromEntries(pairs(get(outline.value, ["expects"])).map(([name]) => [name, countOf(name)]));
  const [id, job] = [`looks-like-${preset?.name}`, preset ? jobName(preset) : ""];
  const values = { ...counts, rows: all?.rows_kept ?? 0, tables: sheets.value.filter(holdsResults).length };
  const confirm = (): void => {
    isProposed.value = false;
    go(preset ? "questions" : "steps");
  };
  return (
    <div class="card column proposal">
      <h1>{!preset ? t("looks-like-nothing") : t("looks-like", { job })}</h1>
      {all && roles.length > 0 && has(id) && <p class="lead">{t(id, values)}</p>}
      <p class="soft">{preset?.about ?? t("looks-like-nothing-note")}</p>
      {result.value?.notices
        .filter(({ code }) => WORTH_SAYING.includes(code))
        .slice(0, 3)
        .map((notice, at) => (
          <p key={at} class="soft">
            <Worded parts={notice.message_parts} />
          </p>
        ))}
      <TableParts />
      <div class="row">
        <button class="primary" onClick={confirm}>
          {t(preset ? "proposal-yes" : "proposal-own")}
        </button>
        <button onClick={() => go("start")}>{t("proposal-no")}</button>
      </div>
    </div>
  );
}
