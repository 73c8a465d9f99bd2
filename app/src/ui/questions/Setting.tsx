// One of the rule's `[values]`, as a question.

import type { VNode } from "preact";

import { typed_like } from "../../../generated/engine";
import { nodes, parsed } from "../../rules/formula";
import {
  each,
  get,
  isSameName,
  list,
  pairs,
  type Path,
  set,
  textAt,
  textOf,
  type Value,
  whole,
} from "../../rules/outline";
import { hasEffect } from "../../rules/parts";
import { settingPath, spaced } from "../../rules/scope";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { outline, parts } from "../../work/state";
import { Check, RemoveButton } from "../controls/basic";
import { Box } from "../controls/Box";

const like = (usual: Value, typed: string): Value => JSON.parse(typed_like(JSON.stringify(usual), typed));

/** All the texts in a value, however deep. */
const textsIn = (value: Value | undefined): string[] =>
  typeof value === "string"
    ? [value]
    : Array.isArray(value)
      ? value.flatMap(textsIn)
      : pairs(value).flatMap(([, own]) => textsIn(own));

/** A setting that the rule tests for a blank may be left so. */
function mayBeBlank(name: string): boolean {
  const users = parts.peek().filter(({ uses }) => uses.some((own) => isSameName(own, name)));
  const all = users
    .flatMap(({ path }) => textsIn(get(outline.peek(), path)))
    .flatMap((text) => nodes(parsed(text) ?? { kind: "blank" }));
  return all.some(
    (own) =>
      own.kind === "call" &&
      own.function.endsWith("blank") &&
      own.parts[0].kind === "name" &&
      isSameName(own.parts[0].name, name),
  );
}

/** A list in which amounts and words take turns: where each band starts, and its name. */
const isBands = (values: Value[]): boolean =>
  values.length > 1 &&
  values.length % 2 === 0 &&
  values.every((own, at) => (at % 2 ? typeof own === "string" : /^-?\d[\d.:]*%?$/.test(textOf(own))));

function Bands({ path, values }: { path: Path; values: Value[] }): VNode {
  const box = (at: number): VNode => {
    const name = `${path.join(" ")} ${at}`;
    const take = (typed: string): void =>
      changeRules([set([...path, at], at % 2 ? typed.trim() : like(values[at], typed))], name);
    return (
      <td>
        <Box
          name={name}
          label={t(at % 2 ? "band-name" : "band-from")}
          value={textOf(values[at])}
          onTake={take}
          waitsForEnd
          look="cell"
        />
      </td>
    );
  };
  const next = Math.floor(parseFloat(textOf(values.at(-2)))) + 10;
  const rows = values.flatMap((_, at) => (at % 2 ? [] : [at]));
  return (
    <div class="written">
      <table>
        <thead>
          <tr>
            <th>{t("band-from")}</th>
            <th>{t("band-name")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((at) => (
            <tr key={at}>
              {box(at)}
              {box(at + 1)}
              <td>
                {rows.length > 1 && (
                  <RemoveButton
                    label={t("remove-row")}
                    onClick={() => changeRules([set(path, values.toSpliced(at, 2))])}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <button class="link" onClick={() => changeRules([set(path, [...values, whole(next), `${next}+`])])}>
        {t("add-band")}
      </button>
    </div>
  );
}

export function Setting({ name }: { name: string }): VNode {
  const [root, path] = [outline.value, settingPath(outline.value, name)];
  const [value, about] = [get(root, path) ?? "", textAt(root, ["values", name, "about"]) || spaced(name)];
  const showsAll = !get(root, ["output"]) || each(root, ["output"]).some((view) => !get(root, [...view, "columns"]));
  const idle = !hasEffect(parts.value, name, showsAll) && <small class="wrong">{t("setting-unused")}</small>;
  if (typeof value === "boolean")
    return (
      <div data-setting={name}>
        <Check checked={value} onChange={(isOn) => changeRules([set(path, isOn)])}>
          {about}
          {idle}
        </Check>
      </div>
    );
  const values = list(value);
  const take = (typed: string): void =>
    changeRules(
      [
        set(
          path,
          !typed.trim() && !Array.isArray(value) && (value === "" || mayBeBlank(name)) ? "" : like(value, typed),
        ),
      ],
      path.join(" "),
    );
  const text = values.map(textOf).join(values.some((own) => /[,，]/.test(textOf(own))) ? "; " : ", ");
  return (
    <div class={Array.isArray(value) ? "question-line whole" : "question-line"} data-setting={name}>
      <span>
        {about}
        {idle}
      </span>
      {isBands(values) ? (
        <Bands path={path} values={values} />
      ) : (
        <Box name={path.join(" ")} label={about} value={text} onTake={take} />
      )}
    </div>
  );
}
