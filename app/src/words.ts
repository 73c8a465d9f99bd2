// Small pieces of wording.

export const thousands = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, thing: string): string => `${thousands(count)} ${thing}${count === 1 ? "" : "s"}`;

export const spaced = (name: string): string => name.replaceAll("_", " ");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** A file's name without its ending. */
export const stem = (name: string): string => name.replace(/(.)\.[^.]*$/, "$1");

/** Whether the rules would take two names for one. The form goes by this only to show what is picked. */
export function isSameName(a: string, b: string): boolean {
  const key = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/[\s_-]+/g, "_");
  return key(a) === key(b);
}

/** `wanted`, or that with a number after it. */
export function unusedName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let number = 2; taken.some((other) => isSameName(other, name)); number++) name = `${wanted} ${number}`;
  return name;
}
