// How a cell looks on the screen. What is saved is never changed by this.

import { keyOf } from "../rules/outline";
import { language } from "../words/words";

/** A number whose decimals never end is written with ten. The screen has room for what a person reads. */
export function rounded(cell: string): string {
  if (!/^-?\d+\.\d{8,}$/.test(cell)) return cell;
  const digits = /^-?0\./.test(cell)
    ? { maximumSignificantDigits: 3 }
    : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return new Intl.NumberFormat("en", { ...digits, useGrouping: false }).format(cell as `${number}`);
}

/** Houses are often called by their colours. */
const NAMED_HUES: [RegExp, number][] = [
  [/(^|_)red(_|$)|红/, 2],
  [/orange|橙/, 28],
  [/yellow|黄/, 50],
  [/green|绿/, 135],
  [/blue|蓝/, 215],
  [/purple|紫/, 280],
  [/pink|粉/, 330],
];
const HUES = [215, 28, 135, 280, 50, 180, 330, 2, 90, 250];

/** `all` are the values of its column. */
export function hueOf(value: string, all: string[]): number {
  const sorted = all.map(keyOf).sort();
  return (
    NAMED_HUES.find(([word]) => word.test(keyOf(value)))?.[1] ??
    HUES[Math.max(0, sorted.indexOf(keyOf(value))) % HUES.length]
  );
}

/** In digits, of which a Chinese character takes two. */
export const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);

export const shownTime = (at: string | number): string =>
  Number.isNaN(new Date(at).getTime())
    ? ""
    : new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

export function shownDate(date: string): string {
  const day = new Date(`${date}T12:00`);
  return Number.isNaN(day.getTime()) ? "" : day.toLocaleDateString(language.value, { dateStyle: "medium" });
}
