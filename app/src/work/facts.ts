// What is known about the work in hand, for the controls that offer its columns.

import { computed } from "@preact/signals";

import { isSameName } from "../rules/outline";
import { type Facts, type Known, knownNames, spaced } from "../rules/scope";
import { overview } from "./run";
import { outline, parts } from "./state";
import { tableColumns } from "./survey";

export const facts = computed((): Facts => ({
  root: outline.value,
  parts: parts.value,
  overview: overview.value,
  tableColumns: tableColumns.value,
}));

export const known = computed(() => knownNames(facts.value));

export const knownAs = (name: string): Known | undefined => known.value.find((own) => isSameName(own.name, name));

export const labelOf = (name: string): string => knownAs(name)?.label ?? name.split("..").map(spaced).join(" … ");
