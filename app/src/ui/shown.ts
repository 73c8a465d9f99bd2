// How a cell looks on the screen. What is saved is never changed by this.

import { language } from "../words/words";

/** A number whose decimals never end is written with ten. The screen has room for what a person reads. */
export function rounded(cell: string): string {
  if (!/^-?\d+\.\d{8,}$/.test(cell)) return cell;
  const digits = /^-?0\./.test(cell)
    ? { maximumSignificantDigits: 3 }
    : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return new Intl.NumberFormat("en", { ...digits, useGrouping: false }).format(cell as `${number}`);
}

/** In digits, of which a Chinese character takes two. */
export const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);

export const shownTime = (at: string | number): string =>
  Number.isNaN(new Date(at).getTime())
    ? ""
    : new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

export function shownDate(date: string, code = language.value): string {
  const day = new Date(`${date}T12:00`);
  return Number.isNaN(day.getTime()) ? "" : day.toLocaleDateString(code, { dateStyle: "medium" });
}
