// The two steps that most people want to change, without the rest: how ties are broken, and the prizes.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

import { columnOf, each, type Path } from "../../rules/outline";
import { twinsOf } from "../../rules/scope";
import { some, t } from "../../words/words";
import { knownAs, labelOf } from "../../work/facts";
import { outline } from "../../work/state";
import { AddPrizes } from "../steps/AddStep";
import { Card } from "../steps/Card";
import { Line, Lines } from "../steps/Lines";

function Folded({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

export function Deciding(): VNode | null {
  const root = outline.value;

  const inUse = (section: string): Path[] =>
    each(root, [section]).filter((path) => !knownAs(columnOf(root, path))?.isVacant);
  const rankings = inUse("rank").filter((path) => twinsOf(root, path)[0][1] === path[1]);
  return (
    <>
      {rankings.length > 0 && (
        <Folded title={t("questions-ties")}>
          {rankings.map((path) => (
            <div key={path.join(" ")} class="step-lines">
              <strong>{some(twinsOf(root, path).map((own) => labelOf(columnOf(root, own))))}</strong>
              <Line section="rank" path={path} name="by" />
            </div>
          ))}
        </Folded>
      )}
      <Folded title={t("questions-prizes")}>
        <AddPrizes />
        <ul class="steps plain">
          {inUse("award").map((path) => (
            <Card key={path.join(" ")} sort="step-award" path={path}>
              <Lines section="award" path={path} />
            </Card>
          ))}
        </ul>
      </Folded>
    </>
  );
}
