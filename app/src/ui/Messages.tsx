// Faults and notices: each leads to its place, and has a button for each cure.

import { batch } from "@preact/signals";
import type { VNode } from "preact";

import { type Fix, mayChangeWhoWins, type Message, type Part, type Place, wasStopped, words } from "../engine/types";
import { cureOf, mapColumn } from "../rules/cures";
import { counted, isSameName, spaced } from "../words";
import { take } from "../work/intake";
import { tries } from "../work/run";
import { change, changeReading, isEditingText, soughtCell, soughtSpan, step, work } from "../work/state";
import { columns } from "./columns";
import { type Option, PickButton, Select } from "./controls";

const ENCODINGS: Option[] = [
  ["", "Choose…"], ["utf-8", "Unicode (UTF-8)"], ["windows-1252", "Western European"], ["windows-1250", "Central European"], ["windows-1257", "Baltic"],
  ["windows-1251", "Cyrillic"], ["windows-1253", "Greek"], ["windows-1254", "Turkish"], ["windows-1255", "Hebrew"], ["windows-1256", "Arabic"],
  ["windows-874", "Thai"], ["gbk", "Chinese, simplified"], ["big5", "Chinese, traditional"], ["shift_jis", "Japanese"], ["euc-kr", "Korean"], ["macintosh", "Older Mac"],
];

const LEFT_OUT = ["above_header", "dropped_row"];

/** Names are set apart, so that one in a right-to-left script does not reorder the sentence. */
export function Worded({ parts }: { parts: Part[] }): VNode {
  return <>{parts.map(({ role, text }, at) => (role === "words" ? text : <bdi key={at} class={role === "value" ? undefined : "name"}>{text}</bdi>))}</>;
}

/** `isTold` where the message has named the place itself. */
function Where({ place, isTold }: { place: Place; isTold: boolean }): VNode | null {
  const { span, file, sheet, line, column } = place;
  if (span) {
    const show = (): void => batch(() => void ([step.value, isEditingText.value, soughtSpan.value] = ["rules", true, span]));
    return <button class="link" onClick={show}>Line {line} of the rules</button>;
  }
  if (isTold && !line) return null;
  const label = isTold ? "Show the table" : [file, sheet && `sheet ${sheet}`, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
  const canShow = (line || column) && work.value.sources.some(({ name }) => name === file);
  return canShow ? <button class="link" onClick={() => (soughtCell.value = place)}>{label}</button> : label ? <span class="soft">{label}</span> : null;
}

/** For a fix that needs the person to pick something. */
function Picker({ fix }: { fix: Fix }): VNode | null {
  const { sources, reading } = work.value;
  if (fix.action === "map_column") {
    const options: Option[] = [["", "Choose…"], ...columns.value.map(({ name }) => name)];
    return <Select label={`Your column for ${spaced(fix.name)}`} hidesLabel value="" options={options} onChange={(header) => mapColumn(fix.name, header)} />;
  }
  if (fix.action === "give_table") {
    const use = (id: string): void => change({ sources: sources.map((source) => (source.id === id ? { ...source, join: fix.name } : source)) });
    return (
      <>
        <PickButton onPick={(files) => take(files, { join: fix.name })}><Worded parts={fix.label_parts} /></PickButton>
        {sources.length > 1 && sources.slice(0, 6).map(({ id, name }) => <button key={id} onClick={() => use(id)}>Use {name}</button>)}
      </>
    );
  }
  if (fix.action === "edit_rule") {
    const show = (): void => batch(() => void ([step.value, isEditingText.value] = ["rules", true]));
    return <span class="soft"><Worded parts={fix.label_parts} />: <button class="link" onClick={show}>edit the rule’s text</button></span>;
  }
  if (fix.action !== "set_option" || fix.option !== "encoding" || fix.value) return null;
  return <Select label={fix.label} value={reading.encoding ?? ""} options={ENCODINGS} onChange={(encoding) => changeReading({ encoding: encoding || undefined })} />;
}

/**
 * To whoever has not seen the rules' text, a column that is not matched yet is a question and not a fault.
 * A notice that offers another column is no question: it says which one was taken.
 */
function unmatchedOf({ fixes, weight }: Message): Extract<Fix, { action: "map_column" }> | undefined {
  if (weight) return undefined;
  const fix = fixes.find((fix) => fix.action === "map_column");
  const known = [...columns.value.map(({ name }) => name), ...work.value.reading.columns.map(([name]) => name)];
  return isEditingText.value || known.some((name) => isSameName(name, fix?.name ?? "")) ? undefined : fix;
}

function CureButton({ fix }: { fix: Fix }): VNode | null {
  const cure = cureOf(fix);
  return cure ? <button onClick={cure}><Worded parts={fix.label_parts} /></button> : null;
}

function One({ message, look }: { message: Message; look: string }): VNode {
  const unmatched = unmatchedOf(message);
  const question: Part[] | undefined = unmatched && [words("Which of your columns is "), { role: "column", text: spaced(unmatched.name) }, words("?")];
  return (
    <li class={question ? "question" : look}>
      {mayChangeWhoWins(message) && <strong class="weighty">May change who wins</strong>}
      <p><Worded parts={question ?? message.message_parts} /></p>
      {!question && message.help_parts.length > 0 && <p class="soft"><Worded parts={message.help_parts} /></p>}
      <div class="row">
        {(unmatched ? [unmatched] : message.fixes).map((fix, at) => <CureButton key={at} fix={fix} />)}
        {message.fixes.map((fix, at) => (fix.action !== "map_column" || question || isEditingText.value) && <Picker key={at} fix={fix} />)}
        {wasStopped(message) && <button onClick={() => tries.value++}>Try again</button>}
        {!question && message.places.slice(0, 3).map((place, at) => <Where key={at} place={place} isTold={LEFT_OUT.includes(message.code)} />)}
      </div>
    </li>
  );
}

export function Messages({ messages, look, omitted }: { messages: Message[]; look: "fault" | "notice"; omitted?: number }): VNode | null {
  // Each sheet that lacks a column says so. The answers may settle the rest too.
  const questions = new Map(messages.flatMap((message) => (unmatchedOf(message) ? [[unmatchedOf(message)?.name, message]] : [])));
  return messages.length ? (
    <ul class="messages">
      {(questions.size ? [...questions.values()] : messages).map((message, at) => <One key={at} message={message} look={look} />)}
      {Boolean(omitted) && !questions.size && <li class={look}>And {counted(omitted ?? 0, "more fault")}.</li>}
    </ul>
  ) : null;
}
