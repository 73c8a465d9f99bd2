// One formula of the rules: as a sentence, or as text with completion where it is too long for that or is wanted so.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { functions } from "../../../generated/engine";
import type { Edit, Formula } from "../../engine/library";
import { NAME } from "../../rules/completion";
import { named, nodes, parsed, printed, respelled, strictly } from "../../rules/formula";
import { keyOf } from "../../rules/outline";
import type { Known } from "../../rules/scope";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { Box } from "../controls/Box";
import { Condition, Expr } from "./Expr";
import type { Spot, Want } from "./spot";

/** A formula with more calls and operations than this, or with more inside one another, is clearer as text. */
const MOST_PARTS = 14;
const DEEPEST = 4;
const MOST_OFFERED = 8;

const depth = (formula: Formula): number => ("parts" in formula ? 1 + Math.max(0, ...formula.parts.map(depth)) : 0);

const isSayable = (formula: Formula): boolean =>
  depth(formula) <= DEEPEST &&
  (depth(formula) <= 2 || nodes(formula).filter((own) => "parts" in own).length <= MOST_PARTS) &&
  nodes(formula).length < 80;

function Completions({ text, scope, retype }: { text: string; scope: Known[]; retype: (text: string) => void }): VNode {
  const word = NAME.exec(text)?.[0] ?? "";
  const [start, wanted] = [text.slice(0, text.length - word.length), keyOf(word.replace("`", ""))];
  const columns = scope.filter(({ isVacant }) => !isVacant).map(({ name, label }) => [label, printed(named(name))]);
  const calls = wanted ? functions().map((example) => [example, `${example.split("(")[0]}(`]) : [];
  const offered = [...columns, ...calls].filter(([label, whole]) => keyOf(label).startsWith(wanted) && whole !== word);
  return (
    <span class="completions">
      {offered.slice(0, MOST_OFFERED).map(([label, whole]) => (
        <button key={whole} onMouseDown={(event) => event.preventDefault()} onClick={() => retype(start + whole)}>
          {label}
        </button>
      ))}
    </span>
  );
}

interface Props {
  name: string;
  label: string;
  text: string;
  scope: Known[];
  want: Want;
  /** An empty text takes it out. */
  put: (text: string) => Edit[];
  /** In place of the usual sentence. */
  say?: (value: Formula, spot: Spot) => VNode;
  /** What stands there while there is no formula. */
  empty?: VNode;
  startsAsText?: boolean;
  onTaken?: () => void;
}

export function FormulaField({
  name,
  label,
  text,
  scope,
  want,
  put,
  say,
  empty,
  startsAsText = false,
  onTaken,
}: Props): VNode {
  const [isAsText, setAsText] = useState(startsAsText);
  const value = parsed(text);
  const mustBeText = text !== "" && !(value && isSayable(value));
  const spot: Spot = { name, scope, want, put: (formula) => put(printed(formula)) };
  const take = (typed: string): void => {
    const own = typed.trim() && respelled(typed.trim(), scope);
    if (own) strictly(own);
    setAsText(true);
    changeRules(put(own), name);
    onTaken?.();
  };
  const Said = want === "condition" ? Condition : Expr;
  return (
    <span class="formula-field">
      {isAsText || mustBeText ? (
        <Box
          name={`${name} text`}
          label={label}
          value={text.trim().replaceAll(/\s*\n\s*/g, " ")}
          lines={Math.min(6, Math.ceil((text.length + 1) / 44))}
          look="formula"
          waitsForEnd
          onTake={take}
          beneath={(typed, retype) => <Completions text={typed} scope={scope} retype={retype} />}
        />
      ) : !value ? (
        empty
      ) : (
        (say?.(value, spot) ?? <Said value={value} spot={spot} />)
      )}
      {!mustBeText && (
        <button
          class="sign as-text"
          aria-pressed={isAsText}
          aria-label={t("as-formula")}
          title={t("as-formula")}
          onClick={() => setAsText(!isAsText)}
        >
          ƒ
        </button>
      )}
    </span>
  );
}
