// The steps that can be added. Each gives some ways to start, of which the first that runs is taken.

import type { Edit, Formula } from "../engine/library";
import { t } from "../words/words";
import { comparison, conditions, keyFor, keys, valueFor } from "./conditions";
import { call, extended, joined, named, number, parsed, partsIn, printed, words } from "./formula";
import {
  appended,
  columnOf,
  each,
  get,
  isAmong,
  set,
  table,
  textAt,
  textsAt,
  unusedName,
  type Value,
  whole,
} from "./outline";
import { type Facts, figures, groups, type Known, knownNames, scopeAt, usable } from "./scope";
import { joinNames } from "./tables";

export interface Recipe {
  /** Its words are the message `recipe-ID`. */
  id: string;
  /** The column that it makes, which is to appear in a list. */
  makes?: string;
  candidates: Edit[][];
  /** Whether it is a frame for anything at all, and so is added even if no start for it runs. */
  isBlank?: boolean;
}

const FEW = 4;

class Kitchen {
  readonly scope: Known[];
  readonly figures: Known[];
  readonly groups: Known[];
  /** The columns of results side by side: the role that has them, or else each by itself. */
  readonly across: Formula[];
  /** What several rows could be gathered by, with the entrant first. */
  readonly entrants: Known[];

  constructor(readonly facts: Facts) {
    this.scope = knownNames(facts);
    [this.figures, this.groups] = [figures(this.scope), groups(this.scope)];
    const several = this.scope.find(({ isMany, kind }) => isMany && kind !== "setting");
    const marks = this.figures.filter(({ isResult, isNew, kind }) => isResult && !isNew && kind === "number");
    this.across = (several ? [several] : marks.length > 1 ? marks : []).map(({ name }) => named(name));
    const rows = facts.overview?.rows ?? 0;
    const called = [
      ...(facts.overview?.gatherings.flatMap((own) => own.each) ?? []),
      ...textsAt(facts.root, ["input", "name"]),
    ];
    const repeats = this.groups.filter(({ values }) => values.length < rows);
    this.entrants = [
      ...new Set([
        ...repeats.filter(
          ({ name, values }) => isAmong(called, name) && (values.length > 0 || facts.overview?.gatherings.length),
        ),
        ...repeats,
      ]),
    ];
  }

  name(id: string): string {
    return unusedName(t(`new-${id}`), [...this.scope.map(({ name }) => name), ...this.scope.map(({ label }) => label)]);
  }

  add(section: string, value: Value): Edit[] {
    return appended(this.facts.root, [section], [value]);
  }

  column(id: string, nameId: string, formulas: Formula[]): Recipe {
    const makes = this.name(nameId);
    return {
      id,
      makes,
      candidates: formulas.slice(0, FEW).map((formula) => [set(["columns", makes], printed(formula))]),
    };
  }

  /** One for each of the first few figures, within the likeliest entrant. */
  down(make: (figure: Formula, within: string[], column: Known) => Formula): Formula[] {
    return this.entrants.length ? this.figures.map((own) => make(named(own.name), [this.entrants[0].name], own)) : [];
  }
}

function rowRecipes(kitchen: Kitchen): Recipe[] {
  const { root } = kitchen.facts;
  const inputs = scopeAt(kitchen.facts, ["input", "skip"]);
  const [texts, called] = [groups(inputs), textsAt(root, ["input", "name"])];
  const skipped = [...texts.filter(({ name }) => isAmong(called, name)), ...usable(inputs)]
    .slice(0, FEW)
    .map(({ name }) => joined("=", [named(name), words(t("new-left-out"))]));
  const old = parsed(textAt(root, ["input", "skip"]));
  const joinName = unusedName(t("new-table"), joinNames(root));
  const join = (key: string): Edit[] =>
    kitchen.add("join", table({ table: joinName, on: key, missing: "blank", rows: `${key}\n` }));
  const [part, label] = [kitchen.name("part"), kitchen.name("part-label")];
  const unfolded = kitchen.across.flatMap((own) => (own.kind === "name" ? [own.name] : []));
  const unfold = (keep?: true): Edit[] => [
    set(
      ["unfold"],
      table({
        into: table({
          [part]: unfolded.length
            ? unfolded
            : usable(inputs)
                .slice(-2)
                .map(({ name }) => name),
        }),
        label,
        keep,
      }),
    ),
  ];
  return [
    { id: "skip", candidates: skipped.map((more) => [set(["input", "skip"], printed(extended(old, "or", more)))]) },
    {
      id: "require",
      candidates: conditions(inputs)
        .filter(({ kind }) => kind === "call")
        .map((own) => appended(root, ["input", "require"], [printed(own)])),
    },
    {
      id: "join",
      isBlank: true,
      candidates: [...texts, ...usable(inputs)].slice(0, FEW).map(({ name }) => join(name)),
    },
    {
      id: "unfold",

      candidates: get(root, ["unfold"]) ? [] : [unfold(), unfold(true)],
    },
    {
      id: "complete",
      candidates:
        texts.length > 1 && !get(root, ["input", "complete"])
          ? [[set(["input", "complete"], [texts[1].name, texts[0].name])]]
          : [],
    },
  ];
}

