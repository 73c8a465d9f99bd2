// A place in a formula, and the lists that its controls offer.

import type { Edit, Formula } from "../../engine/library";
import { isAmong } from "../../rules/outline";
import { isAmountKind, type Known } from "../../rules/scope";
import { some, t } from "../../words/words";
import type { Choice } from "../controls/Pick";

export type Want = "amount" | "condition" | "any";

export interface Spot {
  /** Tells its boxes from all others. */
  name: string;
  scope: Known[];
  want: Want;
  /** The edits that put a formula here. */
  put: (formula: Formula) => Edit[];
  /** The column with which it is compared. */
  beside?: Known;
}

export const inside = (
  spot: Spot,
  step: string | number,
  want: Want,
  whole: (part: Formula) => Formula,
  beside?: Known,
): Spot => ({
  name: `${spot.name} ${step}`,
  scope: spot.scope,
  want,
  put: (part) => spot.put(whole(part)),
  beside,
});

export const noteOf = ({ kind, values }: Known): string =>
  kind === "setting" ? t("setting-is", { value: some(values, 4) }) : values.slice(0, 3).join(", ");

/** The columns, and then the settings, that can stand for one value. */
export function singles(scope: Known[], want: Want): Known[] {
  const fits = (own: Known): boolean =>
    want === "any" || own.kind === "setting" || (want === "amount" ? isAmountKind(own) : own.kind === "flag");
  const all = scope.filter((own) => !own.isMany && !own.isVacant && !own.varies && fits(own));
  return [...all.filter(({ kind }) => kind !== "setting"), ...all.filter(({ kind }) => kind === "setting")];
}

/** A tick for each of `offered`, and for each chosen name that is not among those. */
export function ticks(offered: Known[], chosen: string[], toggle: (name: string) => Edit[]): Choice[] {
  const shown = offered.filter(({ name, isVacant }) => !isVacant || isAmong(chosen, name));
  const others = chosen.filter(
    (name) =>
      !isAmong(
        shown.map((own) => own.name),
        name,
      ),
  );
  return [
    ...shown.map((own) => ({
      label: own.label,
      note: noteOf(own),
      isChosen: isAmong(chosen, own.name),
      edits: () => toggle(own.name),
    })),
    ...others.map((name) => ({ label: name, isChosen: true, edits: () => toggle(name) })),
  ];
}
