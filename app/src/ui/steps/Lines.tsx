// The keys of one section, each as a line of a sentence. The rare ones wait under "More".

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Edit } from "../../engine/library";
import { markToReach } from "../../rules/conditions";
import { printed } from "../../rules/formula";
import { type Key, KEYS, type Section } from "../../rules/keys";
import {
  each,
  get,
  isAmong,
  pairs,
  type Path,
  set,
  table,
  textAt,
  unusedName,
  type Value,
  whole,
} from "../../rules/outline";
import { figures, scopeAt } from "../../rules/scope";
import { Sentence } from "../../words/Sentence";
import { t } from "../../words/words";

import { facts, known, labelOf } from "../../work/facts";
import { outline } from "../../work/state";
import { type Choice, Pick } from "../controls/Pick";
import { Try, TryCheck } from "../controls/Try";
import { WrittenTable } from "../questions/WrittenTable";
import { Conditions, type FieldProps, Keys, OneFormula } from "./formulas";
import { Called, columnsAt, JoinKeys, Names, NewName, OneName, Reasons } from "./names";
import { noteOf } from "./spot";
import { Cell, Lists, OneOf, Text, Whole, Words } from "./values";

interface Props extends FieldProps {
  section: Section;
  name: string;
  own: Key;
}

const idOf = (section: Section, name: string): string => `key-${section}-${name.replaceAll("_", "-")}`;

function Field({ section, name, own: { kind, usual }, ...props }: Props): VNode {
  const unset = `${idOf(section, name)}-unset`;
  switch (kind) {
    case "text":
    case "long":
      return (
        <Text
          {...props}
          isLong={kind === "long"}
          keepsEmpty={section === "tier" || (section === "notice" && name === "text")}
        />
      );
    case "choice":
    case "type":
      return <OneOf {...props} section={section} name={name} usual={usual as string | undefined} />;
    case "newName":
      return <NewName label={props.label} name={textAt(outline.value, props.path) || String(usual)} />;
    case "condition":
      return <OneFormula {...props} want="condition" mayLack={section !== "notice"} />;
    case "formula":
    case "amount":
      return <OneFormula {...props} want={kind === "amount" ? "amount" : "any"} mayLack={props.path.at(-1) === name} />;
    case "rows":
      return <WrittenTable path={props.path.slice(0, -1)} mayBeText />;
    case "flag": {
      const isOn = (get(outline.value, props.path) ?? usual) === true;
      // A role would go with its last key.
      const other = isOn !== (usual ?? false) && props.path[0] !== "expects" ? undefined : !isOn;
      return (
        <TryCheck checked={isOn} candidates={() => [[set(props.path, other)]]}>
          {props.label}
        </TryCheck>
      );
    }
    default: {
      const Own = {
        whole: Whole,
        words: Words,
        lists: Lists,
        cell: Cell,
        name: OneName,
        names: Names,
        called: Called,
        on: JoinKeys,
        reasons: Reasons,
        conditions: Conditions,
        keys: Keys,
        tiers: Tiers,
      }[kind];
      return <Own {...props} unset={unset} />;
    }
  }
}

/** What a new entry of a table starts with, best first. */
function starts({ own, path }: Props, column: string): Value[] {
  const others = (): Value[] =>
    [...figures(columnsAt(path)), ...columnsAt(path)].filter(({ name }) => name !== column).map(({ name }) => [name]);
  const byKind: Partial<Record<Key["kind"], () => Value[]>> = {
    names: () =>
      path[0] === "output"
        ? [
            [
              textAt(outline.peek(), [
                ...path.slice(0, 2),
                "columns",
                each(outline.peek(), [...path.slice(0, 2), "columns"]).length - 1,
              ]),
            ],
            ...others(),
          ]
        : others(),
    amount: () => [whole(1)],
    cell: () => [whole(0)],
    type: () => ["text"],
    lists: () => [[[known.peek().find(({ name }) => name === column)?.values[0] ?? column]]],
  };
  return byKind[own.kind]?.() ?? [labelOf(column)];
}

/** A table whose keys the person chooses. */
function Entries(props: Props): VNode {
  const { path, own, label } = props;
  const names = pairs(get(outline.value, path)).map(([name]) => name);
  const add = (name: string): Edit[] => [
    set(
      [...path, name],
      starts(props, name).find((value) => String(value)),
    ),
  ];
  const offered = (): Choice[] =>
    columnsAt(path)
      .filter(({ name, isVacant }) => !isVacant && !isAmong(names, name))
      .map((column) => ({ label: column.label, note: noteOf(column), edits: () => add(column.name) }));
  const fresh = (): Choice[] => [
    {
      label: t("new-part"),
      edits: () =>
        add(
          unusedName(
            t("new-part"),
            known.peek().map(({ name }) => name),
          ),
        ),
    },
  ];
  return (
    <span class="stack">
      {names.map((name) => (
        <span key={name} data-entry={name}>
          {own.keys === "new" ? (
            <NewName name={name} label={t("new-name")} />
          ) : (
            <b>
              <bdi>{labelOf(name)}</bdi>
            </b>
          )}
          {t("colon")}
          <Field {...props} path={[...path, name]} label={labelOf(name)} />
          <Try label={t("remove-this")} candidates={() => [[set([...path, name], undefined)]]}>
            ×
          </Try>
        </span>
      ))}
      <span>
        <Pick label={label} look="add" choices={own.keys === "new" ? fresh : offered} onType={add}>
          {t("add-entry")}
        </Pick>
      </span>
    </span>
  );
}

