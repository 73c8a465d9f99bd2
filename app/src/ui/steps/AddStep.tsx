// The steps that could be added to this rule, for this table.

import { Fragment, type VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { get } from "../../rules/outline";
import { listings, type Recipe, recipes } from "../../rules/recipes";
import { t } from "../../words/words";
import { changeRules, firstThatRuns } from "../../work/editing";
import { facts } from "../../work/facts";
import { screen } from "../../work/route";
import { isQuick } from "../../work/run";
import { attempt, outline, parts } from "../../work/state";
import { Dialog } from "../controls/Dialog";
import { showStep } from "./reach";

/** The parts that may come with a new step, and are not that step. */
const FOLLOWS = /^(output|publish|match)/;

/** Says whether it could be added. */
async function add({ candidates, makes, isBlank }: Recipe): Promise<boolean> {
  const all = makes ? candidates.flatMap((edits) => listings(facts.peek(), makes, edits)) : candidates;
  const edits = (await firstThatRuns(all)) ?? (isBlank ? all[0] : undefined);
  if (!edits) return false;
  const before = parts.peek().map(({ path }) => path.join(" "));
  changeRules(edits);
  const path = parts
    .peek()
    .map((part) => part.path.join(" "))
    .filter((own) => !before.includes(own))
    .sort((a, b) => Number(FOLLOWS.test(a)) - Number(FOLLOWS.test(b)))[0];
  if (path && screen.peek() === "steps") showStep(path);
  return true;
}

function Menu({ onClose }: { onClose: () => void }): VNode {
  const all = useMemo(() => recipes(facts.peek()), []);
  const [failing, setFailing] = useState<string[]>([]);
  const [isTried, setTried] = useState(false);
  useEffect(() => {
    let isOpen = true;
    (async () => {
      for (const { id, candidates, isBlank } of all.flatMap(([, own]) => own)) {
        if (isOpen && !isBlank && isQuick.peek() && !(await firstThatRuns(candidates)))
          setFailing((known) => [...known, id]);
      }
      setTried(true);
    })();
    return () => void (isOpen = false);
  }, []);
  const choose = (recipe: Recipe): Promise<void> =>
    attempt(async () => ((await add(recipe)) ? onClose() : setFailing([...failing, recipe.id])));
  return (
    <Dialog title={t("add-step")} isWide onClose={onClose}>
      {all.map(([heading, own]) => (
        <Fragment key={heading}>
          <h3>{t(heading)}</h3>
          <div class="choices" data-tried={isTried}>
            {own.map((recipe) => (
              <button
                key={recipe.id}
                class="choice"
                data-recipe={recipe.id}
                disabled={failing.includes(recipe.id)}
                onClick={() => choose(recipe)}
              >
                <strong>{t(`recipe-${recipe.id}`)}</strong>
                <small>{t(failing.includes(recipe.id) ? "pick-would-fail" : `recipe-${recipe.id}-note`)}</small>
              </button>
            ))}
          </div>
        </Fragment>
      ))}
    </Dialog>
  );
}

/** For a rule that gives places and no prizes. */
export function AddPrizes(): VNode | null {
  const root = outline.value;
  const prizes = (): Recipe | undefined =>
    recipes(facts.peek())
      .flatMap(([, own]) => own)
      .find(({ id }) => id === "prizes");
  const choose = async (): Promise<void> => {
    const recipe = prizes();
    if (recipe) await add(recipe);
  };
  return get(root, ["rank"]) && !get(root, ["award"]) ? (
    <p class="soft">
      {t("add-prizes-note")} <button onClick={() => attempt(choose)}>{t("add-prizes")}</button>
    </p>
  ) : null;
}

export function AddStep(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="add-step" onClick={() => setOpen(true)}>
        + {t("add-step")}
      </button>
      {isOpen && <Menu onClose={() => setOpen(false)} />}
    </>
  );
}
