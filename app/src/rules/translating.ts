// Another language for what is handed out. The words that a rule still has from its preset go with it.

import { preset_text } from "../../generated/engine";
import type { Edit } from "../engine/library";
import { type Found, get, outlineOf, pairs, type Path, set, textAt } from "./outline";
import { spaced } from "./scope";

function pathsOfTexts(value: Found, path: Path = []): Path[] {
  if (typeof value === "string") return [path];
  if (Array.isArray(value)) return value.flatMap((item, at) => pathsOfTexts(item, [...path, at]));
  return pairs(value).flatMap(([key, item]) => pathsOfTexts(item, [...path, key]));
}

export function inLanguage(root: Found, preset: string | null, code: string): Edit[] {
  const [old, wanted] = [textAt(root, ["language"]), code].map((own) =>
    outlineOf(preset_text(preset ?? "", own) ?? ""),
  );
  const paths = new Map([old, wanted].flatMap((own) => pathsOfTexts(own)).map((path) => [JSON.stringify(path), path]));
  const isUntouched = (path: Path): boolean => {
    const [own, before] = [get(root, path), get(old, path)];
    // The app gives a name such as `year_place` its spaces as a heading.
    return own === before || (path[0] === "headings" && before === undefined && own === spaced(String(path[1])));
  };
  const changed = [...paths.values()].filter((path) => get(old, path) !== get(wanted, path) && isUntouched(path));
  return [...changed.map((path) => set(path, get(wanted, path))), set(["language"], code)];
}
