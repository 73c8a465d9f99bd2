// The language of the screens: the browser's, until the person picks another.

import { effect } from "@preact/signals";

import { set_language } from "../../generated/engine";
import { language, languageAmong } from "./words";

const KEY = "placings language";

export function loadLanguage(): void {
  language.value = languageAmong(navigator.languages);
  try {
    language.value = languageAmong([localStorage.getItem(KEY) ?? language.value]);
  } catch {
    // A browser that stores nothing has no choice to give back.
  }
}

export function followLanguage(): void {
  effect(() => set_language((document.documentElement.lang = language.value)));
}

export function chooseLanguage(code: string): void {
  language.value = code;
  try {
    localStorage.setItem(KEY, code);
  } catch {
    // It then lasts until the page is closed.
  }
}
