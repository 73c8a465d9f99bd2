// A new entrant, match or event. A name that is new, but near a known one, is asked about first.

import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Considered } from "../../engine/library";
import { t } from "../../words/words";
import { considered, deskOf, knownIn, type Occasion, type Open } from "../../work/editor";
import { isComposing } from "./keys";

const MOST_SUGGESTED = 200;
const MOST_TO_TAP = 32;

interface Props {
  table: Open;
  title: string;
  columns: number[];
  /** What the boxes start with. */
  start?: Occasion;
  /** Gets the cells, spelled as the tables already have them. */
  onDone: (cells: Occasion) => void;
  /** For when the new name turns out to be a known entrant's. */
  onKnown?: (name: string) => void;
  onCancel?: () => void;
}

export function NameForm({ table, title, columns, start = [], onDone, onKnown, onCancel }: Props): VNode {
  const [id, form] = [useId(), useRef<HTMLFormElement>(null)];
  const [texts, setTexts] = useState(columns.map((column) => start.find(([own]) => own === column)?.[1] ?? ""));
  const [question, setQuestion] = useState<{ at: number; known: string }>();
  const [remark, setRemark] = useState<Considered>();
  const meant = useRef(new Set<string>());
  // The list of entrants may open a moment after the table.
  const desk = deskOf(table).join();
  const known = useMemo(() => columns.map((column) => knownIn(table, column, MOST_SUGGESTED)), [desk]);
  const partOf = (at: number): string => table.form.columns[columns[at]].part;
  const boxes = (): HTMLInputElement[] => [...(form.current?.querySelectorAll("input") ?? [])];
  const sides = columns.flatMap((_, at) => (partOf(at) === "side" ? [at] : []));
  const teams = known[sides[0]]?.length <= MOST_TO_TAP ? known[sides[0]] : [];
  useLayoutEffect(() => {
    if (question) form.current?.querySelector<HTMLElement>(".notice button")?.focus();
    // On a phone the focus would bring up the keyboard, over the teams.
    else if (!teams.length || matchMedia("(pointer: fine)").matches)
      (boxes().find(({ value }) => !value) ?? boxes()[0])?.focus();
  }, [question]);

  const finish = (all: string[]): void => {
    const found = all.map((text, at) => considered(table, null, columns[at], text));
    const at = found.findIndex(({ near, text }) => near && !meant.current.has(text));
    const odd = found.findIndex(({ remark, text }) => remark && !meant.current.has(text));
    const lacking = all.findIndex((text, at) => !text.trim() && partOf(at) === "side");
    setTexts(all);
    setRemark(odd < 0 ? undefined : found[odd]);
    setQuestion(at < 0 ? undefined : { at, known: found[at].near ?? "" });
    if (lacking >= 0 || all.every((text) => !text.trim())) boxes()[Math.max(0, lacking)].focus();
    else if (odd >= 0) boxes()[odd].select();
    else if (at < 0) onDone(found.map(({ text }, at) => [columns[at], text]));
  };
  const answer = (isKnown: boolean): void => {
    if (!question) return;
    if (isKnown && onKnown && partOf(question.at) === "name") return onKnown(question.known);
    if (!isKnown) meant.current.add(texts[question.at].trim());
    finish(isKnown ? texts.with(question.at, question.known) : texts);
  };
  const tap = (team: string): void => {
    const all = texts.with(sides.find((at) => !teams.includes(texts[at])) ?? sides[0], team);
    if (sides.every((at) => teams.includes(all[at]))) finish(all);
    else setTexts(all);
  };
  const onKeyDown = (event: KeyboardEvent, at: number): void => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    if (at + 1 < columns.length) boxes()[at + 1].focus();
    else finish(texts);
  };
  return (
    <form
      ref={form}
      class="card column tight"
      aria-label={title}
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={({ key }) => key === "Escape" && onCancel?.()}
    >
      <h2>{title}</h2>
      {columns.map((column, at) => (
        <label key={column} class="field">
          {table.form.columns[column].header}
          <input
            type="text"
            {...{ dir: "auto", autocomplete: "off", enterkeyhint: "next", list: `${id}-${at}`, value: texts[at] }}
            onInput={({ currentTarget }) => setTexts(texts.with(at, currentTarget.value))}
            onKeyDown={(event) => onKeyDown(event, at)}
          />
          <datalist id={`${id}-${at}`}>
            {["detail", "side"].includes(partOf(at)) && known[at].map((own) => <option key={own} value={own} />)}
          </datalist>
        </label>
      ))}
      {teams.length > 0 && !question && (
        <>
          <div class="entrants">
            {teams.map((team) => (
              <button key={team} type="button" disabled={texts.includes(team)} onClick={() => tap(team)}>
                <bdi>{team}</bdi>
              </button>
            ))}
          </div>
          <p class="soft">{t("match-note")}</p>
        </>
      )}
      {remark && (
        <div class="notice" role="alert">
          {remark.remark}{" "}
          <button type="button" onClick={() => (meant.current.add(remark.text), finish(texts))}>
            {t("unfit-keep")}
          </button>
        </div>
      )}
      {question ? (
        <div class="notice" role="alert">
          {t("near-question", { typed: texts[question.at].trim(), known: question.known })}
          <div class="row">
            <button type="button" onClick={() => answer(true)}>
              {t("near-yes", { known: question.known })}
            </button>
            <button type="button" onClick={() => answer(false)}>
              {t("near-no", { typed: texts[question.at].trim() })}
            </button>
          </div>
        </div>
      ) : (
        <div class="row">
          <button type="button" class="primary" onClick={() => finish(texts)}>
            {t("add")}
          </button>
          {onCancel && (
            <button type="button" onClick={onCancel}>
              {t("cancel")}
            </button>
          )}
        </div>
      )}
    </form>
  );
}
