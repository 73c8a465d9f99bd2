// Prizes and grades: their tiers, and what happens at a tie, each with what it does to this table.

import type { VNode } from "preact";

import { ask } from "../../engine/client";
import { readBound, writeBound } from "../../rules/keys";
import { each, type Edit, edited, get, type NewValue, type Path, textOf, textsAt, typed } from "../../rules/outline";
import { rankingOf } from "../../rules/ties";
import { capitalised, counted, isSameName, spaced, thousands, unusedName } from "../../words";
import { isCurrent, result } from "../../work/run";
import { changeRules, outline } from "../../work/state";
import type { Job } from "../../work/work";
import type { Tally } from "../../worker/reports";
import { useAnswer } from "../answer";
import { Check, Field, type Option, RemoveButton, Select } from "../controls";

const POLICIES: Record<string, string> = {
  include: "All of them get it",
  exclude: "None of them gets it",
  split: "The order of the table decides",
  stop: "Stop, and let me decide",
  nearest: "All or none, whichever is nearer to the number meant",
  midrank: "Their average position decides",
};
const USUAL_POLICIES = ["include", "exclude", "split", "stop"];
const ROUNDING: Option[] = [["down", "down"], ["up", "up"], ["nearest", "to the nearest"]];
/** Each choice at a tie is tried out on a table of up to this many rows. */
const MOST_TRIED = 20_000;

const tallyOf = async (job: Job, award: string): Promise<Tally[]> => (await ask("tally", job)).filter((own) => isSameName(own.award, award));

function Tier({ path, firstKey, tally }: { path: Path; firstKey: string; tally?: Tally }): VNode {
  const [name, count, top, when, ties] = ["name", "count", "top", "when", "ties"].map((key) => textOf(get(outline.value, [...path, key])));
  const bound = count || top || !firstKey ? undefined : readBound(when, firstKey);
  const kind = count ? "count" : top ? "top" : bound !== undefined ? "bound" : "rest";
  const edit = (key: string, value?: NewValue): Edit => ({ path: [...path, key], value });
  const set = (kind: string, amount: string): Edit[] => (kind === "rest" ? [] : [kind === "bound" ? edit("when", writeBound(amount, firstKey)) : edit(kind, typed(amount))]);
  const become = (next: string): void =>
    changeRules([...(kind === "rest" ? [] : [edit(kind === "bound" ? "when" : kind)]), ...set(next, next === "bound" ? (tally?.lastIn?.split(",")[0] ?? "50") : count || top || "1")]);
  const hasOwnCondition = when !== "" && bound === undefined;
  const kinds: Option[] = [["top", "the top"], ["count", "the next"], ...(hasOwnCondition || !firstKey ? [] : [["bound", "from a mark"] as Option]), ["rest", "all the rest"]];
  const check = (text: string): string | false => (kind === "bound" ? !/^-?[\d.:]+$/.test(text.trim()) && "Such as 50" : !text.trim() && "Such as 3 or 10%");
  return (
    <div class="tier">
      <div class="line">
        <Field label="Name of the prize or grade" hidesLabel value={name} onChange={(value) => changeRules([edit("name", value)], path.join())} />
        <Select label={`Who gets ${name}`} hidesLabel value={kind} options={kinds} onChange={become} />
        {kind !== "rest" && (
          <Field label={kind === "bound" ? `Mark for ${name}` : `How many get ${name}`} hidesLabel value={bound ?? (count || top)} check={check}
            onChange={(amount) => changeRules(set(kind, amount.trim()), `${path} amount`)} />
        )}
        <RemoveButton label={`Remove ${name}`} onClick={() => changeRules([{ path: each(outline.value, path.slice(0, -1)).length > 1 ? path : path.slice(0, -2) }])} />
      </div>
      <p class={isCurrent.value ? "effect" : "effect old"}>
        {hasOwnCondition && `Only if ${when}. `}
        {tally && `${counted(tally.awarded, "entrant")} ${tally.awarded === 1 ? "gets" : "get"} it`}
        {tally && (tally.groups > 1 ? `, in ${thousands(tally.groups)} groups.` : tally.lastIn ? `; the last has ${tally.lastIn}.` : ".")}
      </p>
      {ties && <p class="soft">At a tie for {name}: {POLICIES[ties]?.toLowerCase() ?? ties}. <button class="link" onClick={() => changeRules([edit("ties")])}>Do as for the others</button></p>}
    </div>
  );
}

