// Who gains and loses by a new version of a file.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { ask } from "../../engine/client";
import { asFaults } from "../../engine/types";
import { spaced, thousands } from "../../words";
import { beforeCorrection } from "../../work/state";
import { type Job, jobKey } from "../../work/work";
import { useAnswer } from "../answer";
import { columns } from "../columns";
import { type Option, Select, SmallTable } from "../controls";
import { Worded } from "../Messages";

const WORDS = { up: "▲ gains", down: "▼ loses", added: "is new", removed: "is gone" };
const NAMING = /(^|\W|_)(id|bib|name|number|entrant|team|pupil|student|runner)(\W|_|$)/i;

export function Changes({ before, after }: { before: Job; after: Job }): VNode {
  const [picked, pick] = useState("");
  const likely = columns.value.filter(({ name }) => NAMING.test(name)).map(({ name }) => name);
  const texts = columns.value.filter(({ kind }) => kind === "text").map(({ name }) => name);
  const { value, faults } = useAnswer(`${jobKey(before)} ${jobKey(after)} ${picked} ${likely} ${texts}`, async () => {
    // Rules with no id leave it open who is who, so the columns that may say are tried.
    const ids = picked ? [[picked]] : [[], ...likely.slice(0, 3).map((name) => [name]), likely, ...[1, 2, 3].map((count) => texts.slice(0, count))];
    let failure: unknown;
    for (const id of ids) {
      const diff = await ask("diff", before, after, id).catch((thrown: unknown) => void (failure = thrown));
      if (diff) return { ...diff, id };
      if (asFaults(failure).faults[0].code === "cancelled") break;
    }
    throw failure;
  });
  const options: Option[] = [["", "Choose…"], ...columns.value.map(({ name }) => name)];
  return (
    <section class="card column changes" aria-label="What the new version changes">
      <div class="spread">
        <h2>What the new version changes</h2>
        <button onClick={() => (beforeCorrection.value = null)}>Done</button>
      </div>
      {value && <p>{value.summary}{value.count > value.changes.length && ` The first ${thousands(value.changes.length)} changes are shown.`}</p>}
      {value && value.count > 0 && (
        <SmallTable headings={["Entrant", "", "In", "Before", "Now"]}
          rows={value.changes.map(({ id, change, column, before, after }) => [id, <span key={change} class={change}>{WORDS[change]}</span>, spaced(column), before || "none", after || "none"])} />
      )}
      {faults && <p>{picked ? <Worded parts={faults.faults[0].message_parts} /> : "To compare the two, pick a column that is different for every entrant."}</p>}
      {(faults || Boolean(value?.id.length)) && <Select label="Entrants are told apart by" value={picked || (value?.id.join(" and ") ?? "")} options={options} onChange={pick} />}
    </section>
  );
}
