// The first screen: what are you running?

import pictures from "made:pictures";
import type { VNode } from "preact";

import everyday from "../../../jobs.json";
import { ask } from "../../engine/client";
import type { Preset } from "../../engine/library";
import { has, t } from "../../words/words";
import { chooseJob, loadPresets, openExample, sheetsIn } from "../../work/begin";
import { mayLeave, newCompetition } from "../../work/competitions";
import { answered } from "../../work/confirm";
import { go } from "../../work/route";
import { attempt, isProposed, outline, past, sheets, work } from "../../work/state";
import { plain } from "../../work/survey";
import { hasOwnTables, hasTyping } from "../../work/work";
import { useAnswer } from "../answer";
import { rounded } from "../shown";
import { Bring } from "../tables/Bring";
import { Competitions } from "./Competitions";
import { Hosted } from "./Hosted";

const SIGNS: Record<string, string> = everyday;
const MOST_FITTING = 4;
const HUES = [215, 28, 150, 280, 340, 185];

export const jobName = ({ name, title }: Preset): string => (has(`job-${name}`) ? t(`job-${name}`) : title);

/** A rule that has only just been chosen, and not changed, is nobody's work. */
async function mayReplaceRule(): Promise<boolean> {
  const { origin, rules } = work.value;
  const before = past.value.at(-1);
  const isUntouched =
    isProposed.value ||
    origin === "none" ||
    (before !== undefined && (before.preset !== work.value.preset || before.origin === "none"));
  if (!hasOwnTables(work.value) || !rules || (isUntouched && !hasTyping(work.value))) return true;
  const answer = await answered("confirm-job");
  return answer === "other" || (answer === "yes" && newCompetition());
}

const choose = (preset: Preset | null): Promise<void> =>
  attempt(async () => (await mayReplaceRule()) && chooseJob(preset));

async function typeItIn(preset: Preset | null): Promise<void> {
  if (hasOwnTables(work.value) && !(await newCompetition())) return;
  await chooseJob(preset);
  go("setup");
}

function Job({ preset, hue }: { preset: Preset; hue: number }): VNode {
  const tryIt = (): Promise<void> => attempt(async () => (await mayLeave()) && openExample(preset));
  return (
    <li class="job" style={{ "--hue": hue }} data-job={preset.name}>
      <button onClick={() => choose(preset)}>
        <span class="picture" aria-hidden="true" translate={false}>
          {pictures[preset.name].map(([place, name, figure], at) => (
            <span key={at}>
              <b class={/^[123]$/.test(place) ? `medal t${Number(place) - 1}` : "medal"}>{place}</b>
              <span>{name}</span>
              <span>{rounded(figure)}</span>
            </span>
          ))}
        </span>
        <strong>
          {SIGNS[preset.name] && <span aria-hidden="true">{SIGNS[preset.name]} </span>}
          {jobName(preset)}
        </strong>
        <small>{preset.about}</small>
      </button>
      <div class="row">
        <button
          class="link"
          aria-label={t("type-in-of", { job: jobName(preset) })}
          onClick={() => attempt(() => typeItIn(preset))}
        >
          {t("type-it-in")}
        </button>
        <button class="link" aria-label={t("example-of", { job: jobName(preset) })} onClick={tryIt}>
          {t("example")}
        </button>
      </div>
    </li>
  );
}

export function Start(): VNode {
  const { value: all = [] } = useAnswer("presets", loadPresets);
  const [{ sources }, hasTables] = [work.value, hasOwnTables(work.value)];
  const { value: fitting = [] } = useAnswer(sources.map(({ id }) => id).join(), async () =>
    hasTables
      ? ask(
          "proposals",
          (await sheetsIn(sources, sheets.peek())).map((sheet) => plain(sheet, outline.peek())),
        )
      : [],
  );
  const topics = [...new Set(all.map(({ topic }) => topic))];
  const named = (names: string[]): Preset[] => names.flatMap((name) => all.filter((own) => own.name === name));
  const group = (heading: string, presets: Preset[]): VNode | false =>
    presets.length > 0 && (
      <section key={heading} class="column" aria-label={heading}>
        <h2>{heading}</h2>
        <ul class="jobs">
          {presets.map((preset) => (
            <Job key={preset.name} preset={preset} hue={HUES[topics.indexOf(preset.topic) % HUES.length]} />
          ))}
        </ul>
      </section>
    );
  return (
    <div class="column start">
      <Hosted />
      <Competitions />
      <div class="welcome">
        <h1>{t("start-title")}</h1>
        <p class="lead">{t(hasTables ? "start-lead-with-tables" : "start-lead")}</p>
        {!hasTables && <Bring isLarge />}
      </div>
      {group(t("jobs-fitting"), named(fitting.slice(0, MOST_FITTING).map(({ preset }) => preset)))}
      {group(t("jobs-everyday"), named(Object.keys(SIGNS)))}
      <button class="choice own" onClick={() => choose(null)}>
        <strong>{t("job-own")}</strong>
        <span>{t("job-own-note")}</span>
      </button>
      {topics.map((topic) =>
        group(
          topic,
          all.filter((own) => own.topic === topic && !SIGNS[own.name]),
        ),
      )}
    </div>
  );
}
