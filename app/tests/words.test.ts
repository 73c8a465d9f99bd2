// The code and each language have the same messages, with the same arguments.

import { readdirSync, readFileSync } from "node:fs";

import sources from "made:words";
import { expect, test } from "vitest";

import { choiceId, choicesOf, KEYS, type Key, schemaOf, type Section } from "../src/rules/keys";
import { language, languageAmong, MADE_UP, some, t } from "../src/words/words";

/** The arguments of each message. */
function messages(source: string): Record<string, string[]> {
  const entries = source
    .split(/^(?=[a-z])/m)
    .map((entry) => [entry.split(" ")[0], [...new Set(entry.match(/\$\w+/g))].sort()]);
  return Object.fromEntries(entries);
}

const english = messages(sources.en);
const files = readdirSync("app/src", { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name));
const code = files.map((name) => readFileSync(`app/src/${name}`, "utf8")).join("\n");

test.each(Object.keys(sources))("%s has every message, and no argument that English lacks", (own) => {
  const all = messages(sources[own]);
  expect(Object.keys(all).sort()).toEqual(Object.keys(english).sort());
  expect(Object.keys(all).filter((id) => all[id].some((name) => !english[id].includes(name)))).toEqual([]);
  expect(
    Object.keys(all).filter((id) => english[id].some((name) => !all[id].includes(name) && name !== "$count")),
  ).toEqual([]);
  expect(sources[own].match(/^[a-z][\w-]* =/gm)).toHaveLength(Object.keys(all).length);
});

test("each message that the code names is there, and each that is there is used", () => {
  const named = [
    ...code.matchAll(/\b(?:t|tell|confirmed|answered)\("([\w-]+)"|<Sentence\s+id="([\w-]+)"|\bsort="([\w-]+)"/g),
  ];
  expect(named.map((match) => match[1] ?? match[2] ?? match[3]).filter((id) => !(id in english))).toEqual([]);
  const families = [...code.matchAll(/`([a-z-]+-)\$\{/g)].map(([, start]) => start);
  const isUsed = (id: string): boolean =>
    code.includes(`"${id.replace(/^(confirm-\w+)-(text|yes|other)$/, "$1")}"`) ||
    families.some((start) => id.startsWith(start));
  expect(Object.keys(english).filter((id) => !isUsed(id))).toEqual([]);
});

test.each(Object.keys(KEYS) as Section[])("each key of %s has its words, and so has each of its choices", (section) => {
  for (const [name, { kind }] of Object.entries<Key>(KEYS[section])) {
    expect(schemaOf(section)).toHaveProperty(name);
    expect(english[`key-${section}-${name.replaceAll("_", "-")}`]).toEqual(kind === "flag" ? [] : ["$value"]);
    const choices = ["format", "language"].includes(name) ? [] : choicesOf(section, name);
    expect(choices.map((choice) => choiceId(name, choice)).filter((id) => !(id in english))).toEqual([]);
  }
});

test("a language is found whatever its region, and the made-up one leaves a person's text alone", () => {
  expect([["fr", "zh-TW"], ["fr"], ["EN-us", "zh"]].map(languageAmong)).toEqual(["zh", "en", "en"]);
  expect(some(["a", "b", "c", "d", "e"], 2)).toBe("a, b and 3 more");
  language.value = MADE_UP;
  expect(t("remove-named", { name: "Al" })).toBe("Ⓡⓔⓜⓞⓥⓔ Al");
  language.value = "en";
});
