// A formula as a sentence whose marked words are controls.

import { Fragment, type VNode } from "preact";

import { typed_values } from "../../../generated/engine";
import type { Edit, Formula } from "../../engine/library";
import { comparison, conditions, isText, valueFor } from "../../rules/conditions";
import {
  amount,
  type Call,
  call,
  extended,
  isAmount,
  joined,
  named,
  number,
  type Operation,
  printed,
  withoutPart,
  withPart,
  words,
} from "../../rules/formula";
import { flipped, isSameName, textOf, type Value } from "../../rules/outline";
import { figures, isAmountKind, type Known } from "../../rules/scope";
import { Sentence } from "../../words/Sentence";
import { has, some, t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { knownAs, labelOf } from "../../work/facts";
import { Box } from "../controls/Box";
import { type Choice, Pick } from "../controls/Pick";
import { Try } from "../controls/Try";
import { Leaf } from "./Leaf";
import { inside, noteOf, singles, type Spot, ticks } from "./spot";

const COMPARISONS: Record<string, string> = {
  "=": "is",
  "!=": "is-not",
  ">=": "at-least",
  ">": "above",
  "<=": "at-most",
  "<": "below",
};
const TESTS = ["is blank", "is not blank", "in", "not in", "contains"];
const SIGNS: Record<string, string> = { "+": "+", "-": "−", "*": "×", "/": "÷", "&": "&" };
/** The functions that gather values, across a row or down an entrant's rows. Those of the second list start with a count. */
const GATHERING = [
  "sum",
  "mean",
  "median",
  "max",
  "min",
  "count",
  "count_blank",
  "stdev",
  "stdevp",
  "first",
  "list",
  "countback",
  "standard",
];
const COUNTED = ["sum_highest", "sum_lowest", "mean_trimmed", "highest", "lowest"];
/** Those that no other can take the place of. */
const FIXED = ["countback", "standard"];

interface Props<Own = Formula> {
  value: Own;
  spot: Spot;
}

const idOf = (name: string): string => name.replaceAll(/[ _]/g, "-");

function Remove({ edits }: { edits: () => Edit[] }): VNode {
  return (
    <Try label={t("remove-part")} candidates={() => [edits()]}>
      ×
    </Try>
  );
}

function Part({ value, spot, at, want = "any" }: Props<Call | Operation> & { at: number; want?: Spot["want"] }): VNode {
  return <Expr value={value.parts[at]} spot={inside(spot, at, want, (part) => withPart(value, at, part))} />;
}

function Logic({ value, spot }: Props<Operation>): VNode {
  const [joint] = value.operators;
  const joints = (): Choice[] =>
    ["and", "or"].map((own) => ({
      label: t(own),
      isChosen: own === joint,
      edits: () => spot.put(joined(own, value.parts)),
    }));
  return (
    <span class="stack">
      {value.parts.map((_, at) => (
        <span key={at}>
          {at > 0 && (
            <Pick label={t("joint")} choices={joints}>
              {t(joint)}
            </Pick>
          )}{" "}
          <Part value={value} spot={spot} at={at} want="condition" />
          <Remove edits={() => spot.put(withoutPart(value, at))} />
        </span>
      ))}
    </span>
  );
}

/** `a >= b`, `a is blank`, `a in (b, c)` and `contains(a, b)`. */
function Comparison({ value, spot }: Props<Call | Operation>): VNode {
  const [left, ...right] = value.parts;
  const [verb, column] = [
    value.kind === "call" ? value.function : value.operators[0],
    left.kind === "name" ? knownAs(left.name) : undefined,
  ];
  const withVerb = (own: string): Formula => {
    const others = right.length ? right : [valueFor(column)];
    return own in COMPARISONS
      ? joined(own, [left, others[0]])
      : call(own, own.endsWith("blank") ? [left] : [left, ...others]);
  };
  const suits = (own: string): boolean =>
    own === verb || (column && isText(column) ? !/[<>]/.test(own) : own !== "contains");
  const words = (own: string): string => t(`verb-${COMPARISONS[own] ?? idOf(own)}`);
  const verbs = (): Choice[] =>
    [...Object.keys(COMPARISONS), ...TESTS]
      .filter(suits)
      .map((own) => ({ label: words(own), isChosen: own === verb, edits: () => spot.put(withVerb(own)) }));
  // Another column may be of another kind, and the value then has to change with it.
  const withLeft = (part: Formula): Formula => {
    const other = part.kind === "name" ? knownAs(part.name) : undefined;
    const isAlike =
      !other || !right.length || (other.kind === column?.kind && !isText(other)) || right[0].kind === "name";
    return isAlike ? withPart(value, 0, part) : comparison(other);
  };
  const isList = value.kind === "call" && right.length > 0;
  const further = (): Edit[][] => [
    spot.put({
      ...value,
      parts: [...value.parts, valueFor(column && { ...column, values: column.values.slice(right.length) })],
    }),
  ];
  return (
    <>
      <Expr value={left} spot={{ ...inside(spot, 0, "any", withLeft), beside: undefined }} />{" "}
      <Pick label={t("verb")} choices={verbs}>
        {words(verb)}
      </Pick>{" "}
      {right.map((part, at) => (
        <Fragment key={at}>
          <Expr
            value={part}
            spot={inside(
              spot,
              at + 1,
              column && isAmountKind(column) ? "amount" : "any",
              (own) => withPart(value, at + 1, own),
              column,
            )}
          />
          {right.length > 1 && (
            <Remove edits={() => spot.put({ ...value, parts: value.parts.toSpliced(at + 1, 1) })} />
          )}{" "}
        </Fragment>
      ))}
      {isList && (
        <Try label={t("add-value")} candidates={further}>
          +
        </Try>
      )}
    </>
  );
}

function Arithmetic({ value, spot }: Props<Operation>): VNode {
  const { operators, parts } = value;
  const [isSum, isWords] = ["+-".includes(operators[0]), operators[0] === "&"];
  const signs = (at: number): Choice[] => [
    ...(isWords ? ["&"] : isSum ? ["+", "-"] : ["*", "/"]).map((own) => ({
      label: SIGNS[own],
      isChosen: own === operators[at],
      edits: () => spot.put({ ...value, operators: operators.with(at, own) }),
    })),
    ...[at, at + 1].map((gone) => ({
      label: t("remove-named", { name: printed(parts[gone]) }),
      edits: () => spot.put(withoutPart(value, gone)),
    })),
  ];
  const isWeighted = parts.every((part) => part.kind === "operation" && part.operators.join() === "*");
  const term = ({ name }: Known): Formula => (isWeighted ? joined("*", [number(1), named(name)]) : named(name));
  const further = (): Edit[][] =>
    figures(spot.scope)
      .filter(({ name }) => !printed(value).includes(printed(named(name))))
      .slice(0, 4)
      .map(term)
      .concat(number(1))
      .map((part) => spot.put({ ...value, operators: [...operators, "+"], parts: [...parts, part] }));
  const needsBrackets = (part: Formula): boolean =>
    part.kind === "operation" && !isAmount(part) && !(isSum && "*/".includes(part.operators[0]));
  return (
    <span class={isSum && isWeighted ? "stack" : ""}>
      {parts.map((part, at) => (
        <span key={at}>
          {at > 0 && (
            <Pick label={t("operator")} look="plain" choices={() => signs(at - 1)}>
              {SIGNS[operators[at - 1]]}
            </Pick>
          )}{" "}
          <span class={needsBrackets(part) ? "bracketed" : ""}>
            <Part value={value} spot={spot} at={at} want={isWords ? "any" : "amount"} />
          </span>{" "}
          {isSum && at === parts.length - 1 && (
            <Try label={t("add-term")} candidates={further}>
              +
            </Try>
          )}
        </span>
      ))}
    </span>
  );
}

/** The names that some parts stand for, with each range spelled out. Nothing if any is more than a name. */
function columnsIn(parts: Formula[], scope: Known[]): string[] | undefined {
  const names = scope.filter(({ isMany, kind }) => !isMany && kind !== "setting").map(({ name }) => name);
  const at = (name: string | null): number => names.findIndex((own) => isSameName(own, name ?? ""));
  const spelled = parts.map((part) =>
    part.kind === "name"
      ? [part.name]
      : part.kind === "range" && at(part.first) >= 0 && at(part.last) >= 0
        ? names.slice(at(part.first), at(part.last) + 1)
        : undefined,
  );
  return spelled.every((own) => own) ? spelled.flatMap((own) => own ?? []) : undefined;
}

function Gathered({ value, spot: outer }: Props<Call>): VNode {
  // What it gathers is meant to differ from row to row.
  const spot = { ...outer, scope: outer.scope.map((own) => ({ ...own, varies: false })) };
  if (value.function === "min" && value.parts.length === 2 && value.parts[0].kind === "number") {
    const [amount, limit] = [0, 1].map((at) => <Part key={at} value={value} spot={spot} at={at} want="amount" />);
    return <Sentence id="at-most" gaps={{ amount, limit }} />;
  }
  const first = COUNTED.includes(value.function) ? 1 : 0;
  const [gathered, { within }] = [value.parts.slice(first), value];
  const other = (name: string): Formula => ({
    ...value,
    function: name,
    parts: [
      ...(COUNTED.includes(name) ? [first ? value.parts[0] : number(name === "mean_trimmed" ? 1 : 2)] : []),
      ...gathered,
    ],
  });
  const ways = (): Choice[] =>
    [...GATHERING.slice(0, 2), ...COUNTED.slice(0, 3), ...GATHERING.slice(2), ...COUNTED.slice(3)]
      .filter((name) => !FIXED.includes(name))
      .map((name) => ({
        label: t(`way-${idOf(name)}`),
        isChosen: name === value.function,
        edits: () => spot.put(other(name)),
      }));
  const weighted = (): Choice[] => {
    const terms = gathered.flatMap((own) => {
      const ofRole = own.kind === "name" ? spot.scope.filter(({ role }) => isSameName(role ?? "", own.name)) : [];
      return (ofRole.length ? ofRole.map(({ name }) => named(name)) : [own]).map((it) => joined("*", [number(1), it]));
    });
    return within || first || terms.length < 2
      ? []
      : [{ label: t("way-weighted"), edits: () => spot.put(joined("+", terms)) }];
  };
  const words = t(`way-${idOf(value.function)}`);
  const way = FIXED.includes(value.function) ? (
    words
  ) : (
    <Pick label={t("way")} choices={() => ways().toSpliced(1, 0, ...weighted())}>
      {words}
    </Pick>
  );

  const names = within ? undefined : columnsIn(gathered, spot.scope);

  const columns = spot.scope.filter((own) => isAmountKind(own) || value.function.startsWith("count"));
  const toggle = (name: string): Edit[] =>
    spot.put({ ...value, parts: [...value.parts.slice(0, first), ...flipped(names ?? [], name).map(named)] });
  const values = names ? (
    <Pick label={t("which-columns")} isMany choices={() => ticks(columns, names, toggle)}>
      {some(names.map(labelOf))}
    </Pick>
  ) : (
    gathered.map((_, at) => (
      <Fragment key={at}>
        {at > 0 && t("comma")}
        <Part
          value={value}
          spot={spot}
          at={first + at}
          want={["count", "first", "list"].includes(value.function) ? "any" : "amount"}
        />
      </Fragment>
    ))
  );
  const regroup = (name: string): Edit[] => spot.put({ ...value, within: flipped(within ?? [], name) });
  const groups = within && (
    <Pick
      label={t("which-groups")}
      isMany
      choices={() =>
        ticks(
          singles(spot.scope, "any").filter(({ kind }) => kind !== "setting"),
          within,
          regroup,
        )
      }
    >
      {within.length ? some(within.map(labelOf)) : t("whole-table")}
    </Pick>
  );
  const count = first ? <Part value={value} spot={spot} at={0} want="amount" /> : null;
  const what = <Sentence id={first ? `gathered-${idOf(value.function)}` : "gathered"} gaps={{ way, count, values }} />;
  return within ? <Sentence id={within.length ? "gathered-within" : "gathered-over"} gaps={{ what, groups }} /> : what;
}

function Branches({ value, spot }: Props<Call>): VNode {
  const { parts } = value;
  const starts = parts.flatMap((_, at) => (at % 2 === 0 && at + 1 < parts.length ? [at] : []));
  const end = 2 * starts.length;
  const further = (): Edit[][] =>
    conditions(spot.scope).map((own) => spot.put({ ...value, parts: parts.toSpliced(end, 0, own, parts[1]) }));
  return (
    <span class="stack">
      {starts.map((at) => (
        <span key={at}>
          <Sentence
            id="branch"
            gaps={{
              condition: <Part value={value} spot={spot} at={at} want="condition" />,
              value: <Part value={value} spot={spot} at={at + 1} />,
            }}
          />
          {starts.length > 1 && <Remove edits={() => spot.put({ ...value, parts: parts.toSpliced(at, 2) })} />}
        </span>
      ))}
      <span>
        {end < parts.length && (
          <Sentence id="branch-otherwise" gaps={{ value: <Part value={value} spot={spot} at={end} /> }} />
        )}{" "}
        <Try label={t("add-branch")} candidates={further}>
          +
        </Try>
      </span>
    </span>
  );
}

function Bands({ value, spot }: Props<Call>): VNode {
  const { parts } = value;
  const starts = parts.flatMap((_, at) => (at % 2 === 1 && at + 1 < parts.length ? [at] : []));
  const last = parts.at(-2);
  const next = number(last?.kind === "number" ? Math.floor(parseFloat(last.text)) + 10 : 100);
  const label = parts.at(-1)?.kind === "text" ? words(`${printed(next)}+`) : next;
  const column = parts[0].kind === "name" ? knownAs(parts[0].name) : undefined;
  return (
    <>
      <Sentence id="bands" gaps={{ value: <Part value={value} spot={spot} at={0} want="amount" /> }} />{" "}
      {parts.length === 2 && <Several value={value} spot={spot} />}
      <span class="stack">
        {starts.map((at) => (
          <span key={at}>
            <Sentence
              id="band"
              gaps={{
                from: (
                  <Expr
                    value={parts[at]}
                    spot={inside(spot, at, "amount", (own) => withPart(value, at, own), column)}
                  />
                ),
                value: <Part value={value} spot={spot} at={at + 1} />,
              }}
            />
            {starts.length > 1 && <Remove edits={() => spot.put({ ...value, parts: parts.toSpliced(at, 2) })} />}
            {at === starts.at(-1) && (
              <Try label={t("add-band")} candidates={() => [spot.put({ ...value, parts: [...parts, next, label] })]}>
                +
              </Try>
            )}
          </span>
        ))}
      </span>
    </>
  );
}

/** All the parts after the first: amounts in one box, or a setting that is a list. */
function Several({ value, spot }: Props<Call>): VNode {
  const [first, ...rest] = value.parts;
  const put = (parts: Formula[]): Edit[] => spot.put({ ...value, parts: [first, ...parts] });
  if (rest.every(isAmount)) {
    const take = (typed: string): void =>
      changeRules(put((JSON.parse(typed_values(typed)) as Value[]).map((own) => amount(textOf(own)))), spot.name);
    return (
      <Box name={`${spot.name} values`} label={t("points-box")} value={rest.map(printed).join(", ")} onTake={take} />
    );
  }
  const [only] = rest;
  if (rest.length > 1 || only.kind !== "name")
    return (
      <>
        {rest.map((_, at) => (
          <Fragment key={at}>
            {at > 0 && t("comma")}
            <Part value={value} spot={spot} at={at + 1} />
          </Fragment>
        ))}
      </>
    );
  const lists = (): Choice[] =>
    spot.scope
      .filter(({ isMany }) => isMany)
      .map((own) => ({
        label: own.label,
        note: noteOf(own),
        isChosen: isSameName(own.name, only.name),
        edits: () => put([named(own.name)]),
      }));
  return (
    <Pick label={t("leaf-pick")} choices={lists}>
      {t("setting-with-value", { name: labelOf(only.name), value: some(knownAs(only.name)?.values ?? [], 3) })}
    </Pick>
  );
}

function Points({ value, spot }: Props<Call>): VNode {
  const ways = (): Choice[] =>
    ["by_place", "choose"].map((name) => ({
      label: t(`way-${idOf(name)}`),
      isChosen: name === value.function,
      edits: () => spot.put({ ...value, function: name }),
    }));
  const way = (
    <Pick label={t("way")} choices={ways}>
      {t(`way-${idOf(value.function)}`)}
    </Pick>
  );
  return (
    <Sentence
      id="points"
      gaps={{
        place: <Part value={value} spot={spot} at={0} want="amount" />,
        values: <Several value={value} spot={spot} />,
        way,
      }}
    />
  );
}

/** Any other function: its message has a gap for the first part, and one for all the others. */
function Worked({ value, spot }: Props<Call>): VNode {
  const part = (at: number): VNode => (
    <Part value={value} spot={spot} at={at} want={value.function === "not" ? "condition" : "any"} />
  );
  const rest = value.parts.slice(1).map((_, at) => (
    <Fragment key={at}>
      {at > 0 && t("comma")}
      {part(at + 1)}
    </Fragment>
  ));
  const [id, gaps] = [
    `call-${value.function === "-" ? "minus" : idOf(value.function)}`,
    { first: value.parts.length ? part(0) : null, rest },
  ];
  const canUnwrap = ["round", "floor", "ceil", "abs", "coalesce"].includes(value.function);
  return (
    <>
      <Sentence id={has(id) ? id : "call"} gaps={gaps} values={{ name: value.function, others: rest.length }} />
      {canUnwrap && <Remove edits={() => spot.put(value.parts[0])} />}
    </>
  );
}

export function Expr({ value, spot }: Props): VNode {
  if (isAmount(value) || (value.kind !== "call" && value.kind !== "operation"))
    return <Leaf value={value} spot={spot} />;
  if (value.kind === "operation") {
    const Own = value.operators[0] in COMPARISONS ? Comparison : value.operators[0] in SIGNS ? Arithmetic : Logic;
    return <Own value={value} spot={spot} />;
  }
  const name = value.function;
  const special = { if: Branches, band: Bands, by_place: Points, choose: Points }[name];
  const Own =
    value.parts.length === 0
      ? Worked
      : TESTS.includes(name)
        ? Comparison
        : [...GATHERING, ...COUNTED].includes(name)
          ? Gathered
          : (special ?? Worked);
  return <Own value={value} spot={spot} />;
}

/** A whole condition, to which further ones can be joined. */
export function Condition({ value, spot }: Props): VNode {
  const further = (joint: "and" | "or"): Edit[][] =>
    conditions(spot.scope).map((more) => spot.put(extended(value, joint, more)));
  const joints = (["and", "or"] as const).filter(
    (joint) => value.kind !== "operation" || value.operators[0] !== (joint === "and" ? "or" : "and"),
  );
  return (
    <>
      <Expr value={value} spot={spot} />{" "}
      {joints.map((joint) => (
        <Try key={joint} candidates={() => further(joint)}>
          {t(`add-${joint}`)}
        </Try>
      ))}
    </>
  );
}
