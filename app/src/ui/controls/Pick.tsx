// A marked word that opens a list. Moving through the list changes nothing: only a click or Enter does.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Edit } from "../../engine/library";
import { keyOf } from "../../rules/outline";
import { t } from "../../words/words";
import { changeRules, wouldRun } from "../../work/editing";
import { isQuick } from "../../work/run";
import { attempt, work } from "../../work/state";
import { useModal } from "./Dialog";

export interface Choice {
  label: string;
  note?: string;
  /** What the rules have for it, where the label is other words. */
  value?: string;
  isChosen?: boolean;
  /** A change to the rule. It is tried first, and cannot be chosen if it would only end in a fault. */
  edits?: () => Edit[];
  /** Anything else. */
  act?: () => unknown;
}

interface Props {
  label: string;
  choices: () => Choice[];
  /** Whether several can be ticked. */
  isMany?: boolean;
  /** For what is typed, where that is none of the choices. */
  onType?: (text: string) => Edit[];
  look?: string;
  children: ComponentChildren;
}

/** A longer list gets a box to search it with; and of a very long one only the start is shown. */
const SHORT = 10;
const MOST_SHOWN = 200;
const MARGIN = 8;

/** Which choices would run, by their positions. They are tried one at a time, so that a run never waits for long. */
function useTrials(all: Choice[], isMany: boolean): { verdicts: Map<number, boolean>; isDone: boolean } {
  const { rules } = work.value;
  const [found, setFound] = useState({ rules, verdicts: new Map<number, boolean>(), isDone: false });
  useEffect(() => {
    let isOpen = true;
    const verdicts = new Map<number, boolean>();
    (async () => {
      for (const [at, { edits, isChosen }] of all.slice(0, MOST_SHOWN).entries()) {
        if (!isOpen || !edits || !isQuick.peek() || (isChosen && !isMany)) continue;
        verdicts.set(at, await wouldRun(edits()));
        if (isOpen) setFound({ rules, verdicts, isDone: false });
      }
      if (isOpen) setFound({ rules, verdicts, isDone: true });
    })();
    return () => void (isOpen = false);
  }, [rules]);
  return found.rules === rules ? found : { verdicts: new Map(), isDone: false };
}

function place(menu: HTMLElement, beside: DOMRect): void {
  const [below, above] = [innerHeight - beside.bottom, beside.top].map((room) => room - 2 * MARGIN);
  const isBelow = below >= Math.min(menu.offsetHeight, 320) || below > above;
  menu.style.maxHeight = `${isBelow ? below : above}px`;
  menu.style.top = `${isBelow ? beside.bottom + 4 : beside.top - 4 - menu.offsetHeight}px`;
  menu.style.left = `${Math.max(MARGIN, Math.min(beside.left, innerWidth - menu.offsetWidth - MARGIN))}px`;
}

function Menu({
  label,
  choices,
  isMany = false,
  onType,
  beside,
  onClose,
}: Props & { beside: DOMRect; onClose: () => void }): VNode {
  const [dialog, all] = [useModal(), choices()];
  const [typed, setTyped] = useState("");
  const { verdicts, isDone } = useTrials(all, isMany);
  // Those that were clicked before their turn to be tried.
  const [[refused, setRefused], { rules }] = [useState<string[]>([]), work.value];
  const wouldFail = (at: number): boolean => verdicts.get(at) === false || refused.includes(`${at} ${rules}`);
  useLayoutEffect(() => {
    if (dialog.current) place(dialog.current, beside);
    dialog.current?.querySelector<HTMLElement>("[aria-checked=true]")?.focus();
  }, []);
  const close = (): void => dialog.current?.close();

  const choose = async ({ edits, act, isChosen }: Choice, at?: number): Promise<void> => {
    const isTried = at === undefined || !edits || !isQuick.peek() || (isChosen && !isMany);
    if (!isTried && !(verdicts.get(at) ?? (await wouldRun(edits())))) return setRefused([...refused, `${at} ${rules}`]);
    if (!isMany) close();
    setTyped("");
    if (isMany || !isChosen) await attempt(() => (edits ? changeRules(edits()) : act?.()));
  };
  const found = [...all.entries()].filter(([, own]) => keyOf(own.label).includes(keyOf(typed))).slice(0, MOST_SHOWN);
  const isNew = onType && typed.trim();
  const onKeyDown = (event: KeyboardEvent): void => {
    const items = [...(dialog.current?.querySelectorAll<HTMLElement>("input, button") ?? [])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
    const isEnter =
      event.key === "Enter" && !event.isComposing && event.target === items[0] && items[0].tagName === "INPUT";
    if (isEnter) items[1]?.click();
    if (step || isEnter) event.preventDefault();
  };
  return (
    <dialog
      ref={dialog}
      class="menu"
      aria-label={label}
      data-tried={isDone}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onClick={({ target }) => target === dialog.current && close()}
    >
      {(onType || all.length > SHORT) && (
        <input
          type="search"
          dir="auto"
          aria-label={t(onType ? "pick-type" : "pick-find")}
          placeholder={t(onType ? "pick-type" : "pick-find")}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      )}
      <div role={found.length || isNew ? "menu" : undefined} aria-label={found.length || isNew ? label : undefined}>
        {found.map(([at, own]) => (
          <button
            key={at}
            role={isMany ? "menuitemcheckbox" : "menuitemradio"}
            aria-checked={own.isChosen ?? false}
            data-value={own.value}
            aria-disabled={wouldFail(at)}
            onClick={() => choose(own, at)}
          >
            <bdi>{own.label}</bdi>
            {(own.note || wouldFail(at)) && <small>{wouldFail(at) ? t("pick-would-fail") : own.note}</small>}
          </button>
        ))}
        {isNew && (
          <button role="menuitem" onClick={() => choose({ label: typed, edits: () => onType(typed.trim()) })}>
            {t("pick-use", { text: typed.trim() })}
          </button>
        )}
      </div>
      {isMany && (
        <button class="done" onClick={close}>
          {t("done")}
        </button>
      )}
    </dialog>
  );
}

export function Pick(props: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const [beside, setBeside] = useState<DOMRect>();
  return (
    <>
      <button
        ref={button}
        class={`pick ${props.look ?? ""}`}
        aria-haspopup="dialog"
        title={props.label}
        onClick={() => setBeside(button.current?.getBoundingClientRect())}
      >
        <span class="unseen">{props.label} </span>
        <bdi>{props.children}</bdi>
      </button>
      {beside && <Menu {...props} beside={beside} onClose={() => setBeside(undefined)} />}
    </>
  );
}
