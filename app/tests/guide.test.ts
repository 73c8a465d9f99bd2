// The guide is true to the app, in each language.

import { existsSync, readFileSync } from "node:fs";

import guides from "made:guides";
import sources from "made:words";
import { expect, test } from "vitest";

const screens = [
  ...(/SCREENS = \[([^\]]*)/.exec(readFileSync("app/src/work/route.ts", "utf8"))?.[1].match(/\w+/g) ?? []),
];

test.each(Object.keys(sources))(
  "the guide in %s has every page and screen, and names only controls that exist",
  (own) => {
    expect(Object.keys(guides[own])).toEqual(Object.keys(guides.en));
    expect(screens.length).toBeGreaterThan(5);
    expect(screens.filter((screen) => !guides[own]["screens.md"].includes(`screen: ${screen} `))).toEqual([]);
    const labels = new Set(sources[own].split("\n").map((line) => line.replace(/^[\w-]+ = |^\s+\*?\[\w+\] /, "")));
    const all = Object.keys(guides[own])
      .map((page) => readFileSync(`docs/guide/${own}/${page}`, "utf8"))
      .join("");
    const found = (pattern: RegExp): string[] => [...all.matchAll(pattern)].map((match) => match[1]);
    expect(found(/\*\*(.+?)\*\*/g).filter((label) => !labels.has(label))).toEqual([]);
    expect(found(/\]\((.+?)\)/g).filter((path) => !existsSync(`docs/guide/${own}/${path}`))).toEqual([]);
    expect(Object.values(guides[own]).filter((html) => html.includes("**"))).toEqual([]);
  },
);
