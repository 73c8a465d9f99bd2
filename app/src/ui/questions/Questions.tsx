// The rule as one short page of questions, made from its roles, its settings and its joins.

import type { VNode } from "preact";

import { each, get, pairs, textAt } from "../../rules/outline";
import { fullName, idOf, isOwnJoin } from "../../rules/tables";
import { t } from "../../words/words";
import { go } from "../../work/route";
import { outline, sheets } from "../../work/state";
import { looks } from "../../work/survey";
import { Text } from "../steps/values";
import { PartPick } from "../tables/Tables";
import { AskedTable } from "./AskedTable";
import { Deciding } from "./Deciding";
import { Roles } from "./Roles";
import { Setting } from "./Setting";

/** A written table with more rows than this is one that the rule looks things up in, and no question. */
const MOST_ASKED_ROWS = 40;
const MOST_TABLES = 12;

export function TableParts(): VNode | null {
  // Of many tables, those that are not used are the ones to look at.
  const all =
    sheets.value.length > MOST_TABLES
      ? sheets.value.toSorted((a, b) => Number(a.isUsed) - Number(b.isUsed))
      : sheets.value;
  return all.length > 1 ? (
    <div class="column tight">
      {all.slice(0, MOST_TABLES).map((sheet) => (
        <div key={idOf(sheet)} class="question-line">
          <bdi>{sheet.sheet ?? fullName(sheet)}</bdi>
          <PartPick sheet={sheet} />
        </div>
      ))}
      {all.length > MOST_TABLES && (
        <button class="link" onClick={() => go("tables")}>
          {t("all-tables", { count: sheets.value.length })}
        </button>
      )}
    </div>
  ) : null;
}

export function Title(): VNode {
  return (
    <div class="question-line whole">
      <span>{t("title")}</span>
      <Text path={["title"]} label={t("title")} />
    </div>
  );
}

export function Questions(): VNode {
  const root = outline.value;
  const settings = pairs(get(root, ["values"])).map(([name]) => name);
  const isGiven = (name: string): boolean => sheets.value.some(({ join }) => join === name);
  const joins = each(root, ["join"]).filter(
    (path) =>
      !(isOwnJoin(root, path) && isGiven(textAt(root, [...path, "table"]))) &&
      textAt(root, [...path, "rows"]).split("\n").length < MOST_ASKED_ROWS,
  );
  const hasUnused = sheets.value.some(
    (sheet) => !sheet.isUsed && !sheet.source.isTyped && looks.value.get(idOf(sheet))?.count,
  );
  return (
    <>
      <div class="card">
        <Title />
      </div>
      <Roles />
      {settings.length > 0 && (
        <section class="card column" aria-label={t("settings-title")}>
          <h3>{t("settings-title")}</h3>
          {settings.map((name) => (
            <Setting key={name} name={name} />
          ))}
        </section>
      )}
      <Deciding />
      {joins.map((path) => {
        const name = textAt(root, [...path, "table"]);
        const isAnswered =
          isGiven(name) ||
          textAt(root, [...path, "rows"])
            .trim()
            .includes("\n");
        return (
          <details
            key={name}
            class="card"
            open={
              isAnswered || textAt(root, [...path, "missing"]) !== "blank" || !get(root, [...path, "rows"]) || undefined
            }
            data-asked={name}
          >
            <summary>{(textAt(root, [...path, "about"]) || name).replaceAll("`", "")}</summary>
            <AskedTable path={path} />
          </details>
        );
      })}
      {sheets.value.length > 1 && (
        <details class="card" open={hasUnused || undefined}>
          <summary>{t("tables-used")}</summary>
          <TableParts />
        </details>
      )}
      <p class="soft">
        {t("questions-more")}{" "}
        <button class="link" onClick={() => go("steps")}>
          {t("questions-to-steps")}
        </button>
      </p>
    </>
  );
}
