// A tie that has stopped the run, and what each way of settling it would do.

import type { VNode } from "preact";

import type { Message } from "../../engine/types";
import { choices } from "../../rules/ties";
import { change } from "../../work/state";
import { type Job, jobKey } from "../../work/work";
import { useAnswer } from "../answer";
import { SmallTable } from "../controls";
import { Messages, Worded } from "../Messages";

export function TieChoice({ job, fault }: { job: Job; fault: Message }): VNode {
  const { value, isFresh } = useAnswer(jobKey(job), () => choices(job, fault));
  if (isFresh && !value?.ways.length) return <Messages messages={[fault]} look="fault" />;
  return (
    <div class="question column">
      <h3>A tie needs your decision</h3>
      <p><Worded parts={fault.message_parts} /></p>
      {value && isFresh && (
        <>
          {value.tied.length > 0 && <SmallTable headings={value.tied[0]} rows={value.tied.slice(1)} />}
          <div class="choices">
            {value.ways.map(({ label, rules, outcomes }) => (
              <button key={label} class="choice" onClick={() => change({ rules })}>
                <strong>{label}</strong>
                {(outcomes ?? ["That leaves another tie to decide."]).map((outcome, at) => <small key={at}>{outcome}</small>)}
              </button>
            ))}
          </div>
          <p class="soft">Your decision becomes part of the rule, and can be undone.</p>
        </>
      )}
    </div>
  );
}
