// What the app makes of the rules' text, with no screen.

import { expect, test } from "vitest";

import type { Tie } from "../src/engine/library";
import { nameBeside, withArrivals } from "../src/rules/arrival";
import { matched } from "../src/rules/cures";
import { decided } from "../src/rules/decisions";
import { extended, type Operation, parsed, printed, respelled, strictly, withoutPart } from "../src/rules/formula";
import { edited, get, outlineOf, partsOf, textsAt, toggled } from "../src/rules/outline";
import { hasEffect, inWorkingOrder, madeNames, restingOn } from "../src/rules/parts";
import { ticked, withPublishFollowing, withUsualPublish } from "../src/rules/publish";
import { arranged, fullName, type Sheet, sheetsOf } from "../src/rules/tables";
import { rounded } from "../src/ui/shown";
import type { Source } from "../src/work/work";

const RULES = `[values]
bonus = 1
spare = 2
[columns]
total = "points + bonus"
points = "by_place(place, 3, 1)"
[[rank]]
by = "total desc"
[[rank]]
name = "place"
by = "time asc"
[award]
tiers = [{ name = "Cup", top = 1 }]
`;

const source = (name: string): Source => ({ id: name, name, data: new Blob() });
const sheet = (own: Source, name: string | null = null): Sheet => ({ source: own, sheet: name, keys: {} });
const RESULTS = { use: "results", merge: [] as string[] } as const;
const KEY = { ours: "No", theirs: "Bib", matched: 1, rows: 1 };

test("steps come after all that they use, and know what rests on them", () => {
  const parts = partsOf(RULES);
  const steps = parts.filter(({ path }) => path[0] !== "values");
  expect(madeNames(inWorkingOrder(steps))).toEqual(["place", "points", "total", "rank", "award"]);
  expect(madeNames(restingOn(parts, [steps[1]]))).toEqual(["total", "rank", "award"]);
  expect(["bonus", "spare"].map((name) => hasEffect(parts, name, false))).toEqual([true, false]);
});

test("a part of a formula is taken out with its sign, and a condition keeps its meaning as it grows", () => {
  const without = (text: string, at: number): string => printed(withoutPart(strictly(text) as Operation, at));
  expect([0, 1, 2].map((at) => without("a - b + c", at))).toEqual(["-b + c", "a + c", "a - b"]);
  expect(printed(extended(parsed("a or b"), "and", strictly("c")))).toBe("(a or b) and c");
  expect(parsed("a +")).toBeUndefined();
});

test("a name is ticked and unticked however it is spelled", () => {
  const toggle = (text: string, name: string): string =>
    edited(text, toggled(outlineOf(text), ["rank", 0, "within"], name));
  expect(toggle("[rank]\nwithin = 'age_group'\n", "Age group")).toBe("[rank]\n");
  expect(toggle("[rank]\n", "class")).toBe('[rank]\nwithin = ["class"]\n');
});

test("a new key is published, and a column that was unticked stays so", () => {
  const start = withUsualPublish("[rank]\nby = 'score desc'\nwithin = 'class'\n");
  const list = (text: string): string[] => textsAt(outlineOf(text), ["publish"]).sort();
  expect(list(start)).toEqual(["class", "score"]);
  const all = ["class", "score"].map((name) => ({
    entries: [name],
    headers: [name],
    is_published: true,
    looks_personal: false,
  }));
  const unticked = edited(
    start,
    ticked(all, ({ entries }) => entries[0] === "class"),
  );
  expect(list(withPublishFollowing(unticked, unticked.replace("score desc", "score + extra - dob desc")))).toEqual([
    "class",
    "extra",
  ]);
});

test("a header is matched to one name only", () => {
  const text = "[match]\nname = 'Who'\nscore = ['Points', 'Pts']\n";
  const root = outlineOf(edited(text, matched(outlineOf(text), "NAME", ["points"])));
  expect([textsAt(root, ["match", "name"]), textsAt(root, ["match", "score"])]).toEqual([["points"], ["Pts"]]);
});

test("a join that was made for a file goes with that file", () => {
  const [times, entries] = [source("times.csv"), source("entries.csv")];
  const joined = arranged("", [
    [sheet(times), RESULTS],
    [sheet(entries), { use: "joined", key: KEY }],
  ]);
  expect(joined).toContain('table = "entries"\non = { Bib = "No" }');
  expect(get(outlineOf(arranged(joined, [[sheet(times), RESULTS]])), ["join"])).toBeUndefined();
});

test("a new version takes the turn, the part and the name of the old, and a workbook stays while a sheet is used", () => {
  const [book, june, fixed] = [source("day.xlsx"), source("june.csv"), { ...source("day.xlsx"), id: "new" }];
  const rules = arranged("", [
    [sheet(book, "May"), RESULTS],
    [sheet(june), RESULTS],
    [sheet(book, "Who"), { use: "joined", key: KEY }],
  ]);
  const after = (arrivals: Parameters<typeof withArrivals>[1]): string[] => {
    const job = withArrivals({ rules, sources: [book, june] }, arrivals);
    return sheetsOf(outlineOf(job.rules), job.sources).map((own) =>
      `${fullName(own)} ${own.isUsed} ${own.join} ${own.keys.called ?? ""}`.trim(),
    );
  };
  expect(after([[sheet(source("june (1).csv")), { use: "version", of: 1 }]])[1]).toBe("june (1).csv true null june");
  expect(after([[sheet(fixed, "May"), { use: "version", of: 0 }]])).toEqual([
    "day 2.xlsx › May true null",
    "june.csv true null",
    "day.xlsx › Who true Who",
    "day.xlsx › May false null",
  ]);
  expect(
    after([
      [sheet(fixed, "May"), { use: "version", of: 0 }],
      [sheet(fixed, "Who"), { use: "version", of: 2 }],
    ]),
  ).toEqual(["day.xlsx › May true null", "june.csv true null", "day.xlsx › Who true Who"]);
  expect(nameBeside("a.csv", ["A.csv", "a 2.csv", "a 3.xlsx"])).toBe("a 3.csv");
});

test("a tie that is decided again has one decision", () => {
  const tie: Tie = { rank: "place", id: ["name"], entrants: [["Al"], ["Bo"]], names: ["Al", "Bo"], may_share: true };
  const first = edited("", decided(undefined, tie, { share: true }));
  expect(edited(first, decided(outlineOf(first), tie, { order: [1, 0], why: " the toss " }))).toBe(
    '[[decision]]\nrank = "place"\nid = "name"\nentrants = ["Bo", "Al"]\nwhy = "the toss"\n',
  );
});

test("only a number that has run to ten decimals is rounded on the screen", () => {
  expect(["133.3333333333", "0.0066666667", "0.99871", "12345678901234567890.1666666667"].map(rounded)).toEqual([
    "133.33",
    "0.00667",
    "0.99871",
    "12345678901234567890.17",
  ]);
});

test("a formula may be typed with x for times, and with spaces in its names", () => {
  const columns = ["Days active", "Damage"].map((name) => ({ name, label: name }));
  expect(respelled("damage ÷ 1000 + 5 x days active", columns)).toBe("damage / 1000 + 5 * `Days active`");
  expect(respelled("if(Days active > 2, 'a x b')", columns)).toBe("if(`Days active` > 2, 'a x b')");
});
