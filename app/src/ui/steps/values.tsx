// The controls for keys that hold plain values.

import type { VNode } from "preact";

import { typed_like, typed_values } from "../../../generated/engine";
import type { Edit } from "../../engine/library";
import { ownFault } from "../../engine/types";
import { choiceId, choicesOf, type Section } from "../../rules/keys";
import { each, type Found, get, isSameName, list, type Path, set, textAt, textOf, textsAt } from "../../rules/outline";
import { inLanguage } from "../../rules/translating";
import { has, nameOfLanguage, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { outline, work } from "../../work/state";
import { Box } from "../controls/Box";
import { type Choice, Pick } from "../controls/Pick";
import type { FieldProps } from "./formulas";

const linesOf = (typed: string): string[] =>
  typed
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** The files of a join follow it when its table gets another name. */
function withTableRenamed(path: Path, value: Found): Edit[] {
  const root = outline.peek();
  const entries =
    path[0] === "join" && path[2] === "table" ? each(root, ["read"]).map((entry) => [...entry, "table"]) : [];
  return [path, ...entries.filter((own) => isSameName(textAt(root, own), textAt(root, path)))].map((own) =>
    set(own, value),
  );
}

/** A box whose text `read` turns into the value. */
function Typed({
  path,
  label,
  text,
  read,
  lines,
}: FieldProps & { text: string; read: (typed: string) => Found; lines?: number }): VNode {
  const name = path.join(" ");
  return (
    <Box
      name={name}
      label={label}
      value={text}
      lines={lines}
      placeholder={path[0] === "output" && path[2] === "name" ? t("results") : undefined}
      waitsForEnd={path[0] !== "title" && !lines}
      onTake={(typed) => changeRules(withTableRenamed(path, read(typed)), name)}
    />
  );
}

export function Text({ keepsEmpty, isLong, ...props }: FieldProps & { keepsEmpty?: boolean; isLong?: boolean }): VNode {
  const text = textAt(outline.value, props.path);
  return (
    <Typed
      {...props}
      text={text}
      lines={isLong ? Math.min(8, text.split("\n").length + 1) : undefined}
      read={(typed) => (isLong ? typed.trim() && typed : typed.trim()) || (keepsEmpty ? "" : undefined)}
    />
  );
}

export function Whole(props: FieldProps): VNode {
  const read = (typed: string): Found => {
    const digits = typed.trim().normalize("NFKC");
    if (!/^\d{0,15}$/.test(digits)) throw ownFault("bad_value", t("not-whole"));
    return digits ? { literal: String(Number(digits)) } : undefined;
  };
  return <Typed {...props} text={textAt(outline.value, props.path)} read={read} />;
}

/** One to a line. */
export function Words(props: FieldProps): VNode {
  const all = textsAt(outline.value, props.path);
  return (
    <Typed
      {...props}
      text={all.join("\n")}
      lines={Math.min(5, all.length + 1)}
      read={(typed) => (linesOf(typed).length ? linesOf(typed) : undefined)}
    />
  );
}

/** A list to a line, with semicolons between its items. */
export function Lists(props: FieldProps): VNode {
  const all = list(get(outline.value, props.path)).map((own) => list(own).map(textOf).join("; "));
  const read = (typed: string): Found =>
    linesOf(typed).length ? linesOf(typed).map((line) => line.split(/[;；]/).map((item) => item.trim())) : undefined;
  return <Typed {...props} text={all.join("\n")} lines={Math.min(5, all.length + 1)} read={read} />;
}

/** A value of any kind. With semicolons it is a list. */
export function Cell(props: FieldProps): VNode {
  const value = get(outline.value, props.path);
  const read = (typed: string): Found =>
    !typed.trim()
      ? ""
      : JSON.parse(/[;；]/.test(typed) ? typed_values(typed.replace(/[;；]\s*$/, "")) : typed_like('""', typed));
  return (
    <Typed
      {...props}
      text={list(value).map(textOf).join("; ") + (Array.isArray(value) && value.length === 1 ? ";" : "")}
      read={read}
    />
  );
}

export function wordsFor(key: string, value: string): string {
  if (key === "language") return choicesOf("top", key).includes(value) ? nameOfLanguage(value) : value;
  return has(choiceId(key, value)) ? t(choiceId(key, value)) : value;
}

export function OneOf({
  path,
  label,
  section,
  name,
  usual,
}: FieldProps & { section: Section; name: string; usual?: string }): VNode {
  const value = textAt(outline.value, path) || usual;
  const choices = (): Choice[] => [
    ...(usual || name === "types"
      ? []
      : [{ label: t("as-usual"), isChosen: !value, edits: () => [set(path, undefined)] }]),
    ...choicesOf(section, name).map((own) => ({
      label: wordsFor(name, own),
      value: own,
      isChosen: own === value,
      edits: () => (name === "language" ? inLanguage(outline.peek(), work.peek().preset, own) : [set(path, own)]),
    })),
  ];
  // A type may also be the list of a column's values, in their order.
  const listed = (typed: string): Edit[] => [
    set(
      path,
      typed.split(/[;；]/).map((own) => own.trim()),
    ),
  ];
  return (
    <Pick label={label} look={value ? "" : "unset"} choices={choices} onType={name === "types" ? listed : undefined}>
      {Array.isArray(get(outline.value, path))
        ? textsAt(outline.value, path).join("; ")
        : value
          ? wordsFor(name, value)
          : t("as-usual")}
    </Pick>
  );
}
