// The library's fixes, as changes to the work.

import type { Fix, Message, Span } from "../engine/types";
import { isSameName } from "../words";
import { change, changeReading, changeRules, outline, step, work } from "../work/state";
import { appended, each, type Edit, get, outlineOf, pairs, type Path, textOf, type Value } from "./outline";
import { joinPath } from "./tables";

export interface Cure {
  label: string;
  apply: () => void;
}

/** A span counts bytes, and a string counts otherwise. */
export function charsOf(text: string, { start, end }: Span): [number, number] {
  const bytes = new TextEncoder().encode(text);
  const chars = (offset: number): number => new TextDecoder().decode(bytes.subarray(0, offset)).length;
  return [chars(start), chars(end)];
}

export function mapColumn(name: string, header: string): void {
  const others = work.value.reading.columns.filter(([other]) => !isSameName(other, name));
  changeReading({ columns: header === "" || isSameName(name, header) ? others : [...others, [name, header]] });
}

/** The path and the value of a line of TOML whose key may have dots. */
function leaf(path: Path, value: Value | undefined): [Path, Value | undefined] {
  const [first] = pairs(value);
  return first ? leaf([...path, first[0]], first[1]) : [path, value];
}

function setOption(option: string, value: string | null): Cure | undefined {
  if (option === "decimal" && (value === "." || value === ",")) {
    return { label: `Read 1${value}5 as one and a half`, apply: () => changeReading({ decimal: value }) };
  }
  if (option === "keep_rows") return { label: "Keep such rows as entrants", apply: () => changeReading({ keep_rows: true }) };
  if (option === "format" && value) return { label: `Read it as ${value.toUpperCase()}`, apply: () => changeReading({ format: value }) };
  if (option === "sheets" && step.value !== "tables") return { label: "Choose the sheets", apply: () => (step.value = "tables") };
}

/** Nothing for a fix that needs the person to pick something. */
function cureOf(fix: Fix): Cure | undefined {
  switch (fix.action) {
    case "set_option":
      return setOption(fix.option, fix.value);
    case "clear_option":
      return { label: `Let placings find the ${fix.option === "decimal" ? "decimal mark" : fix.option}`, apply: () => changeReading({ [fix.option]: undefined }) };
    case "map_column":
      return fix.header ? { label: `Use ${fix.header}`, apply: () => mapColumn(fix.name, fix.header ?? "") } : undefined;
    case "add_rule": {
      const [path, value] = leaf([fix.section], outlineOf(`${fix.key} = ${fix.value}`));
      const edits = (): Edit[] => (Array.isArray(value) ? appended(outline.value, path, value.map(textOf)) : [{ path, value }]);
      const label = fix.key === "blank" ? `Count “${textOf(value)}” as no result` : `Read ${path.at(-1)} as ${kindInWords(textOf(value))}`;
      return { label, apply: () => changeRules(edits()) };
    }
    case "replace": {
      const { rules } = work.value;
      const [start, end] = charsOf(rules, fix.span);
      return { label: `Change ${rules.slice(start, end)} to ${fix.text} in the rules`, apply: () => change({ rules: rules.slice(0, start) + fix.text + rules.slice(end) }) };
    }
  }
}

function kindInWords(kind: string): string {
  return kind.replace(" dmy", ", day first").replace(" mdy", ", month first").replace(" in text", " with words around it");
}

/** The library gives these cures only in words, since it cannot tell which is meant. */
const JOIN_CURES: Record<string, [label: string, key: string, value: string][]> = {
  no_match: [["Keep them, with those columns empty", "missing", "blank"]],
  repeated_key: [["Use the first of each", "repeats", "first"], ["Use the last of each", "repeats", "last"]],
  spare_row: [["Pass over such rows", "spare", "notice"]],
};

function joinOf({ message, places }: Message): Path | undefined {
  const named = work.value.sources.find(({ name, join }) => join && (message.includes(name) || places.some(({ file }) => file === name)));
  const all = each(outline.value, ["join"]);
  return joinPath(outline.value, named?.join ?? null) ?? all.find((path) => all.length === 1 || message.includes(textOf(get(outline.value, [...path, "table"]))));
}

export function curesOf(message: Message): Cure[] {
  const join = joinOf(message);
  const ofJoin = (JOIN_CURES[message.code] ?? []).flatMap(([label, key, value]) => (join ? { label, apply: () => changeRules([{ path: [...join, key], value }]) } : []));
  return [...message.fixes.flatMap((fix) => cureOf(fix) ?? []), ...ofJoin];
}
