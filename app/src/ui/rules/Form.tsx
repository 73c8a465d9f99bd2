// The rules as a form. It changes only the key that a control stands for.

import type { VNode } from "preact";

import { list } from "../../../generated/engine";
import { ask } from "../../engine/client";
import { asFaults, type FilledRole, plainText, wasStopped } from "../../engine/types";
import { mapColumn } from "../../rules/cures";
import { each, get, pairs, type Path, textOf, typed, type Value } from "../../rules/outline";
import { capitalised, isSameName, spaced } from "../../words";
import { needs, report } from "../../work/run";
import { changeRules, isEditingText, outline, work } from "../../work/state";
import { useAnswer } from "../answer";
import { columns } from "../columns";
import { Check, Field, type Option, Select } from "../controls";
import { Awards } from "./Awards";
import { Ranking } from "./Ranking";

export function Title(): VNode {
  const set = (value: string): void => changeRules([{ path: ["title"], value: value || undefined }], "title");
  return <Field label="Title" value={textOf(get(outline.value, ["title"]))} onChange={set} />;
}

function Matching(): VNode | null {
  const job = work.value;
  const { value: roles = [] } = useAnswer(report.value?.key ?? "", () => (report.value && !wasStopped(report.value.faults?.faults[0]) ? ask("roles", job) : []));
  const headers = columns.value.map(({ name }) => name);
  const roleOf = (name: string): FilledRole | undefined => roles.find((role) => isSameName(role.name, name));
  const chosenFor = (name: string): string | undefined => job.reading.columns.find(([own]) => isSameName(own, name))?.[1];
  const headerOf = (name: string): string => chosenFor(name) ?? roleOf(name)?.columns.join(", ") ?? headers.find((header) => isSameName(header, name)) ?? "";
  const missing = report.value?.faults?.faults.flatMap(({ fixes }) => fixes.flatMap((fix) => (fix.action === "map_column" ? fix.name : []))) ?? [];
  const others = needs.value.columns.flatMap(([name, isRequired]) => (!roleOf(name) && (isRequired || headerOf(name) || missing.includes(name)) ? name : []));
  const names = [...roles.map(({ name }) => name), ...others];
  const optionsOf = (name: string): Option[] => {
    const role = roleOf(name);
    const none: Option = ["", role?.is_optional && !role.columns.length ? "None" : "Choose…"];
    if (!role?.is_many) return [none, ...headers];
    return [none, ...headers.map((header): Option => [`${header}..`, `${header} and all after it`])];
  };
  const advice = roles.flatMap(({ name, about }) => (about ? `${capitalised(spaced(name))}: ${about.replace(/\.$/, "")}.` : []));
  return names.length ? (
    <fieldset>
      <legend>Your columns</legend>
      <p class="soft">{advice.join(" ")}</p>
      <div class="pairs">
        {names.map((name) => <Select key={name} label={capitalised(spaced(name))} value={headerOf(name)} options={optionsOf(name)} onChange={(header) => mapColumn(name, header)} />)}
      </div>
    </fieldset>
  ) : null;
}

function Setting({ name, setting }: { name: string; setting: Value }): VNode {
  const path: Path = get(setting, ["value"]) === undefined ? ["values", name] : ["values", name, "value"];
  const [value, label] = [get(outline.value, path), textOf(get(setting, ["about"])) || capitalised(spaced(name))];
  if (typeof value === "boolean") return <Check checked={value} onChange={(value) => changeRules([{ path, value }])}>{label}</Check>;
  const usual = (Array.isArray(value) ? value : [value]).map(textOf);
  const items = (text: string): string[] => (Array.isArray(value) ? list(text, usual).filter(Boolean) : [text.trim()]);
  // 30 in place of 30% would be thirty places, or thirty times the mark. A season such as 2025/26 is no share.
  const isShare = (text: string): boolean => /^(\d+([.,]\d+)?\s*%|\d{1,3}\s*\/\s*\d+)$/.test(text);
  const check = (text: string): string | false => {
    try {
      return !items(text).join("") ? "This needs a value." : usual.every(isShare) && !items(text).every(isShare) && "Write a share, such as 10% or 1/12.";
    } catch (thrown) {
      const [{ message_parts, help_parts }] = asFaults(thrown).faults;
      return [message_parts, help_parts].map(plainText).join(" ");
    }
  };
  // What was quoted stays so, or a season of 2025.10 would lose its last digit.
  const one = (text: string): Value => (typeof value === "string" ? text : typed(text));
  const set = (text: string): void => changeRules([{ path, value: Array.isArray(value) ? items(text).map(typed) : one(text.trim()) }], name);
  const shown = usual.join(usual.some((item) => item.includes(",")) ? "; " : ", ");
  return <div class={Array.isArray(value) ? "" : "beside"}><Field label={label} rows={Array.isArray(value) ? 2 : undefined} value={shown} check={check} onChange={set} /></div>;
}

export function Form(): VNode {
  const { preset, origin, reading } = work.value;
  const [settings, rankings] = [pairs(get(outline.value, ["values"])), each(outline.value, ["rank"])];
  const isReadyMade = preset !== null || origin === "file";
  const rule = (
    <>
      {rankings.map((path) => <Ranking key={path.join()} path={path} isOneOfSeveral={rankings.length > 1} />)}
      <Awards />
    </>
  );
  return (
    <div class="form column">
      <Title />
      {(isReadyMade || reading.columns.length > 0) && <Matching />}
      {settings.length > 0 && (
        <fieldset>
          <legend>Settings</legend>
          <div class="settings">{settings.map(([name, setting]) => <Setting key={name} name={name} setting={setting} />)}</div>
        </fieldset>
      )}
      {isReadyMade ? <details><summary>Change the order, the groups or the prizes</summary><div class="column">{rule}</div></details> : rule}
      <p class="soft">
        Caps, conditions, teams and more can be said <button class="link" onClick={() => (isEditingText.value = true)}>in the text</button>. The form leaves those alone.
      </p>
    </div>
  );
}
