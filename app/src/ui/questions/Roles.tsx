// Which column is which.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { FilledRole } from "../../engine/library";
import { matched } from "../../rules/cures";
import { isAmong, isSameName, textAt } from "../../rules/outline";
import { spaced } from "../../rules/scope";
import { holdsResults, idOf } from "../../rules/tables";
import { some, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { key, overview } from "../../work/run";
import { outline, sheets, work } from "../../work/state";
import { looks, plain, tableColumns } from "../../work/survey";
import { jobOf } from "../../work/work";
import { useAnswer } from "../answer";
import { type Choice, Pick } from "../controls/Pick";

/** As the rule has filled them; or, while it cannot read the tables, as each table would by itself. */
export function useRoles(): FilledRole[] {
  const { value = [] } = useAnswer(key.value, async () => {
    const job = jobOf(work.peek());
    const used = sheets.peek().filter(({ isUsed }) => isUsed);
    const read = await ask("roles", job);
    const others = [
      ...(read ? [] : used.filter(holdsResults).slice(0, 1)),
      ...used.filter(({ join }) => join !== null),
    ];
    const all = read ? [read] : [];
    for (const sheet of others) all.push(await ask("rolesIn", plain(sheet), job.rules).catch(() => []));
    const elsewhere = (name: string): string[] =>
      all.flat().find((own) => own.name === name && own.columns.length && !own.is_many)?.columns ?? [];
    return (all[0] ?? []).map((role) => (role.columns.length ? role : { ...role, columns: elsewhere(role.name) }));
  });
  // A joined table may have the better header, and the run knows which was taken.
  const taken = (role: FilledRole): string | undefined =>
    overview.value?.columns.find(
      (own) =>
        !own.is_new &&
        !own.is_vacant &&
        isSameName(own.name, role.name) &&
        isAmong(
          tableColumns.value.map(({ header }) => header),
          own.header,
        ),
    )?.header;
  return value.map((role) =>
    role.columns.length === 1 && !role.is_many ? { ...role, columns: [taken(role) ?? role.columns[0]] } : role,
  );
}

function RoleChoice({ role, look, children }: { role: FilledRole; look?: string; children: ComponentChildren }): VNode {
  const [root, { name, columns, is_many, is_optional }] = [outline.value, role];
  const headersOf = (test: (own: (typeof sheets.value)[number]) => boolean): string[][] =>
    sheets.value.filter(test).map((own) => looks.value.get(idOf(own))?.columns.map(({ header }) => header) ?? []);
  const put = (header: string): string[] | undefined => {
    if (is_many)
      return isAmong(columns, header)
        ? columns.length > 1
          ? columns.filter((own) => !isSameName(own, header))
          : undefined
        : tableColumns.value.map((own) => own.header).filter((own) => own === header || isAmong(columns, own));
    // A table of results that lacks this header keeps the one that it was given.
    const lacking = headersOf(holdsResults).filter((own) => !isAmong(own, header));
    return [
      header,
      ...columns.filter(
        (own) =>
          lacking.some((all) => isAmong(all, own)) && headersOf(holdsResults).some((all) => isAmong(all, header)),
      ),
    ];
  };
  const choices = (): Choice[] => [
    ...tableColumns.value.map(({ header, examples }) => ({
      label: header,
      note: examples.join(", "),
      isChosen: isAmong(columns, header),
      act: () => changeRules(matched(root, name, put(header))),
    })),
    ...(is_optional && !is_many
      ? [{ label: t("role-none"), isChosen: !columns.length, act: () => changeRules(matched(root, name, [""])) }]
      : []),
  ];
  return (
    <Pick label={role.about ?? name} isMany={is_many} look={look} choices={choices}>
      {children}
    </Pick>
  );
}

export function RolePick({
  name,
  look,
  children,
}: {
  name: string;
  look?: string;
  children: ComponentChildren;
}): VNode | null {
  const role = useRoles().find((own) => isSameName(own.name, name));
  return role ? (
    <RoleChoice role={role} look={look}>
      {children}
    </RoleChoice>
  ) : null;
}

export function Roles(): VNode | null {
  const [all, [isOpen, setOpen]] = [useRoles(), useState(false)];
  const isAsked = ({ is_optional, columns }: FilledRole): boolean => !is_optional && !columns.length;
  const found = all
    .filter(({ is_many }) => !is_many)
    .flatMap(({ columns }) => columns)
    .filter((name) => tableColumns.value.some(({ header }) => isSameName(header, name)));
  const unfilled = (role: FilledRole): string =>
    t(
      isSameName(textAt(outline.value, ["input", "source"]), role.name)
        ? "role-from-sheet"
        : role.is_optional
          ? "role-none"
          : "choose-column",
    );
  return all.length ? (
    <section class="card column" aria-label={t("roles-title")}>
      <h3>{t("roles-title")}</h3>
      {all
        .filter((role) => isOpen || isAsked(role) || role.is_many)
        .map((role) => (
          <div key={role.name} class="question-line" data-role={role.name}>
            <span>{role.about ?? spaced(role.name)}</span>
            <RoleChoice role={role} look={isAsked(role) ? "missing" : role.columns.length ? "" : "unset"}>
              {role.columns.length ? some(role.columns, 12) : unfilled(role)}
            </RoleChoice>
          </div>
        ))}
      <p class="soft">
        {!isOpen &&
          found.length > 0 &&
          t("roles-found", {
            columns: some(found, 8),
          })}{" "}
        <button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? "less" : "roles-change")}
        </button>
      </p>
    </section>
  ) : null;
}
