// A box to type in. What is typed is taken on Enter, on leaving the box, or after a pause if it is whole. What cannot be
// taken stays, with the reason beside it, and the result counts as out of date.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";

import { asFaults, type Faults } from "../../engine/types";
import { untaken } from "../../work/state";
import { widthOf } from "../shown";
import { Worded } from "../Worded";

const PAUSE_MS = 700;
/** A value that ends so is still being typed. */
const UNFINISHED = /(^|[-.,;:/(+*=<>&，；])\s*$/;

interface Props {
  /** Tells it from every other box. */
  name: string;
  label: string;
  value: string;
  /** Throws faults if it cannot be taken. */
  onTake: (typed: string) => void;
  /** For what makes no sense until all of it is there, as a name does. */
  waitsForEnd?: boolean;
  lines?: number;
  placeholder?: string;
  look?: string;
  suggestions?: string[];
  /** What goes under it while it has the focus. */
  beneath?: (text: string, retype: (text: string) => void) => ComponentChildren;
}

export function dropUntaken(name: string): void {
  if (untaken.peek().has(name)) untaken.value = new Map([...untaken.peek()].filter(([own]) => own !== name));
}

export function Box(props: Props): VNode {
  const { name, label, value, waitsForEnd, lines, placeholder, look = "", suggestions, beneath } = props;
  const [id, timer, latest, input] = [
    useId(),
    useRef(0),
    useRef(props),
    useRef<HTMLInputElement & HTMLTextAreaElement>(null),
  ];
  latest.current = props;
  // What was taken after a pause stays as it was typed, though the rules may spell it otherwise.
  const [taken, setTaken] = useState<string>();
  const [hasFocus, setFocus] = useState(false);
  const pending = untaken.value.get(name);
  const text = pending?.text ?? taken ?? value;
  useEffect(() => () => clearTimeout(timer.current), []);

  const hold = (typed: string, faults?: Faults): void =>
    void (untaken.value = new Map(untaken.peek()).set(name, { label, text: typed, faults }));
  const take = (isEnd: boolean): void => {
    const typed = untaken.peek().get(name)?.text;
    clearTimeout(timer.current);
    if (isEnd) setTaken(undefined);
    if (typed === undefined) return;
    try {
      if (typed !== latest.current.value) latest.current.onTake(typed);
      dropUntaken(name);
      if (!isEnd) setTaken(typed);
    } catch (thrown) {
      if (isEnd) hold(typed, asFaults(thrown));
    }
  };
  const retype = (typed: string, isComposing = false): void => {
    hold(typed);
    clearTimeout(timer.current);
    if (!waitsForEnd && !isComposing && !UNFINISHED.test(typed))
      timer.current = setTimeout(() => take(false), PAUSE_MS);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key)) setTaken(undefined);
    if (event.key === "Escape" && pending) dropUntaken(name);
    if (event.key !== "Enter" || event.isComposing || (lines && !look.includes("formula"))) return;
    event.preventDefault();
    take(true);
  };
  const shared = {
    ref: input,
    value: text,
    placeholder,
    spellcheck: false,
    dir: "auto" as const,
    "aria-label": label,
    "aria-invalid": Boolean(pending?.faults),
    "aria-describedby": pending?.faults ? `${id}-fault` : undefined,
    onInput: (event: Event): void => retype(input.current?.value ?? "", (event as InputEvent).isComposing),
    onKeyDown,
    onBlur: (): void => take(true),
  };
  const fault = pending?.faults?.faults[0];
  const use = (reading: string): void => {
    hold(reading);
    take(true);
  };
  return (
    <span
      class={`box ${look} ${lines ? "tall" : ""}`}
      onFocusIn={() => setFocus(true)}
      onFocusOut={({ currentTarget, relatedTarget }) => setFocus(currentTarget.contains(relatedTarget as Node | null))}
    >
      {lines ? (
        <textarea rows={lines} {...shared} />
      ) : (
        <input
          type="text"
          autocomplete="off"
          list={suggestions?.length ? id : undefined}
          style={{ width: `${Math.max(2, widthOf(text || placeholder || "")) + (suggestions?.length ? 6 : 3)}ch` }}
          {...shared}
        />
      )}
      {suggestions && (
        <datalist id={id}>
          {suggestions.map((own) => (
            <option key={own} value={own} />
          ))}
        </datalist>
      )}
      {hasFocus && beneath?.(text, (typed) => (retype(typed), input.current?.focus()))}
      {fault && (
        <span id={`${id}-fault`} class="wrong" role="alert">
          <Worded parts={fault.message_parts} /> {!fault.fixes.length && <Worded parts={fault.help_parts} />}
          {fault.fixes.map(
            (fix) =>
              fix.action === "set_option" && (
                <button key={fix.label} onClick={() => use(fix.value ?? "")}>
                  {fix.label}
                </button>
              ),
          )}
        </span>
      )}
    </span>
  );
}
