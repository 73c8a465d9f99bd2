// Which columns a view shows.

import { isSameName } from "../words";
import { appended, each, type Edit, get, type Path, removed, textsAt, type Value } from "./outline";

export const viewPath = (root: Value | undefined, view: number): Path => each(root, ["output"])[view] ?? ["output"];

export const hiddenIn = (root: Value | undefined, view: number): string[] => textsAt(root, [...viewPath(root, view), "hide"]);

export function hide(root: Value | undefined, view: number, names: string[]): Edit[] {
  const fresh = names.filter((name) => !hiddenIn(root, view).some((hidden) => isSameName(hidden, name)));
  return fresh.length ? appended(root, [...viewPath(root, view), "hide"], fresh) : [];
}

export function show(root: Value | undefined, view: number, name: string): Edit[] {
  const path = viewPath(root, view);
  if (hiddenIn(root, view).some((hidden) => isSameName(hidden, name))) return removed(root, [...path, "hide"], (hidden) => isSameName(hidden, name));
  return get(root, [...path, "columns"]) ? appended(root, [...path, "columns"], [name]) : [];
}
