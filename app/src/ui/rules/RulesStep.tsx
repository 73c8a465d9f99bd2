// Step 2: choosing a rule, and then setting it with the results beside it.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { choosePreset, startFromNothing } from "../../work/choose";
import { isEditingText, outline, work } from "../../work/state";
import { columns } from "../columns";
import { Tabs } from "../controls";
import { Results } from "../results/Results";
import { Editor } from "./Editor";
import { Form } from "./Form";
import { Presets } from "./Presets";

export function RulesStep(): VNode {
  const { origin, rules } = work.value;
  const [isChoosing, setChoosing] = useState(false);
  useEffect(() => setChoosing(false), [work.value]);
  useEffect(() => {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [isChoosing]);
  if (origin === "none" || isChoosing) {
    return (
      <div class="column chooser">
        <div class="spread">
          <h1>How are they ranked?</h1>
          {rules && origin !== "none" && <button onClick={() => setChoosing(false)}>Keep my rule</button>}
        </div>
        <button class="choice own" disabled={!columns.value.length} onClick={() => startFromNothing(columns.value)}>
          <strong>Set up my own rule</strong>
          <span>Pick a column to rank by, or add several up. Then add groups, and prizes or grades.</span>
        </button>
        <Presets headers={columns.value.map(({ name }) => name)} onChoose={choosePreset} />
      </div>
    );
  }
  return (
    <div class="split">
      <section class="column" aria-label="Rule">
        <div class="spread">
          <h1>Your rule</h1>
          <button class="link" onClick={() => setChoosing(true)}>Choose another</button>
        </div>
        <Tabs label="Edit the rule" names={["As a form", "As text"]} chosen={Number(isEditingText.value)} onChange={(at) => (isEditingText.value = at > 0)} />
        {isEditingText.value ? <Editor /> : outline.value ? <Form /> : <p class="notice">The form is back once the text is mended. You can also undo your last changes.</p>}
      </section>
      <Results />
    </div>
  );
}
