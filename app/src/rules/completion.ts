// What the editor offers: sections, keys and choices from the schema, and within an expression the columns and functions.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

import { functions } from "../../generated/engine";
import { named, printed } from "./formula";
import { keysOf, type Schema, SCHEMA, spread } from "./keys";

/** The start of a name, at the end of some text. */
export const NAME = /(`[^`]*|[\p{L}\p{N}_]*)$/u;

export function complete(context: CompletionContext, columns: string[]): CompletionResult | null {
  const before = context.state.sliceDoc(0, context.pos);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const word = NAME.exec(line)?.[0] ?? "";
  const offer = (options: Completion[]): CompletionResult => ({ from: context.pos - word.length, options });
  const section = [...before.matchAll(/^\[\[?(\w+)\]/gm)].at(-1)?.[1];
  const own = section ? keysOf(SCHEMA.properties?.[section]) : (SCHEMA.properties ?? {});
  const keys = line.includes("{") && own.tiers ? keysOf(own.tiers) : own;
  if ((!word && !context.explicit) || /^\s*#/.test(line)) return null;

  if (line.split('"').length % 2 === 0) {
    const choices = spread(keys[/(\w+)\s*=\s*"\w*$/.exec(line)?.[1] ?? ""]).flatMap((part) => part.enum ?? []);
    if (choices.length) return offer(choices.map((label) => ({ label })));
    const isList = /\b(columns|hide|within|each|id|split|on)\s*=/.test(line);
    const calls = isList
      ? []
      : functions().map((call) => ({ label: call.split("(")[0], detail: call, apply: `${call.split("(")[0]}(` }));
    return offer([
      ...columns.map((name) => ({ label: isList ? name : printed(named(name)), detail: "column", boost: 1 })),
      ...calls,
    ]);
  }
  const listed = (all: Record<string, Schema>, after: string): Completion[] =>
    Object.entries(all).map(([label, { description }]) => ({ label, info: description, apply: label + after }));
  if (/^\[\[?\w*$/.test(line)) return offer(listed(SCHEMA.properties ?? {}, ""));
  return /(^|[{,])\s*\w*$/.test(line) ? offer(listed(keys, " = ")) : null;
}
