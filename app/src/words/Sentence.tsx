// A message whose gaps hold controls. Each language puts them in its own order.

import { type ComponentChildren, Fragment, type VNode } from "preact";

import { type Arguments, t } from "./words";

const MARK = "\uFDD0";

export function Sentence({
  id,
  gaps,
  values,
}: {
  id: string;
  gaps: Record<string, ComponentChildren>;
  values?: Arguments;
}): VNode {
  const marks = Object.fromEntries(Object.keys(gaps).map((name) => [name, MARK + name + MARK]));
  const pieces = t(id, { ...values, ...marks }).split(MARK);
  return <>{pieces.map((piece, at) => (at % 2 ? <Fragment key={piece}>{gaps[piece]}</Fragment> : piece))}</>;
}
