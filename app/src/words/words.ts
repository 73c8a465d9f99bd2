// The app's own words, from `locales/LANGUAGE/app/`.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import sources from "made:words";

export type Arguments = Record<string, FluentVariable>;

/** A made-up language for tests: English in circled letters, so that any word which is not from here stands out. */
export const MADE_UP = "en-XA";
export const LANGUAGES = Object.keys(sources);

export const language = signal("en");

function circled(text: string): string {
  const offset = (letter: string): number => (letter < "a" ? 0x24b6 - 0x41 : 0x24d0 - 0x61);
  return text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + offset(letter)));
}

function bundleOf(code: string): FluentBundle {
  const bundle = new FluentBundle(code, { useIsolating: false, transform: code === MADE_UP ? circled : undefined });
  // What a language leaves out is said in English.
  for (const source of [sources.en, sources[code] ?? ""])
    bundle.addResource(new FluentResource(source), { allowOverrides: true });
  return bundle;
}

const bundle = computed(() => bundleOf(language.value));

/** The first of some languages that we have, whatever its region. */
export function languageAmong(wanted: readonly string[]): string {
  const codes = wanted.map((code) => (code === MADE_UP ? code : code.toLowerCase().split("-")[0]));
  return codes.find((code) => code === MADE_UP || LANGUAGES.includes(code)) ?? "en";
}

function worded(from: FluentBundle, id: string, values?: Arguments): string {
  const pattern = from.getMessage(id)?.value;
  if (!pattern) throw new Error(`there is no message ${id}`);
  return from.formatPattern(pattern, values);
}

export const t = (id: string, values?: Arguments): string => worded(bundle.value, id, values);

export const has = (id: string): boolean => bundle.value.hasMessage(id);

/** In that language itself. One that has no screens can still be handed out in. */
export const nameOfLanguage = (code: string): string =>
  code in sources
    ? worded(bundleOf(code), "language-name")
    : (new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

export const listed = (items: string[]): string =>
  // The library's English is British, and has no comma before its "and".
  new Intl.ListFormat(language.value.startsWith("en") ? "en-GB" : language.value, { type: "conjunction" }).format(
    items,
  );

/** The first few, and how many more there are. */
export function some(items: string[], most = 6): string {
  return listed(items.length > most + 1 ? [...items.slice(0, most), t("more", { count: items.length - most })] : items);
}
