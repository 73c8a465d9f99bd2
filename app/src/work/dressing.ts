// What a rule gets when it begins in the app: a title, a language, readable headings, and its list of what is published.

import { ask } from "../engine/client";
import type { Edit } from "../engine/library";
import { appended, edited, get, isAmong, outlineOf, partsOf, set, textAt, textsAt } from "../rules/outline";
import { withUsualPublish } from "../rules/publish";
import { spaced } from "../rules/scope";
import { holdsResults, nameOf, sheetsOf, type UsedSheet } from "../rules/tables";
import { language, MADE_UP, t } from "../words/words";
import type { Look } from "../worker/survey";
import { plain } from "./survey";
import { hasOwnTables, type Source } from "./work";

/** `goal_difference` is a name for a rule, and `goal difference` one for a reader. */
function spacedHeadings(rules: string): Edit[] {
  const [root, parts] = [outlineOf(rules), partsOf(rules)];
  const names = (key: "makes" | "uses", ...sections: string[]): string[] =>
    parts.filter(({ path }) => sections.includes(String(path[0]))).flatMap((part) => part[key]);
  return names("makes", "columns", "rank", "award")
    .filter((name) => name.includes("_") && isAmong(names("uses", "output"), name) && !get(root, ["headings", name]))
    .map((name) => set(["headings", name], spaced(name)));
}

/** A preset's title would do for any event. Better is the one that stands above all the results, or else their file's name. */
function ownTitle(sheets: UsedSheet[], looks: Look[]): string | undefined {
  const above = (look: Look | undefined): string | undefined =>
    look?.notices.find(({ code }) => code === "above_header")?.message_parts.find(({ role }) => role === "cell")?.text;
  const [title, ...others] = new Set(sheets.flatMap((sheet, at) => (holdsResults(sheet) ? [above(looks[at])] : [])));
  if (title && !others.length && !title.endsWith("…")) return title;
  const [source, ...more] = new Set(sheets.filter(holdsResults).map(({ source }) => source));
  if (source?.name.includes(".") && !more.length) return nameOf({ source, sheet: null, keys: {} }).replaceAll("_", " ");
}

export async function dressed(rules: string, sources: Source[], title: string): Promise<string> {
  const root = outlineOf(rules);
  const sheets = hasOwnTables({ rules, sources }) ? sheetsOf(root, sources).filter(({ isUsed }) => isUsed) : [];
  const looks = sheets.length
    ? await ask(
        "look",
        sheets.map((sheet) => plain(sheet, root)),
      ).catch(() => [])
    : [];
  const code = ["en", MADE_UP].includes(language.peek()) ? undefined : language.peek();
  const text = withUsualPublish(
    edited(rules, [
      set(["title"], title || ownTitle(sheets, looks) || textAt(root, ["title"]) || t("results")),
      set(["language"], code),
      ...spacedHeadings(rules),
    ]),
  );
  // The rules know a name as one column, and a table may have it in parts.
  const names = looks.map(({ columns }) => columns.filter(({ is_name }) => is_name).map(({ header }) => header));
  const parts = (names.find((own) => own.length > 1) ?? []).filter(
    (name) => !isAmong(textsAt(outlineOf(text), ["publish"]), name),
  );
  return edited(text, appended(outlineOf(text), ["publish"], parts));
}
