// One entrant's results, as they are read off a slip. Nothing is overwritten, and nothing unfit is kept, without a question.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { read_digits } from "../../../generated/engine";
import type { Candidate, Considered, Digits } from "../../engine/library";
import { t } from "../../words/words";
import { considered, digitsFor, type Occasion, type Open } from "../../work/editor";
import { Pick } from "../controls/Pick";
import { Keypad } from "./Keypad";
import { isComposing } from "./keys";

const WAYS: Digits[] = ["hundredths", "tenths", "seconds", "plain"];

/** For each column that is being filled, what it is to hold; nothing where it stays as it is. */
export type Entry = (Considered | undefined)[];

interface Props {
  table: Open;
  occasion: Occasion;
  columns: number[];
  entrant: Candidate;
  /** Goes up when the first box is to take the focus. */
  turn: number;
  /** The way of reading digits that the person has chosen, if any. */
  digits?: Digits;
  onDigits: (digits: Digits) => void;
  /** What was typed for this entrant before, and not taken. */
  draft?: string[];
  onDraft: (texts: string[]) => void;
  onTake: (entry: Entry, why: string) => void;
  onBack: () => void;
}

export function Slip({
  table,
  occasion,
  columns,
  entrant,
  turn,
  digits: chosen,
  onDigits,
  draft,
  onDraft,
  onTake,
  onBack,
}: Props): VNode {
  const [box, why] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const [texts, showTexts] = useState(draft ?? columns.map(() => ""));
  const setTexts = (typed: string[]): void => (showTexts(typed), onDraft(typed));
  const [field, setField] = useState(0);
  const [asked, setAsked] = useState<Entry>();
  const [wantsLetters, setWantsLetters] = useState(false);
  const all = columns.map((column) => table.form.columns[column]);
  const usual = useMemo(() => columns.map((column) => digitsFor(table, column, occasion)), [table.version]);
  const read = (text: string, at: number): string =>
    usual[at] ? read_digits(chosen ?? usual[at], text.trim()) : text.trim();
  const hasKeypad = all[field].holds_amounts && !wantsLetters;
  const focus = (at: number): void => box.current?.querySelectorAll("input")[at]?.focus({ preventScroll: true });
  useLayoutEffect(() => void (turn && focus(field)), [turn, wantsLetters]);
  useLayoutEffect(() => void (asked && box.current?.querySelector<HTMLElement>(".notice button")?.focus()), [asked]);

  const overwritten = (entry: Entry): number[] =>
    columns.flatMap((_, at) => (entry[at] && entrant.values[at] && entry[at].text !== entrant.values[at] ? [at] : []));
  const next = (word?: string): void => {
    const typed = word === undefined ? texts : texts.with(field, word);
    setTexts(typed);
    // An empty box ends the slip, as it does after a race, which has no second attempt.
    if (field + 1 < columns.length && (typed[field].trim() || entrant.values[field])) return focus(field + 1);
    const entry = typed.map((text, at) =>
      text.trim() ? considered(table, entrant.row, columns[at], read(text, at), occasion) : undefined,
    );
    if (entry.some((own) => own?.unfit) || overwritten(entry).length) setAsked(entry);
    else onTake(entry, "");
  };
  const retype = (): void => {
    const at = Math.max(0, asked?.findIndex((own) => own?.unfit) ?? 0);
    setAsked(undefined);
    setTexts(texts.with(at, ""));
    focus(at);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event) || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Enter") next();
    else {
      setTexts(texts.map(() => ""));
      onBack();
    }
  };
  const unfit = asked?.find((own) => own?.unfit)?.unfit;
  const change = (entry: Entry, at: number): string =>
    t("overwrite-one", { column: all[at].header, old: entrant.values[at], typed: entry[at]?.text || t("blank") });
  const clear = (): void => setAsked(entrant.values.map(() => ({ text: "", unfit: null, remark: null, near: null })));
  const way = chosen ?? usual[field];
  const shown = read(texts[field], field);
  return (
    <div ref={box} class="card column tight slip">
      <div class="spread">
        <h2>
          <bdi>{entrant.name}</bdi> <small>{entrant.note}</small>
        </h2>
        {entrant.values.some(Boolean) && (
          <button class="link" onClick={clear}>
            {t("slip-clear")}
          </button>
        )}
        {all[field].holds_amounts && (
          <button class="link letters" onClick={() => setWantsLetters(!wantsLetters)}>
            {" "}
            {t(wantsLetters ? "keypad" : "keypad-letters")}{" "}
          </button>
        )}
      </div>
      <div class="fields">
        {all.map(({ header }, at) => (
          <label key={header} class={at === field ? "field active" : "field"}>
            <span>
              {header}
              {entrant.values[at] && ` · ${t("slip-has", { value: entrant.values[at] })}`}
            </span>
            <input
              type="text"
              {...{ dir: "auto", autocomplete: "off", enterkeyhint: "next", value: texts[at], onKeyDown }}
              inputmode={all[at].holds_amounts && !wantsLetters ? "none" : "text"}
              onFocus={() => setField(at)}
              onInput={({ currentTarget }) => (setTexts(texts.with(at, currentTarget.value)), setAsked(undefined))}
            />
          </label>
        ))}
      </div>
      {way && (
        <p class="spread digits">
          <output>{shown !== texts[field].trim() && `= ${shown}`}</output>
          <Pick
            label={t("digits")}
            choices={() =>
              WAYS.map((own) => ({ label: t(`digits-${own}`), isChosen: own === way, act: () => onDigits(own) }))
            }
          >
            {t(`digits-${way.replace("_", "-")}`)}
          </Pick>
        </p>
      )}
      {asked ? (
        <div class="notice" role="alert" onKeyDown={({ key }) => key === "Escape" && retype()}>
          <p>{unfit ?? t("overwrite-question", { name: entrant.name })}</p>
          {overwritten(asked).map((at) => (
            <strong key={at}>{change(asked, at)}</strong>
          ))}
          <div class="row">
            {unfit && (
              <button class="primary" onClick={retype}>
                {t("unfit-retype")}
              </button>
            )}
            <button class={unfit ? "" : "primary"} onClick={() => onTake(asked, why.current?.value ?? "")}>
              {t(unfit ? "unfit-keep" : "overwrite-yes")}
            </button>
            {!unfit && <button onClick={() => onTake([], "")}>{t("overwrite-no")}</button>}
          </div>
          {!unfit && (
            <input
              ref={why}
              type="text"
              dir="auto"
              aria-label={t("why")}
              placeholder={t("why")}
              onKeyDown={(event) =>
                event.key === "Enter" && !isComposing(event) && onTake(asked, event.currentTarget.value)
              }
            />
          )}
        </div>
      ) : hasKeypad ? (
        <Keypad
          text={texts[field]}
          mayBeTime={Boolean(way)}
          onChange={(text) => setTexts(texts.with(field, text))}
          onNext={next}
        />
      ) : null}
      {!asked && (
        <div class={hasKeypad ? "row beside-keypad" : "row"}>
          <button class="primary" onClick={() => next()}>
            {t("keypad-next")}
          </button>
          <span class="soft">{t("slip-note")}</span>
        </div>
      )}
    </div>
  );
}
