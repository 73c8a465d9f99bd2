// Starting on a rule: one that the app proposes, a preset, an example, a file, or nothing.

import { batch, signal } from "@preact/signals";
import examples from "made:examples";

import { tables_among } from "../../generated/engine";
import { ask } from "../engine/client";
import type { Preset, TableUse } from "../engine/library";
import { edited, get, isSameName, list, outlineOf, set, textAt, textsAt } from "../rules/outline";

import { starter } from "../rules/starter";
import { arranged, joinNames, type Sheet, sheetsOf, stem, type UsedSheet, withoutFiles } from "../rules/tables";
import { language, t } from "../words/words";
import { dressed } from "./dressing";
import { go } from "./route";
import { key, overview, result } from "./run";
import { change, clearScreen, isProposed, outline, work } from "./state";
import { plain } from "./survey";
import { hasOwnTables, newId, newWork, type Source, type Work } from "./work";

/** In the language of the screens. */
export const presets = signal<Preset[]>([]);
let presetsLanguage = "";

export async function loadPresets(): Promise<Preset[]> {
  const wanted = language.peek();
  if (presetsLanguage !== wanted) [presets.value, presetsLanguage] = [await ask("presets"), wanted];
  return presets.peek();
}

/** Each sheet of a workbook is a table of its own. A sheet that is `known` keeps its ways of being read. */
export async function sheetsIn(sources: Source[], known: Sheet[] = []): Promise<Sheet[]> {
  const all: Sheet[] = [];
  for (const source of sources) {
    const names = await ask("sheetNames", source);
    const keys = (sheet: string | null): Sheet["keys"] =>
      known.find((own) => own.source === source && own.sheet === sheet)?.keys ?? {};
    all.push(...(names.length > 1 ? names : [null]).map((sheet) => ({ source, sheet, keys: keys(sheet) })));
  }
  const turn = (sheet: Sheet): number =>
    known.findIndex((own) => own.source === sheet.source && own.sheet === sheet.sheet);
  return all.every((sheet) => turn(sheet) >= 0) ? all.sort((a, b) => turn(a) - turn(b)) : all;
}

/** Of two versions of a table, the one that is in use stays so. */
function withVersionsKept(all: Sheet[], uses: TableUse[], known: UsedSheet[]): TableUse[] {
  const isInUse = (at: number): boolean =>
    known.some((own) => own.isUsed && own.source === all[at].source && own.sheet === all[at].sheet);
  const kept = [...uses];
  uses.forEach((use, at) => {
    if (use.use === "version" && isInUse(at) && !isInUse(use.of)) [kept[at], kept[use.of]] = [kept[use.of], use];
  });
  return kept;
}

/** A whole file is the table of the join that it is named after, and otherwise holds results. */
function byName(rules: string, sources: Source[]): string {
  const joins = joinNames(outlineOf(rules));
  const use = ({ name }: Source): TableUse => {
    const table = joins.find((own) => isSameName(own, stem(name)));
    return table && sources.length > 1 ? { use: "asked", table } : { use: "results", merge: [] };
  };
  const all = sources.map((source): [Sheet, TableUse] => [{ source, sheet: null, keys: {} }, use(source)]);
  return all.some(([, own]) => own.use === "asked") ? arranged(rules, all) : rules;
}

/** Gives each table a part in the rules, unless those have already said what it is for. */
async function withTables(rules: string, sources: Source[], known: UsedSheet[]): Promise<string> {
  const root = outlineOf(rules);
  if (!root || !sources.length || sheetsOf(root, sources).every(({ path }) => path)) return rules;
  const hasPatterns = list(get(root, ["read"])).some((entry) => textAt(entry, ["file"]).includes("*"));
  if (hasPatterns) return rules;
  const fresh = withoutFiles(rules);
  if (textsAt(root, ["input", "sheets"]).some((pattern) => pattern !== "*")) return byName(fresh, sources);
  const all = await sheetsIn(sources, known);
  if (all.length === 1 && !Object.keys(all[0].keys).length) return fresh;
  const uses = await ask(
    "arrange",
    all.map((sheet) => plain(sheet, root)),
    fresh,
  ).catch(() => undefined);
  if (!uses) return byName(fresh, sources);
  return arranged(
    fresh,
    withVersionsKept(all, uses, known).map((use, at) => [all[at], use]),
  );
}

/** An example, or a rule with no tables, gives up its place in the list of competitions. */
export const nextWork = (): Work => ({ ...newWork(), ...(hasOwnTables(work.peek()) ? {} : { id: work.peek().id }) });

