// What the editor offers: sections, keys and choices from the schema, and within an expression the columns and functions.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";

import schema from "../../../docs/rules.schema.json";
import { functions, spelled } from "../../generated/engine";

interface Schema {
  $ref?: string;
  description?: string;
  enum?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
}

const ROOT = schema as unknown as Schema & { definitions: Record<string, Schema> };
const NAME = /(`[^`]*|[\p{L}\p{N}_]*)$/u;

/** It, and all that it stands for. */
function spread(part: Schema | undefined): Schema[] {
  if (!part) return [];
  const inner = [ROOT.definitions[part.$ref?.split("/").at(-1) ?? ""], part.items, ...(part.anyOf ?? []), ...(part.allOf ?? [])];
  return [part, ...inner.flatMap(spread)];
}

const keysOf = (part: Schema | undefined): Record<string, Schema> => spread(part).find((own) => own.properties)?.properties ?? {};

export function complete(context: CompletionContext, columns: string[]): CompletionResult | null {
  const before = context.state.sliceDoc(0, context.pos);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const word = NAME.exec(line)?.[0] ?? "";
  const offer = (options: Completion[]): CompletionResult => ({ from: context.pos - word.length, options });
  const section = [...before.matchAll(/^\[\[?(\w+)\]/gm)].at(-1)?.[1];
  const own = section ? keysOf(ROOT.properties?.[section]) : (ROOT.properties ?? {});
  const keys = line.includes("{") && own.tiers ? keysOf(own.tiers) : own;
  if ((!word && !context.explicit) || /^\s*#/.test(line)) return null;

  if (line.split('"').length % 2 === 0) {
    const choices = spread(keys[/(\w+)\s*=\s*"\w*$/.exec(line)?.[1] ?? ""]).flatMap((part) => part.enum ?? []);
    if (choices.length) return offer(choices.map((label) => ({ label })));
    const isList = /\b(columns|hide|within|each|id|split|on)\s*=/.test(line);
    const calls = isList ? [] : functions().map((call) => ({ label: call.split("(")[0], detail: call, apply: `${call.split("(")[0]}(` }));
    return offer([...columns.map((name) => ({ label: isList ? name : spelled(name), detail: "column", boost: 1 })), ...calls]);
  }
  const named = (all: Record<string, Schema>, after: string): Completion[] =>
    Object.entries(all).map(([label, { description }]) => ({ label, info: description, apply: label + after }));
  if (/^\[\[?\w*$/.test(line)) return offer(named(ROOT.properties ?? {}, ""));
  return /(^|[{,])\s*\w*$/.test(line) ? offer(named(keys, " = ")) : null;
}