function columnRecipes(kitchen: Kitchen): Recipe[] {
  const { across, scope } = kitchen;
  const sideways = (make: () => Formula): Formula[] => (across.length ? [make()] : []);
  const marks = kitchen.figures.filter(({ isResult, isNew, kind }) => isResult && !isNew && kind === "number");
  const weighted =
    marks.length > 1
      ? [
          joined(
            "+",
            marks.map(({ name }) => joined("*", [number(1), named(name)])),
          ),
        ]
      : [];
  const ofKind = (kind: string): Known[] => usable(scope).filter((own) => own.kind === kind && !own.isOfParts);
  const numbers = kitchen.figures.filter(({ kind }) => kind === "number");
  const scale = [10, 8, 6, 5, 4, 3, 2, 1].map(number);
  const share = (_: Formula, within: string[], column: Known): Formula => {
    const count = (counted: Formula): Formula => call("count", [counted], within);
    return {
      kind: "operation",
      operators: ["*", "/"],
      parts: [number(100), count(comparison(column)), count(named(column.name))],
    };
  };
  const bands = (column: Known): Formula =>
    call("band", [named(column.name), number(0), words(t("new-low")), number(50), words(t("new-high"))]);
  return [
    kitchen.column(
      "sum",
      "total",
      sideways(() => call("sum", across)),
    ),
    kitchen.column("weighted", "total", weighted),
    kitchen.column(
      "mean",
      "mean",
      sideways(() => call("mean", across)),
    ),
    kitchen.column(
      "best",
      "total",
      sideways(() => call("sum_highest", [number(2), ...across])),
    ),
    kitchen.column(
      "drop",
      "total",
      sideways(() => call("sum_highest", [joined("-", [call("count", across), number(1)]), ...across])),
    ),
    kitchen.column(
      "sum-rows",
      "total",
      kitchen.down((figure, within) => call("sum", [figure], within)),
    ),
    kitchen.column(
      "mean-rows",
      "mean",
      kitchen.down((figure, within) => call("mean", [figure], within)),
    ),
    kitchen.column(
      "best-rows",
      "total",
      kitchen.down((figure, within, { kind }) =>
        call(kind === "number" ? "sum_highest" : "sum_lowest", [number(3), figure], within),
      ),
    ),
    kitchen.column(
      "count-rows",
      "count",
      kitchen.down((figure, within) => call("count", [figure], within)),
    ),
    kitchen.column("share", "share", kitchen.down(share)),
    kitchen.column(
      "points",
      "points",
      ofKind("rank")
        .reverse()
        .map(({ name }) => call("by_place", [named(name), ...scale])),
    ),
    kitchen.column("bands", "band", numbers.map(bands)),
    kitchen.column(
      "age",
      "age",
      ofKind("date").map(({ name }) => call("years", [named(name), words(new Date().toISOString().slice(0, 10))])),
    ),
    kitchen.column(
      "standard",
      "standard",
      numbers.map(({ name }) => call("standard", [named(name)], [])),
    ),
    {
      ...kitchen.column("formula", "column", [
        ...numbers.slice(0, 1).map(({ name }) => joined("+", [named(name), number(0)])),
        number(0),
      ]),
      isBlank: true,
    },
  ];
}

/** The entrant for whom a column gathers several rows. */
export function gathererOf({ root }: Facts, name: string): string | undefined {
  const formula = parsed(textAt(root, ["columns", name]));
  return formula?.kind === "call" && formula.within?.length === 1 ? formula.within[0] : undefined;
}

/** Ways to start the results with a list of one row for each entrant: with a column for each table, or without. */
export function entrantLists(facts: Facts, rank: string, entrant: string, total?: string): Edit[][] {
  const [source, formula] = [
    textAt(facts.root, ["input", "source"]),
    parsed(textAt(facts.root, ["columns", total ?? ""])),
  ];
  const last = formula && partsIn(formula).at(-1);
  const figure = source && last?.kind === "name" ? last.name : undefined;
  const first: Edit = { action: "swap", path: ["output", Math.max(1, each(facts.root, ["output"]).length)], with: 0 };
  const list = (across?: string): Edit[] => [
    ...newList(facts, {
      name: unusedName(
        t("new-standings"),
        each(facts.root, ["output"]).map((path) => textAt(facts.root, [...path, "name"])),
      ),
      each: entrant,
      columns: [rank, entrant, across, total].filter((name) => name !== undefined),
      across: across && table({ [source]: across }),
      order: rank,
    }),
    first,
  ];
  return [...(figure ? [list(figure)] : []), list()];
}