function begin(part: Partial<Work>, wasProposed = false): void {
  batch(() => {
    clearScreen();

    change({ origin: "app", picked: [], newColumns: [], ...part });
    // The results of another job would only mislead, even marked as out of date.
    if (result.value?.key !== key.value) result.value = overview.value = null;
    isProposed.value = wasProposed;
    go(!work.value.sources.length ? "tables" : get(outline.value, ["expects"]) || wasProposed ? "questions" : "steps");
  });
}

async function ownRule(all: Sheet[]): Promise<string> {
  const plains = all.map((sheet) => plain(sheet));
  const [uses, looks] = [await ask("arrange", plains, ""), await ask("look", plains)];
  const lead = uses.findIndex(({ use }) => use === "results");
  const used = [lead, ...uses.flatMap(({ use }, at) => (use === "joined" ? [at] : []))];
  const hasName = looks[lead]?.columns.some(({ is_name }) => is_name);
  const columns = used.flatMap(
    (at) => looks[at]?.columns.filter(({ is_name }) => at === lead || (is_name && !hasName)) ?? [],
  );
  const source = uses.filter(({ use }) => use === "results").length > 1 ? t("new-source") : undefined;
  return edited(starter(columns), [set(["input", "source"], source)]);
}

/** With no preset, a rule of the person's own. The tables stay, unless they are an example's. */
export async function chooseJob(preset: Preset | null): Promise<void> {
  const sources = hasOwnTables(work.value) ? work.value.sources : [];
  const known = sheetsOf(outline.value, sources);
  const text = preset?.text ?? (await ownRule(await sheetsIn(sources, known)));
  const title = sources.length ? textAt(outline.value, ["title"]) : "";
  const isPresets = presets.value.some((own) => own.title === title);
  begin({
    rules: await dressed(await withTables(text, sources, known), sources, isPresets ? "" : title),
    preset: preset?.name ?? null,
    sources,
  });
}

/** New work, with the job that these tables look like. */
export async function propose(sources: Source[], id = nextWork().id): Promise<void> {
  const all = await sheetsIn(sources);
  const [best] = await ask(
    "proposals",
    all.map((sheet) => plain(sheet, "")),
  );
  const preset = (await loadPresets()).find(({ name }) => name === best?.preset);
  const isPlain = all.length === 1;
  const rules = preset
    ? isPlain
      ? preset.text
      : arranged(
          preset.text,
          best.uses.map((use, at) => [all[at], use]),
        )
    : await withTables(await ownRule(all), sources, []);
  begin(
    {
      ...newWork(),
      id,
      origin: "app",
      rules: await dressed(rules, sources, ""),
      preset: preset?.name ?? null,
      sources,
    },
    true,
  );
}

/** The rule that is in hand, for other tables. What was decided or matched for the old ones goes with them. */
export async function beginAgain(sources: Source[]): Promise<void> {
  const { rules, origin, preset, background, logo, lookup } = work.value;
  const wasExample = work.value.sources.some(({ isExample }) => isExample);
  if (origin === "app" && !preset && !work.value.sources.length) {
    change({ sources });
    return chooseJob(null);
  }
  const kept =
    outline.value && work.value.sources.length
      ? edited(rules, [set(["decision"], undefined), set(["input", "merge"], undefined)])
      : rules;
  const text = await withTables(kept, sources, []);
  const isFresh = origin === "app" && outline.value && (wasExample || !work.value.sources.length);
  begin({
    ...nextWork(),
    origin,
    preset,
    background,
    logo,
    lookup,
    sources,
    rules: isFresh ? await dressed(text, sources, "") : text,
  });
}

export async function openRules(rules: string, brought: Source[]): Promise<void> {
  const sources = brought.length ? brought : hasOwnTables(work.value) ? work.value.sources : [];
  const text = await withTables(rules, sources, sheetsOf(outline.value, sources));
  begin({ ...(brought.length ? nextWork() : {}), rules: text, origin: "file", preset: null, sources });
}

export async function openExample({ name, text }: Preset): Promise<void> {
  const files = new Map(examples[name]);
  const source = (name: string): Source => ({
    id: newId(),
    name,
    data: new Blob([files.get(name) ?? ""]),
    isExample: true,
  });
  const sources = tables_among([...files.keys()]).map(source);
  begin({
    ...nextWork(),
    origin: "app",
    rules: await dressed(byName(text, sources), sources, ""),
    preset: name,
    sources,
  });
}
