// Which columns a view shows.

import { isSameName } from "../words";
import { appended, each, type Edit, get, type Path, removed, textOf, textsAt, type Value } from "./outline";

/** By its name, since the results lack any view that a missing column leaves empty. A lone view may have none. */
export function viewPath(root: Value | undefined, view: string): Path {
  const all = each(root, ["output"]);
  return all.find((path) => isSameName(textOf(get(root, [...path, "name"])), view)) ?? all[0] ?? ["output"];
}

export const hiddenIn = (root: Value | undefined, view: string): string[] => textsAt(root, [...viewPath(root, view), "hide"]);

export function hide(root: Value | undefined, view: string, names: string[]): Edit[] {
  const fresh = names.filter((name) => !hiddenIn(root, view).some((hidden) => isSameName(hidden, name)));
  return fresh.length ? appended(root, [...viewPath(root, view), "hide"], fresh) : [];
}

export function show(root: Value | undefined, view: string, name: string): Edit[] {
  const path = viewPath(root, view);
  if (hiddenIn(root, view).some((hidden) => isSameName(hidden, name))) return removed(root, [...path, "hide"], (hidden) => isSameName(hidden, name));
  return get(root, [...path, "columns"]) ? appended(root, [...path, "columns"], [name]) : [];
}
