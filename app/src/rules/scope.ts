// The columns and settings that a part of the rules may use.

import type { DraftPart, Overview, SurveyedColumn } from "../engine/library";
import {
  columnOf,
  each,
  type Found,
  get,
  isAmong,
  isSameName,
  keyOf,
  list,
  pairs,
  type Path,
  textAt,
  textOf,
  textsAt,
} from "./outline";
import { madeNames, partAt, restingOn } from "./parts";

export interface Known {
  /** What the rules call it, and what a person does. */
  name: string;
  label: string;
  /** As in an overview; or `setting`; or empty, where that is not known. */
  kind: string;
  /** Whether it stands for several values: a role of several columns, or a setting that is a list. */
  isMany?: boolean;
  role?: string | null;
  isNew?: boolean;
  isResult?: boolean;
  isVacant?: boolean;
  isOfParts?: boolean;
  /** Whether it differs among the rows of one of this part's entrants. */
  varies?: boolean;
  values: string[];
}

/** All that is known about the rules and their tables. The overview may be that of earlier rules. */
export interface Facts {
  root: Found;
  parts: DraftPart[];
  overview: Overview | null;
  tableColumns: SurveyedColumn[];
}

export const spaced = (name: string): string => name.replaceAll("_", " ");

export const settingPath = (root: Found, name: string): Path =>
  pairs(get(root, ["values", name])).length ? ["values", name, "value"] : ["values", name];

function distinct(all: Known[]): Known[] {
  const seen = new Set<string>();
  return all.filter(({ name }) => !seen.has(keyOf(name)) && seen.add(keyOf(name)));
}

/** Each name that means something now. */
export function knownNames({ root, parts, overview, tableColumns }: Facts): Known[] {
  const made = madeNames(parts.filter(({ path }) => path[0] !== "values"));
  const surveyed = (header: string): SurveyedColumn | undefined =>
    tableColumns.find((own) => isSameName(own.header, header));
  const run = (overview?.columns ?? []).filter((own) => !own.is_new || isAmong(made, own.name));
  const ofRun = run.map((own): Known => {
    const { name, header, kind, role, values } = own;
    const isResult = Boolean(surveyed(header)?.is_result || surveyed(header)?.is_total);
    const label =
      own.is_new || (isSameName(name, header) && isAmong(made, name) && !surveyed(header))
        ? textAt(root, ["headings", name]) || spaced(name)
        : header;
    return {
      name,
      label,
      kind,
      role,
      values,
      isResult,
      isNew: own.is_new,
      isVacant: own.is_vacant,
      isOfParts: own.is_of_parts,
    };
  });
  const several = pairs(get(root, ["expects"])).filter(([, role]) => get(role, ["many"]) === true);
  const settings = pairs(get(root, ["values"])).map(([name]): Known => {
    const value = get(root, settingPath(root, name));
    return {
      name,
      label: spaced(name),
      kind: "setting",
      isMany: Array.isArray(value),
      values: list(value).map(textOf),
    };
  });
  const rest = tableColumns.filter(({ header }) => run.every((own) => !isSameName(own.header, header)));
  return distinct([
    ...settings,
    ...several.map(([name]) => ({
      name,
      label: spaced(name),
      kind: "number",
      isMany: true,
      isResult: true,
      values: [],
    })),
    ...ofRun,
    ...made.map((name) => ({
      name,
      label: spaced(name),
      kind: "",
      values: [],
      isVacant: Boolean(overview) && !get(root, ["columns", name]) && Boolean(get(root, ["expects", name])),
    })),
    ...rest.map(({ header, kind, is_result, examples }) => ({
      name: header,
      label: header,
      kind,
      isResult: is_result,
      isVacant: Boolean(overview && get(root, ["unfold"])),
      values: overview ? [] : examples,
    })),
  ]);
}

export function rankingOf(root: Found, award: Path): Path | undefined {
  const wanted = textAt(root, [...award, "rank"]);
  return each(root, ["rank"]).find((path) => !wanted || isSameName(columnOf(root, path), wanted));
}

/** What the part at `path` may use: nothing that rests on it, and under `[input]` only what the table has. */
export function scopeAt(facts: Facts, path: Path): Known[] {
  const [{ root, parts, overview }, all] = [facts, knownNames(facts)];
  if (["input", "unfold", "match", "publish"].includes(String(path[0])) && path[1] !== "name" && path[1] !== "same") {
    const made = madeNames(
      parts.filter(({ path: [section] }) => ["columns", "rank", "award", "unfold"].includes(String(section))),
    );
    return all
      .filter(({ name }) => !isAmong(made, name))
      .map((own) => ({ ...own, isVacant: own.isVacant && Boolean(get(root, ["expects", own.name, "optional"])) }));
  }
  const own = partAt(parts, path.slice(0, 2));
  const later = own ? madeNames([own, ...restingOn(parts, [own])]) : [];
  const eachAt =
    path[0] === "award" ? rankingOf(root, path.slice(0, 2)) : path[0] === "rank" ? path.slice(0, 2) : undefined;
  const entrants = eachAt ? textsAt(root, [...eachAt, "each"]) : [];
  const gathering = overview?.gatherings.find(
    (own) => own.each.length === entrants.length && own.each.every((name) => isAmong(entrants, name)),
  );
  const varies = ({ name, kind }: Known): boolean =>
    gathering !== undefined && kind !== "setting" && kind !== "" && !isAmong(gathering.agreeing, name);
  return all.filter(({ name }) => !isAmong(later, name)).map((known) => ({ ...known, varies: varies(known) }));
}

export const isAmountKind = ({ kind }: Known): boolean => ["number", "time", "date", "rank", ""].includes(kind);

/** The columns that a new part could start with: none that is blank, stands for several, or is a setting. */
export const usable = (scope: Known[]): Known[] =>
  scope.filter((own) => own.kind !== "setting" && !own.isMany && !own.isVacant && !own.varies);

/** Those that hold scores or times, with what the rule has worked out last, and then the table's results, first. */
export function figures(scope: Known[]): Known[] {
  const all = usable(scope).filter(({ kind, isOfParts }) => (kind === "number" || kind === "time") && !isOfParts);
  const [made, others] = [all.filter(({ isNew }) => isNew).reverse(), all.filter(({ isNew }) => !isNew)];
  return [...made, ...others.filter(({ isResult }) => isResult), ...others.filter(({ isResult }) => !isResult)];
}

/** Those that put rows in groups, with the fewest groups first. */
export function groups(scope: Known[]): Known[] {
  const all = usable(scope).filter(({ kind, isOfParts }) => (kind === "text" || kind === "award") && !isOfParts);
  const size = ({ values }: Known): number => (values.length > 1 ? values.length : Infinity);
  return all.sort((a, b) => size(a) - size(b) || 0);
}

/** The rankings that put the same entrants in order by the same keys as this one, which is among them. */
export function twinsOf(root: Found, ranking: Path): Path[] {
  const sort = (path: Path): string => JSON.stringify(["by", "each"].map((key) => textsAt(root, [...path, key])));
  return each(root, ["rank"]).filter((path) => sort(path) === sort(ranking));
}