function placeRecipes(kitchen: Kitchen): Recipe[] {
  const { root } = kitchen.facts;
  const [rank, prize, grade] = ["rank", "prize", "grade"].map((id) => kitchen.name(id));
  const ranking = (key: Formula, each?: string): Edit[] =>
    kitchen.add("rank", table({ name: rank, by: [printed(key)], each }));
  const starts = keys(kitchen.scope, [], FEW).map(([, key]) => key);
  const listed = (key: Formula, entrant: string, total?: string): Edit[][] =>
    entrantLists(kitchen.facts, rank, entrant, total).map((list) => [...ranking(key, entrant), ...list]);
  const gathered = kitchen.figures.flatMap((own) => {
    const entrant = gathererOf(kitchen.facts, own.name);
    return entrant ? listed(keyFor(own), entrant, own.name) : [];
  });
  const summed = kitchen.down((figure, within, { kind }) =>
    call(kind === "number" ? "desc" : "asc", [call("sum", [figure], within)]),
  );
  const rankings = each(root, ["rank"]).map((path) => columnOf(root, path));
  const medals = ["gold", "silver", "bronze"].map((id, at) => table({ name: t(`new-${id}`), top: whole(at + 1) }));
  const byMark = (column: Known): Value[] => [
    table({
      name: t("new-pass"),
      when: printed(joined(">=", [named(column.name), column.kind === "number" ? number(50) : valueFor(column)])),
    }),
  ];
  return [
    {
      id: "rank",
      makes: rank,
      isBlank: true,
      candidates: [...starts.map((key) => ranking(key)), ranking(call("asc", [call("row", [])]))],
    },
    {
      id: "rank-entrants",
      candidates: [...gathered, ...summed.slice(0, FEW).flatMap((key) => listed(key, kitchen.entrants[0].name))],
    },
    {
      id: "prizes",
      makes: prize,
      isBlank: true,
      candidates: rankings
        .slice(0, FEW)
        .map((rank) => kitchen.add("award", table({ name: prize, rank, tiers: medals }))),
    },
    {
      id: "grades",
      makes: grade,
      isBlank: true,
      candidates: [...kitchen.figures.slice(0, FEW).map(byMark), [table({ name: t("new-pass") })]].map((tiers) =>
        kitchen.add("award", table({ name: grade, tiers })),
      ),
    },
  ];
}

/** Several lists need a name each, and a rule with none has one that shows everything. */
export function newList(facts: Facts, keys: Record<string, Value | undefined> = {}): Edit[] {
  const names = each(facts.root, ["output"]).map((path) => textAt(facts.root, [...path, "name"]));
  const first = names[0] ? [] : [set(["output", 0, "name"], t("results"))];
  return [
    ...first,
    set(["output", Math.max(1, names.length)], table({ name: unusedName(t("new-list"), names), ...keys })),
  ];
}

function otherRecipes(kitchen: Kitchen): Recipe[] {
  // Lists of whole rows must come before those of their parts.
  const list = newList(kitchen.facts);
  const movedUp = each(kitchen.facts.root, ["output"])
    .slice(1)
    .reverse()
    .map((path): Edit => ({ action: "swap", path, with: Number(path[1]) + 1 }));
  const notice = (when: Formula): Edit[] =>
    kitchen.add("notice", table({ when: printed(when), text: t("new-notice") }));
  const blanks = [...kitchen.figures, ...usable(kitchen.scope)]
    .slice(0, FEW)
    .map(({ name }) => call("is blank", [named(name)]));
  return [
    { id: "list", isBlank: true, candidates: [list, [...list, ...movedUp]] },
    { id: "notice", isBlank: true, candidates: [...blanks, { kind: "flag", value: false } as const].map(notice) },
    { id: "setting", isBlank: true, candidates: [[set(["values", kitchen.name("setting")], whole(1))]] },
    { id: "role", isBlank: true, candidates: [[set(["expects", kitchen.name("role")], table({ optional: true }))]] },
  ];
}

/** Under the message of their heading. One that has nothing in the table to work on is left out. */
export function recipes(facts: Facts): [heading: string, Recipe[]][] {
  const kitchen = new Kitchen(facts);
  const all: [string, Recipe[]][] = [
    ["recipes-columns", columnRecipes(kitchen)],
    ["recipes-places", placeRecipes(kitchen)],
    ["recipes-rows", rowRecipes(kitchen)],
    ["recipes-other", otherRecipes(kitchen)],
  ];
  return all.map(([heading, own]) => [heading, own.filter(({ candidates }) => candidates.length)]);
}

/** Ways to make a new column appear: in each list in turn, and at last in a list of its own. */
export function listings(facts: Facts, name: string, edits: Edit[]): Edit[][] {
  const { root } = facts;
  const views = each(root, ["output"]);
  const showsAll = (path: (typeof views)[number]): boolean => !get(root, [...path, "columns"]);
  const hidden = views
    .filter((path) => showsAll(path) && get(root, [...path, "each"]))
    .flatMap((path) => appended(root, [...path, "hide"], [name]));
  const inView = views.map((path) =>
    showsAll(path) ? edits : [...edits, ...appended(root, [...path, "columns"], [name]), ...hidden],
  );
  const called = textsAt(root, ["input", "name"]).filter((own) => parsed(own)?.kind === "name");
  return views.length ? [...inView, [...edits, ...hidden, ...newList(facts, { columns: [...called, name] })]] : [edits];
}
