// The rule from top to bottom, as sentences.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { DraftPart, Edit } from "../../engine/library";
import { kindPaths } from "../../rules/certificates";
import { keyFor } from "../../rules/conditions";
import { printed } from "../../rules/formula";
import { columnOf, each, get, isAmong, listPaths, pairs, type Path, set, table, textAt } from "../../rules/outline";
import { inWorkingOrder, partAt } from "../../rules/parts";
import { entrantLists, gathererOf } from "../../rules/recipes";
import { figures, settingPath } from "../../rules/scope";
import { Sentence } from "../../words/Sentence";
import { t } from "../../words/words";
import { changeRules } from "../../work/editing";
import { facts, knownAs } from "../../work/facts";
import { overview, result } from "../../work/run";
import { outline, parts, work } from "../../work/state";
import { Try } from "../controls/Try";
import { Setting } from "../questions/Setting";
import { AddStep } from "./AddStep";
import { Card } from "./Card";
import { OneFormula } from "./formulas";
import { Line, Lines } from "./Lines";
import { NewName } from "./names";

/** The keys of `[input]` that are steps of their own. */
const ROW_KEYS = ["merge", "skip", "require"];

/** A new total that nothing rests on is most likely meant to decide the places. */
function RankByIt({ name }: { name: string }): VNode | null {
  const [column, rankings] = [knownAs(name), each(outline.value, ["rank"])];
  const isUsed = parts.value.some(
    ({ path, uses }) => ["columns", "rank", "award"].includes(String(path[0])) && isAmong(uses, name),
  );
  if (isUsed || work.value.preset || rankings.length !== 1 || !column || !figures([column]).length) return null;
  const candidates = (): Edit[][] => {
    const [key, entrant] = [set([...rankings[0], "by", 0], printed(keyFor(column))), gathererOf(facts.peek(), name)];
    const rank = columnOf(outline.peek(), rankings[0]);
    // A total of an entrant's rows ranks the entrants, and not their rows.
    return entrant
      ? entrantLists(facts.peek(), rank, entrant, name).map((list) => [
          key,
          set([...rankings[0], "each"], entrant),
          ...list,
        ])
      : [[key]];
  };
  return (
    <p class="soft">
      {t("ranked-by-nothing")} <Try candidates={candidates}>{t("rank-by-it")}</Try>
    </p>
  );
}

function Working({ part: { path, makes } }: { part: DraftPart }): VNode {
  if (path[0] === "rank" || path[0] === "award" || path[0] === "join") {
    return (
      <Card sort={`step-${path[0]}`} path={path}>
        <Lines
          section={path[0]}
          path={path}
          elsewhere={path[0] === "join" ? ["about", "rows", "spare", "apart"] : []}
        />
      </Card>
    );
  }
  const gaps = {
    name: <NewName name={makes[0] ?? ""} label={t("new-name")} />,
    value: <OneFormula path={path} label={t("formula")} want="any" mayLack={false} />,
  };
  return (
    <Card sort="step-column" path={path}>
      <div class="line" data-key="columns">
        <Sentence id="column-is" gaps={gaps} />
      </div>
      <RankByIt name={makes[0] ?? ""} />
    </Card>
  );
}

function SettingCard({ name }: { name: string }): VNode {
  const path: Path = ["values", name];
  const describe = (): void => changeRules([set(path, table({ value: get(outline.value, path) }))]);
  return (
    <Card sort="step-setting" path={path}>
      <div class="line">
        <NewName name={name} label={t("new-name")} />
      </div>
      <Setting name={name} />
      {settingPath(outline.value, name).length > 2 ? (
        <Lines section="setting" path={path} isFolded />
      ) : (
        <button class="more" onClick={describe}>
          {t("more-keys")}
        </button>
      )}
    </Card>
  );
}

export function Steps(): VNode {
  const [root, inSight] = [outline.value, useRef(new Set<string>()).current];
  // A step that only a missing column would feed is out of the way. Once in sight it stays, since it may be in use.
  const isAside = (path: Path, isUnfed: boolean): boolean => {
    if (!isUnfed && overview.value) inSight.add(path.join(" "));
    return !inSight.has(path.join(" ")) && isUnfed;
  };
  const isIdle = ({ path, makes }: DraftPart): boolean =>
    isAside(path, makes.length > 0 && makes.every((name) => knownAs(name)?.isVacant));
  const inSections = (...sections: string[]): DraftPart[] =>
    sections.flatMap((section) => parts.value.filter(({ path }) => path[0] === section));
  const working = inWorkingOrder(inSections("join", "columns", "rank", "award"));
  const step = (part: DraftPart): VNode => <Working key={part.path.join(" ")} part={part} />;
  const ofInput = (name: string): VNode | false =>
    get(root, ["input", name]) !== undefined && (
      <Card key={name} sort={`step-${name}`} path={["input", name]}>
        <Line section="input" path={["input"]} name={name} />
      </Card>
    );
  const lists = listPaths(root);
  const isEmpty = (path: Path): boolean =>
    isAside(
      path,
      lists.length > 1 &&
        result.value?.views.every(({ name }) => name !== textAt(root, [...path, "name"])) === true &&
        (partAt(parts.value, path)?.uses ?? []).some((name) => knownAs(name)?.isVacant),
    );
  const list = (path: Path): VNode => (
    <Card key={path.join(" ")} sort="step-output" path={path}>
      <Lines section="output" path={path} elsewhere={["headings", "reasons", "format", "mark_dropped"]} />
    </Card>
  );
  return (
    <>
      <ol class="steps">
        <Card sort="step-input" path={["input"]} isFixed>
          <Lines section="input" path={["input"]} isFolded />
        </Card>
        {ROW_KEYS.map(ofInput)}
        {get(root, ["unfold"]) && (
          <Card sort="step-unfold" path={["unfold"]}>
            <Lines section="unfold" path={["unfold"]} />
          </Card>
        )}
        {ofInput("complete")}
        {working.filter((part) => !isIdle(part)).map(step)}
        {each(root, ["decision"]).map((path) => (
          <Card key={path.join(" ")} sort="step-decision" path={path}>
            <Lines section="decision" path={path} elsewhere={["id"]} />
          </Card>
        ))}
        {lists.filter((path) => !isEmpty(path)).map(list)}
      </ol>
      <AddStep />
      <ul class="steps plain">
        {pairs(get(root, ["values"])).map(([name]) => (
          <SettingCard key={name} name={name} />
        ))}
      </ul>
      <details class="rest">
        <summary>{t("steps-rest")}</summary>
        <ul class="steps plain">
          {working.filter(isIdle).map(step)}
          {lists.filter(isEmpty).map(list)}
          {each(root, ["notice"]).map((path) => (
            <Card key={path.join(" ")} sort="step-notice" path={path}>
              <Lines section="notice" path={path} />
            </Card>
          ))}
          {pairs(get(root, ["expects"])).map(([name]) => (
            <Card key={name} sort="step-role" path={["expects", name]}>
              <div class="line">
                <NewName name={name} label={t("new-name")} />
              </div>
              <Lines section="role" path={["expects", name]} isFolded />
            </Card>
          ))}
          {kindPaths(root).map((path) => (
            <Card key={path.join(" ")} sort="step-certificate" path={path}>
              <Lines section="certificate" path={path} isFolded />
            </Card>
          ))}
          <Card sort="step-top" path={["title"]} isFixed>
            <Lines section="top" path={[]} isFolded />
          </Card>
        </ul>
      </details>
    </>
  );
}
