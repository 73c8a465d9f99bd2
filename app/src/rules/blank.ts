// The rules as the page's own engine has them, for what must answer at once.

import { blank, Rules } from "../../generated/engine";
import type { Blank } from "../engine/library";

let last: { text: string; rules: Rules } | undefined;

/** Rules with a fault count as none. It lasts until other rules are asked for. */
export function rulesOf(text: string): Rules {
  if (last?.text === text) return last.rules;
  last?.rules.free();
  try {
    last = { text, rules: new Rules(text, false) };
  } catch {
    last = { text, rules: new Rules("", false) };
  }
  return last.rules;
}

/** The empty table that some rules need. */
export const blankOf = (text: string): Blank => JSON.parse(blank(rulesOf(text)));
