// The library's fixes, as changes to the work.

import type { Fix, Span } from "../engine/types";
import { isSameName } from "../words";
import { change, changeReading, changeRules, outline, step, work } from "../work/state";
import { appended, each, type Edit, get, outlineOf, pairs, type Path, type Value } from "./outline";
import { joinPath } from "./tables";

type Cure = () => void;

/** A span counts bytes, and a string counts otherwise. */
export function charsOf(text: string, { start, end }: Span): [number, number] {
  const bytes = new TextEncoder().encode(text);
  const chars = (offset: number): number => new TextDecoder().decode(bytes.subarray(0, offset)).length;
  return [chars(start), chars(end)];
}

export function mapColumn(name: string, header: string): void {
  const others = work.value.reading.columns.filter(([other]) => !isSameName(other, name));
  // A role tries its own name last, so even a header of that name has to be asked for.
  const isPlain = isSameName(name, header) && !pairs(get(outline.value, ["expects"])).some(([role]) => isSameName(role, name));
  changeReading({ columns: header === "" || isPlain ? others : [...others, [name, header]] });
}

/** The path and the value of a line of TOML whose key may have dots. */
function leaf(path: Path, value: Value | undefined): [Path, Value | undefined] {
  const [first] = pairs(value);
  return first ? leaf([...path, first[0]], first[1]) : [path, value];
}

function setOption(option: string, value: string | null): Cure | undefined {
  if (option === "decimal" && (value === "." || value === ",")) return () => changeReading({ decimal: value });
  if (option === "keep_rows") return () => changeReading({ keep_rows: true });
  if ((option === "format" || option === "encoding") && value) return () => changeReading({ [option]: value });
  if (option === "sheets" && step.value !== "tables") return () => (step.value = "tables");
}

/** `key` and `value` are TOML. A list is added to any that is there. */
function setKey(section: Path, key: string, value: string): Cure {
  const [path, wanted] = leaf(section, outlineOf(`${key} = ${value}`));
  const edits = (): Edit[] => (Array.isArray(wanted) ? appended(outline.value, path, wanted) : [{ path, value: wanted }]);
  return () => changeRules(edits());
}

/** Nothing for a fix that needs the person to pick something. */
export function cureOf(fix: Fix): Cure | undefined {
  switch (fix.action) {
    case "set_option":
      return setOption(fix.option, fix.value);
    case "clear_option":
      return () => changeReading({ [fix.option]: undefined });
    case "map_column": {
      const { name, header } = fix;
      return header ? () => mapColumn(name, header) : undefined;
    }
    case "add_rule": {
      // Of several sections of that name, the fix does not say which.
      const [section = [fix.section], ...others] = each(outline.value, [fix.section]);
      return others.length ? undefined : setKey(section, fix.key, fix.value);
    }
    case "set_join": {
      const join = joinPath(outline.value, fix.table);
      return join && setKey(join, fix.key, fix.value);
    }
    case "replace": {
      const { rules } = work.value;
      const [start, end] = charsOf(rules, fix.span);
      return () => change({ rules: rules.slice(0, start) + fix.text + rules.slice(end) });
    }
  }
}