function Ties({ path, name, tallies }: { path: Path; name: string; tallies: Tally[] }): VNode {
  const [shown, chosen] = [result.value, textOf(get(outline.value, [...path, "ties"])) || "include"];
  const hasTie = tallies.some(({ tied }) => tied > 0);
  const policies = [...new Set([...USUAL_POLICIES, chosen])];
  const { value: effects, isFresh } = useAnswer(`${shown?.key} ${hasTie}`, async () => {
    const told: Record<string, string> = {};
    for (const value of shown && hasTie && shown.views[0].count <= MOST_TRIED ? policies.filter((policy) => policy !== "stop") : []) {
      // The person is waiting for a newer result by now.
      if (!shown || !isCurrent.value) break;
      const tried = await tallyOf({ ...shown.job, rules: edited(shown.job.rules, [{ path: [...path, "ties"], value }]) }, name).catch(() => []);
      told[value] = tried.filter(({ tier }) => tier).slice(0, 6).map(({ tier, awarded }) => `${tier}: ${thousands(awarded)}`).join(", ");
    }
    return told;
  });
  return (
    <div role="radiogroup" aria-label="When several tie for the last place">
      <p class="label">When several tie for the last place</p>
      {policies.map((value) => (
        <Check key={value} name={`ties ${name}`} checked={value === chosen} onChange={() => changeRules([{ path: [...path, "ties"], value }])}>
          {POLICIES[value] ?? value} {effects?.[value] && <small class={isFresh ? "effect" : "effect old"}>{effects[value]}</small>}
        </Check>
      ))}
      {isCurrent.value && !hasTie && <p class="effect">This table has no such tie.</p>}
    </div>
  );
}

function Award({ path, isOneOfSeveral }: { path: Path; isOneOfSeveral: boolean }): VNode {
  const [root, shown] = [outline.value, result.value];
  const [name, tiers, ranking] = [textOf(get(root, [...path, "name"])) || "award", each(root, [...path, "tiers"]), rankingOf(root, path)];
  const { value: tallies = [] } = useAnswer(shown?.key ?? "", () => (shown ? tallyOf(shown.job, name) : []));
  const [names, quotas] = [["name"], ["count", "top"]].map((keys) => tiers.flatMap((tier) => keys.map((key) => textOf(get(root, [...tier, key])))));
  const usualRounding = /nearest|midrank/.test(textOf(get(root, [...path, "ties"]))) ? "nearest" : "down";
  const add = (): void => changeRules([{ path: [...path, "tiers", tiers.length], value: { name: unusedName("Merit", names), count: typed("1") } }]);
  return (
    <fieldset>
      <legend>{isOneOfSeveral ? capitalised(spaced(name)) : "Prizes or grades"}</legend>
      <p class="soft">Best first; nobody gets two. Write a number of places, or a share such as 10%.</p>
      {tiers.map((tier, at) => <Tier key={at} path={tier} firstKey={(ranking && textsAt(root, [...ranking, "by"])[0]) ?? ""} tally={tallies[at]} />)}
      <button class="link" onClick={add}>Add a prize or grade</button>
      {quotas.some((quota) => /[%/]/.test(quota)) && (
        <Select label="A share that is not a whole number of places is rounded" value={textOf(get(root, [...path, "round"])) || usualRounding} options={ROUNDING}
          onChange={(value) => changeRules([{ path: [...path, "round"], value }])} />
      )}
      {quotas.some(Boolean) && <Ties path={path} name={name} tallies={tallies} />}
    </fieldset>
  );
}

export function Awards(): VNode {
  const awards = each(outline.value, ["award"]);
  const medals = ["Gold", "Silver", "Bronze"].map((name, at) => ({ name, top: typed(String(at + 1)) }));
  return awards.length ? (
    <>{awards.map((path) => <Award key={path.join()} path={path} isOneOfSeveral={awards.length > 1} />)}</>
  ) : (
    <button onClick={() => changeRules([{ path: ["award", "tiers"], value: medals }])}>Add prizes or grades</button>
  );
}
