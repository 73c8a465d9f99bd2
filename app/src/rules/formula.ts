// Formulas as trees. The library parses and prints them.

import { parse_formula, print_formula, typed_amount } from "../../generated/engine";
import type { Formula } from "../engine/library";
import { isSameName } from "./outline";

export type Call = Extract<Formula, { kind: "call" }>;
export type Operation = Extract<Formula, { kind: "operation" }>;

const MOST_KEPT = 2000;
const kept = new Map<string, Formula | undefined>();

/** Throws the library's faults. */
export const strictly = (text: string): Formula => JSON.parse(parse_formula(text));

/** Nothing for a text that is no formula. */
export function parsed(text: string): Formula | undefined {
  if (kept.size > MOST_KEPT) kept.clear();
  if (!kept.has(text)) {
    try {
      kept.set(text, strictly(text));
    } catch {
      kept.set(text, undefined);
    }
  }
  return kept.get(text);
}

export const printed = (formula: Formula): string => print_formula(JSON.stringify(formula));

/** What was typed for a number, a share, a time or a date. Throws the library's faults. */
export const amount = (typed: string): Formula => JSON.parse(typed_amount(typed));

export const named = (name: string): Formula => ({ kind: "name", name });
export const number = (value: number | string): Formula => ({ kind: "number", text: String(value) });
export const words = (text: string): Formula => ({ kind: "text", text });

export const call = (name: string, parts: Formula[], within: string[] | null = null): Formula => ({
  kind: "call",
  function: name,
  parts,
  within,
});

export const joined = (operator: string, parts: Formula[]): Formula =>
  parts.length === 1 ? parts[0] : { kind: "operation", operators: parts.slice(1).map(() => operator), parts };

export const partsIn = (formula: Formula): Formula[] => ("parts" in formula ? formula.parts : []);

/** Itself and all that is in it. */
export const nodes = (formula: Formula): Formula[] => [formula, ...partsIn(formula).flatMap(nodes)];

export const withPart = <Own extends Call | Operation>(formula: Own, at: number, part: Formula): Own => ({
  ...formula,
  parts: formula.parts.with(at, part),
});

export function withoutPart({ operators, parts }: Operation, at: number): Formula {
  const rest = parts.toSpliced(at, 1);
  // In `a - b`, taking out `a` leaves minus `b`.
  if (at === 0 && operators[0] === "-") rest[0] = call("-", [rest[0]]);
  return rest.length === 1
    ? rest[0]
    : { kind: "operation", operators: operators.toSpliced(Math.max(0, at - 1), 1), parts: rest };
}

/** With each use of one column turned into another. */
export function withColumn(formula: Formula, old: string, name: string): Formula {
  if (formula.kind === "name") return isSameName(formula.name, old) ? named(name) : formula;
  return "parts" in formula ? { ...formula, parts: formula.parts.map((part) => withColumn(part, old, name)) } : formula;
}

/** A written amount, which one box can hold: `3`, `-3`, `30%` or `1/3`. */
export function isAmount(formula: Formula): boolean {
  if (formula.kind === "call") return formula.function === "-" && formula.parts[0].kind === "number";
  if (formula.kind !== "operation") return formula.kind === "number";
  return (
    formula.operators.join() === "/" && formula.parts.every((part) => part.kind === "number" && /^\d+$/.test(part.text))
  );
}

/** A condition that also holds where `more` does, or only where that does too. */
export function extended(old: Formula | undefined, joint: "and" | "or", more: Formula): Formula {
  const isChain = old?.kind === "operation" && old.operators[0] === joint;
  return joined(joint, [...(isChain ? old.parts : old ? [old] : []), more]);
}

/** A formula as people write one, in the rules' spelling: `2 x Days active` has a sign for times, and a name with a space. */
export function respelled(typed: string, columns: { name: string; label: string }[]): string {
  if (parsed(typed)) return typed;
  const byLabel = new Map(columns.map(({ name, label }) => [label.toLowerCase(), name]));
  const labels = [...byLabel.keys()]
    .filter((label) => !parsed(label) || /\W/.test(label))
    .sort((a, b) => b.length - a.length);
  const escaped = labels.map((label) => label.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const pieces = new RegExp(
    ["`[^`]*`", "'[^']*'", '"[^"]*"', ...escaped.filter(Boolean), "(?<= )x(?= )", "[×÷]"].join("|"),
    "gi",
  );
  return typed.replace(pieces, (piece) => {
    const name = byLabel.get(piece.toLowerCase());
    return name ? printed(named(name)) : ({ x: "*", X: "*", "×": "*", "÷": "/" }[piece] ?? piece);
  });
}