export function Line({ section, path, name }: { section: Section; path: Path; name: string }): VNode {
  const [own, id] = [(KEYS[section] as Record<string, Key>)[name], idOf(section, name)];
  const props = { section, name, own, path: [...path, name], label: t(id, { value: "…" }) };
  return (
    <div class="line" data-key={`${section}.${name}`} data-kind={own.kind}>
      {own.kind === "flag" ? (
        <Field {...props} />
      ) : (
        <Sentence id={id} gaps={{ value: own.keys ? <Entries {...props} /> : <Field {...props} /> }} />
      )}
    </div>
  );
}

interface LinesProps {
  section: Section;
  path: Path;
  /** Whether even the keys that are set wait under "More". */
  isFolded?: boolean;
  /** Those that have a place elsewhere until "More" is open. */
  elsewhere?: string[];
}

export function Lines({ section, path, isFolded, elsewhere = [] }: LinesProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const all = Object.entries<Key>(KEYS[section]);
  const isSet = (name: string): boolean => !isFolded && get(outline.value, [...path, name]) !== undefined;
  const shown = all.filter(([name, { isMain }]) => isOpen || (!elsewhere.includes(name) && (isMain || isSet(name))));
  return (
    <>
      {shown.map(([name]) => (
        <Line key={name} section={section} path={path} name={name} />
      ))}
      {(isOpen || shown.length < all.length) && (
        <button class="more" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? "less" : "more-keys")}
        </button>
      )}
    </>
  );
}

function Tier({ path }: { path: Path }): VNode {
  const root = outline.value;
  const quota = ["top", "count"].find((key) => get(root, [...path, key]) !== undefined);
  const when = (): string => printed(markToReach(root, path.slice(0, 2), scopeAt(facts.peek(), path)));
  const [amount, hasWhen] = [
    quota ? get(root, [...path, quota]) : whole(1),
    get(root, [...path, "when"]) !== undefined,
  ];
  const way = quota ?? (hasWhen ? "when" : "rest");
  const become = (own: string): Edit[] => [
    ...["top", "count"].map((key) => set([...path, key], key === own ? amount : undefined)),
    ...(own === "rest" || (way === "when" && own !== "when")
      ? [set([...path, "when"], undefined)]
      : own === "when" && !hasWhen
        ? [set([...path, "when"], when())]
        : []),
  ];
  const ways = (): Choice[] =>
    ["top", "count", "when", "rest"].map((own) => ({
      label: t(`tier-${own}`),
      note: t(`tier-${own}-note`),
      isChosen: own === way,
      edits: () => become(own),
    }));
  const at = Number(path.at(-1));
  const gaps = {
    name: <Text path={[...path, "name"]} label={t("tier-name")} keepsEmpty />,
    way: (
      <Pick label={t("tier-way")} choices={ways}>
        {t(`tier-${way}`)}
      </Pick>
    ),
    amount: way !== "rest" && (
      <OneFormula
        path={[...path, way]}
        label={t(`tier-${way}`)}
        want={quota ? "amount" : "condition"}
        mayLack={false}
      />
    ),
  };
  return (
    <div class="tier" data-tier={at}>
      <Sentence id="tier" gaps={gaps} />
      {at > 0 && (
        <Try label={t("move-up")} candidates={() => [[{ action: "swap", path, with: at - 1 }]]}>
          ↑
        </Try>
      )}
      {each(root, path.slice(0, -1)).length > 1 && (
        <Try label={t("remove-tier")} candidates={() => [[set(path, undefined)]]}>
          ×
        </Try>
      )}
      <Lines section="tier" path={path} elsewhere={["name", way]} />
    </div>
  );
}

function Tiers({ path }: FieldProps): VNode {
  const [root, all] = [outline.value, each(outline.value, path)];
  const name = unusedName(
    t("new-tier"),
    all.map((tier) => textAt(root, [...tier, "name"])),
  );
  const last = all.at(-1) ?? path;
  const [top, when] = ["top", "when"].map((key) => textAt(root, [...last, key]));
  const takesRest = all.length > 0 && ["top", "count", "when"].every((key) => get(root, [...last, key]) === undefined);
  const like = /^\d+$/.test(top)
    ? [{ top: whole(Number(top) + 1) }]
    : when && !top && !get(root, [...last, "count"])
      ? [{ when }]
      : [];
  // After a tier that takes everybody left, a new one would get nobody.
  const before: Edit[] = takesRest ? [{ action: "swap", path: [...path, all.length], with: all.length - 1 }] : [];
  const further = (): Edit[][] =>
    [...like, { count: whole(1) }, {}].map((keys) => [set([...path, all.length], table({ name, ...keys })), ...before]);
  return (
    <div class="tiers">
      {all.map((tier, at) => (
        <Tier key={at} path={tier} />
      ))}
      <Try candidates={further}>{t("add-tier")}</Try>
    </div>
  );
}
