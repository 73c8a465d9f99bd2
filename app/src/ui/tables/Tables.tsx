// Step 1: bringing tables, and seeing what was read.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { counted } from "../../words";
import { openExample } from "../../work/choose";
import { attempt, paste, tablesOfFolder, take } from "../../work/intake";
import { step, work } from "../../work/state";
import { Dialog, PickButton } from "../controls";
import { Presets } from "../rules/Presets";
import { SourceCard } from "./SourceCard";

function Bring({ isFirst }: { isFirst: boolean }): VNode {
  const [cells, setCells] = useState<string | null>(null);
  const use = (): void => {
    setCells(null);
    attempt(() => paste(cells ?? ""));
  };
  return (
    <div class="row">
      <PickButton kind="several" look={isFirst ? "primary" : ""} onPick={take}>{isFirst ? "Choose a file" : "Add a file"}</PickButton>
      <PickButton kind="folder" onPick={(files) => take(tablesOfFolder(files))}>{isFirst ? "Choose a folder" : "Add a folder"}</PickButton>
      <button onClick={() => setCells("")}>Paste cells</button>
      {cells !== null && (
        <Dialog title="Paste cells" onClose={() => setCells(null)}>
          <label class="field">
            Copy the cells in your spreadsheet, with their headings, and paste them here.
            <textarea rows={10} wrap="off" autofocus onInput={(event) => setCells(event.currentTarget.value)} />
          </label>
          <button class="primary" disabled={!cells.trim()} onClick={use}>Use these cells</button>
        </Dialog>
      )}
    </div>
  );
}

function Welcome(): VNode {
  const [showsExamples, setShowsExamples] = useState(false);
  return (
    <div class="welcome">
      <h1>From your marks or times to ranks, prizes and certificates</h1>
      <p class="lead">Ties and cut-offs come out exactly as your rule says, and every entrant can be told why.</p>
      <div class="drop">
        <h2>Drop your spreadsheet here</h2>
        <p class="soft">Excel, OpenDocument or CSV, just as you keep it</p>
        <Bring isFirst />
      </div>
      {work.value.origin !== "none" && <p>Your rule is ready. It only needs a table.</p>}
      <p><strong>Nothing leaves your computer.</strong> This page works without the internet.</p>
      <p>No file at hand? <button class="link" onClick={() => setShowsExamples(true)}>Try an example</button></p>
      {showsExamples && (
        <Dialog title="Try an example" isWide onClose={() => setShowsExamples(false)}>
          <Presets onChoose={openExample} />
        </Dialog>
      )}
    </div>
  );
}

export function Tables(): VNode {
  const { sources, origin } = work.value;
  const [choice, choose] = useState({ id: "", among: 0 });
  if (!sources.length) return <Welcome />;
  const chosen = (choice.among === sources.length && sources.find(({ id }) => id === choice.id)) || sources[sources.length - 1];
  return (
    <div class="column">
      <div class="spread">
        <div>
          <h1>{sources.length > 1 ? `Your ${counted(sources.length, "table")}` : "Your table"}</h1>
          <p class="soft">Check that this is what you expect. Your own files are never changed.</p>
        </div>
        <button class="primary" onClick={() => (step.value = "rules")}>{origin === "none" ? "Next: choose a rule" : "Next: the rule"}</button>
      </div>
      <div class="spread">
        <div class="chips" role="group" aria-label="Files">
          {sources.map(({ id, name }) => <button key={id} aria-pressed={id === chosen.id} onClick={() => choose({ id, among: sources.length })}>{name}</button>)}
        </div>
        <Bring isFirst={false} />
      </div>
      <SourceCard key={chosen.id} source={chosen} />
    </div>
  );
}
