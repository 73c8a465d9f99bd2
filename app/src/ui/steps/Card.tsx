// One step: its sentence, what it did to this table, its first rows, and whatever is wrong with it.

import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import type { DraftPart } from "../../engine/library";
import type { Message } from "../../engine/types";
import { unlisted } from "../../rules/lists";
import { get, isAmong, isSameName, type Path, set, textAt, textsAt } from "../../rules/outline";
import { isSamePath, partAt, partOfSpan, restingOn } from "../../rules/parts";
import { some, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { known, knownAs, labelOf } from "../../work/facts";
import { key, overview, report, result } from "../../work/run";
import { outline, parts } from "../../work/state";
import { useAnswer } from "../answer";
import { RemoveButton, SmallTable } from "../controls/basic";
import { rounded } from "../shown";
import { Worded } from "../Worded";

const FIRST_ROWS = 6;
const MOST_COLUMNS = 7;

/** The faults of the last run, by the part in which each lies. */
const broken = computed((): Map<DraftPart, Message[]> => {
  const all = new Map<DraftPart, Message[]>();
  for (const fault of report.value?.key === key.value ? (report.value.faults?.faults ?? []) : []) {
    const span = fault.places.find((place) => place.span)?.span;
    const part = span && partOfSpan(parts.value, span);
    if (part) all.set(part, [...(all.get(part) ?? []), fault]);
  }
  return all;
});

const waiting = computed(() => restingOn(parts.value, [...broken.value.keys()]));

function effectOf(path: Path, part: DraftPart | undefined): string {
  const [all, shown] = [overview.value, result.value];
  const made = all?.columns.find(({ name, is_new }) => is_new && isSameName(name, part?.makes[0] ?? ""));
  if (!all || !shown) return "";
  if (made?.is_vacant) return t("effect-vacant");
  if (made?.kind === "rank") return t("effect-ranked", { count: made.filled, ties: made.ties });
  if (made) return t(made.kind === "award" ? "effect-awarded" : "effect-filled", { count: made.filled });
  if (isSamePath(path, ["input", "skip"])) return t("effect-rows", { before: shown.rows, after: all.rows_kept });
  if (path[0] === "unfold" || path[1] === "complete")
    return t("effect-rows", { before: all.rows_kept, after: all.rows });
  const name = textAt(outline.value, [...path, "name"]);
  const view = path[0] === "output" ? shown.views.find((own) => !name || own.name === name) : undefined;
  return view
    ? t("rows", { count: view.count })
    : path.length === 1 && path[0] === "input"
      ? t("rows", { count: shown.rows })
      : "";
}

function FirstRows({ path, part }: { path: Path; part: DraftPart | undefined }): VNode | null {
  const shown = result.value;
  const columns = known.value.filter(({ kind, isMany, isVacant }) => kind !== "setting" && !isMany && !isVacant);
  const named = (names: string[]): string[] =>
    names
      .flatMap((name) => columns.filter((own) => isSameName(own.name, name) || isSameName(own.role ?? "", name)))
      .map(({ name }) => name);
  const made = named(part?.makes ?? []);
  const used = named([
    ...textsAt(outline.value, ["input", "name"]),
    ...(part?.uses ?? columns.map(({ name }) => name)),
  ]).filter((name) => !isAmong(made, name));
  const names = [...new Set(used)].slice(0, MOST_COLUMNS - made.length).concat(made);
  const { value } = useAnswer(
    `${shown?.key} ${path} ${names}`,
    async () => shown && { names, rows: await ask("firstRows", shown.job, names, FIRST_ROWS) },
  );
  return value ? (
    <SmallTable headings={value.names.map(labelOf)} rows={value.rows.map((row) => row.map(rounded))} />
  ) : null;
}

interface Props {
  /** The id of the message that names its sort. */
  sort: string;
  path: Path;
  isFixed?: boolean;
  children: ComponentChildren;
}

export function Card({ sort, path, isFixed, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const part = partAt(parts.value, path);
  const isInside = (own: DraftPart): boolean =>
    own === part ||
    (path.length === 1 && own.path[0] === path[0] && !["skip", "require"].includes(String(own.path[1])));
  const faults = [...broken.value].flatMap(([own, all]) => (isInside(own) ? all : []));
  const lacking = part?.uses.filter((name) => !knownAs(name) && name !== "n") ?? [];
  const isWaiting =
    !faults.length &&
    part !== undefined &&
    (waiting.value.includes(part) || (broken.value.size > 0 && lacking.length > 0));
  const effect = faults.length || isWaiting ? "" : effectOf(path, part);
  const remove = (): void => {
    // The file of a join that has gone is no longer used.
    const table = path[0] === "join" ? textAt(outline.value, [...path, "table"]) : "";
    const entries = parts.value.filter(
      ({ path: own }) => own[0] === "read" && table && isSameName(textAt(outline.value, [...own, "table"]), table),
    );
    changeRules([
      ...(["columns", "rank", "award"].includes(String(path[0])) ? unlisted(outline.value, part?.makes ?? []) : []),
      ...(path[0] === "join"
        ? []
        : (part?.makes ?? [])
            .filter((name) => get(outline.value, ["headings", name]))
            .map((name) => set(["headings", name], undefined))),
      ...entries.flatMap(({ path: own }) => [set([...own, "table"], undefined), set([...own, "used"], false)]),
      set(path, undefined),
    ]);
  };
  return (
    <li class={faults.length ? "step broken" : isWaiting ? "step waiting" : "step"} data-path={path.join(" ")}>
      <div class="spread">
        <h3>{t(sort)}</h3>
        {effect && (
          <button class="effect" aria-expanded={isOpen} title={t("first-rows")} onClick={() => setOpen(!isOpen)}>
            {effect}
          </button>
        )}
        {!isFixed && get(outline.value, path) !== undefined && (
          <RemoveButton label={t("remove-step")} onClick={remove} />
        )}
      </div>
      {children}
      {faults.slice(0, 3).map((fault, at) => (
        <p key={at} class="wrong">
          <Worded parts={fault.message_parts} />
        </p>
      ))}
      {isWaiting && <p class="wrong">{lacking.length ? t("step-lacks", { names: some(lacking) }) : t("step-waits")}</p>}
      {isOpen && effect && <FirstRows path={path} part={part} />}
    </li>
  );
}
