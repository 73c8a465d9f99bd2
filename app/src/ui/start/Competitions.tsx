// The competitions that this browser keeps.

import type { VNode } from "preact";

import { t } from "../../words/words";
import { copyForNextTime, newCompetition, openCompetition } from "../../work/competitions";
import { confirmed } from "../../work/confirm";
import { attempt, work } from "../../work/state";
import { competitions, forget, listCompetitions, storage } from "../../work/storage";
import type { Head } from "../../work/store";
import { hasOwnTables } from "../../work/work";
import { useAnswer } from "../answer";
import { RemoveButton } from "../controls/basic";
import { shownDate } from "../shown";
import { furtherTable } from "../typing/Columns";

function Competition({ head: { id, title, date, eachTable, filed } }: { head: Head }): VNode {
  const name = title || t("results");
  const addTable = async (): Promise<unknown> => (await openCompetition(id)) && (furtherTable.value = eachTable);
  return (
    <li class="card spread" data-competition={name}>
      <button class="quiet opens-work" onClick={() => attempt(() => openCompetition(id))}>
        <strong>
          <bdi>{name}</bdi> {id === work.value.id && <span class="chip">{t("competition-open")}</span>}
        </strong>
        <small>{[shownDate(date), ...(filed ? [] : [t("filed-never-short")])].join(" · ")}</small>
      </button>
      <div class="row">
        {eachTable && <button onClick={() => attempt(addTable)}>{t("add-further", { sort: eachTable })}</button>}
        <button onClick={() => attempt(() => copyForNextTime(id))}>{t("competition-copy")}</button>
        <RemoveButton
          label={t("remove-named", { name })}
          onClick={() => attempt(async () => (await confirmed("confirm-forget")) && forget(id))}
        />
      </div>
    </li>
  );
}

export function Competitions(): VNode | null {
  useAnswer(`${storage.value} ${work.value.id}`, listCompetitions);
  const all = competitions.value.toSorted((a, b) => b.date.localeCompare(a.date));
  return all.length ? (
    <section class="column tight competitions" aria-label={t("competitions")}>
      <div class="spread">
        <h2>{t("competitions")}</h2>
        {hasOwnTables(work.value) && (
          <button class="primary" onClick={() => attempt(newCompetition)}>
            {t("competition-new")}
          </button>
        )}
      </div>
      <ul class="column tight plain">
        {all.map((head) => (
          <Competition key={head.id} head={head} />
        ))}
      </ul>
    </section>
  ) : null;
}
