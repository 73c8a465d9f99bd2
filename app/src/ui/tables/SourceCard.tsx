// One file: what was read of it, and which of its sheets.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import { type Edit, edited, get, textOf, textsAt } from "../../rules/outline";
import { counted, unusedName } from "../../words";
import { remove, take } from "../../work/intake";
import { change, changeReading, changeRules, outline, work } from "../../work/state";
import { jobKey, type Source } from "../../work/work";
import type { Peek } from "../../worker/peek";
import { useAnswer } from "../answer";
import { Check, Field, PickButton } from "../controls";
import { Messages } from "../Messages";
import { Preview } from "./Preview";
import { Role } from "./Role";

function Sheets({ peek }: { peek: Peek }): VNode {
  const { rules, reading } = work.value;
  const stacked = reading.sheet ? [] : textsAt(outline.value, ["input", "sheets"]);
  const chosen = stacked.includes("*") ? peek.sheets : stacked.length ? stacked : [reading.sheet ?? peek.sheet ?? ""];
  const toggle = (name: string, isOn: boolean): void => {
    const sheets = peek.sheets.filter((own) => (own === name ? isOn : chosen.includes(own)));
    if (!sheets.length) return;
    const isSeveral = sheets.length > 1 || stacked.length > 0;
    const edits: Edit[] = isSeveral ? [{ path: ["input", "sheets"], value: sheets }] : [];
    if (isSeveral && !get(outline.value, ["input", "source"])) edits.push({ path: ["input", "source"], value: unusedName("sheet", peek.headers) });
    change({ rules: edited(rules, edits), reading: { ...reading, sheet: isSeveral ? undefined : sheets[0] } });
  };
  return (
    <fieldset>
      <legend>Sheets to read</legend>
      <div class="row">{peek.sheets.map((name) => <Check key={name} checked={chosen.includes(name)} onChange={(isOn) => toggle(name, isOn)}>{name}</Check>)}</div>
      {stacked.length ? (
        <div class="row">
          <Field label="Call the column of sheet names" value={textOf(get(outline.value, ["input", "source"]))} onChange={(value) => changeRules([{ path: ["input", "source"], value: value || undefined }], "source")} />
        </div>
      ) : (
        <p class="soft">Tick several to rank their rows together, such as a sheet for each class.</p>
      )}
    </fieldset>
  );
}

/** What was chosen by way of a cure, and can be taken back. */
function Choices(): VNode {
  const { encoding, decimal, keep_rows, format } = work.value.reading;
  const chosen = Object.entries({
    encoding: encoding && `The text is read as ${encoding}.`,
    decimal: decimal && `1${decimal}5 is read as one and a half.`,
    keep_rows: keep_rows && "Totals and other such rows are kept as entrants.",
    format: format && `The file is read as ${format.toUpperCase()}.`,
  });
  return <>{chosen.map(([option, words]) => words && <p key={option}>{words} <button class="link" onClick={() => changeReading({ [option]: undefined })}>Take this back</button></p>)}</>;
}

export function SourceCard({ source }: { source: Source }): VNode {
  const job = work.value;
  const { value, faults } = useAnswer(jobKey(job), async () => ({ job, source, peek: await ask("peek", job, source) }));
  const peek = value?.peek;
  const notices = peek?.notices.filter(({ code }) => code !== "stacked" && (code !== "chosen_sheet" || source.join)) ?? [];
  return (
    <section class="card column">
      <div class="spread">
        <div>
          <h2>{source.name}</h2>
          {peek && !peek.faults.length && <p class="soft">{counted(peek.count, "row")} and {counted(peek.headers.length, "column")}</p>}
        </div>
        <div class="row">
          <PickButton onPick={(files) => take(files, { inPlaceOf: source })}>Bring a new version</PickButton>
          <button onClick={() => remove(source)}>Remove</button>
        </div>
      </div>
      {peek && outline.value && peek.sheets.length > 1 && !source.join && <Sheets peek={peek} />}
      {peek && outline.value && !peek.faults.length && job.sources.length > 1 && <Role source={source} headers={peek.headers} />}
      <Messages messages={faults?.faults ?? peek?.faults ?? []} look="fault" />
      {notices.length > 0 && (
        <details open={notices.length < 3}>
          <summary>What was left out, or had to be guessed ({notices.length})</summary>
          <Messages messages={notices} look="notice" />
        </details>
      )}
      <Choices />
      {value && !value.peek.faults.length && <Preview {...value} />}
    </section>
  );
}
