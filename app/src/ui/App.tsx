// The frame around the screens, and what goes on at any of them: undo, drops and pastes.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { activity, cancel } from "../engine/client";
import { chooseLanguage } from "../words/choice";
import { has, language, LANGUAGES, nameOfLanguage, t } from "../words/words";
import { openCount } from "../work/checks";
import { question } from "../work/confirm";
import { arrival, dropped, paste, take } from "../work/intake";
import { canShow, go, type Screen, screen } from "../work/route";
import { attempt, future, past, redo, refusal, soughtCell, undo } from "../work/state";
import { RemoveButton } from "./controls/basic";
import { Dialog } from "./controls/Dialog";
import { Pick } from "./controls/Pick";
import { Handout } from "./handout/Handout";
import { Help } from "./Help";
import { Messages } from "./Messages";
import { Results } from "./results/Results";
import { lastRuleView, Rule } from "./Rule";
import { BoardBar, BoardHere } from "./show/Board";
import { Stage } from "./show/Stage";
import { Start } from "./start/Start";
import { Arrived } from "./tables/Arrived";
import { Tables } from "./tables/Tables";
import { FurtherTable, furtherTable } from "./typing/Columns";
import { Setup } from "./typing/Setup";
import { CellDialog, Typing } from "./typing/Typing";
import { Unfinished } from "./typing/Unfinished";
import { StorageWarning, WorkMenu } from "./WorkMenu";

const SCREENS = {
  start: Start,
  setup: Setup,
  tables: Tables,
  questions: Rule,
  steps: Rule,
  text: Rule,
  enter: Typing,
  cells: Typing,
  log: Typing,
  results: Results,
  handout: Handout,
};
const STOPS = ["start", "tables", "rule", "enter", "results", "handout"] as const;

function listen(): void {
  const isIn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  // A box with words in it has an undo of its own, unless it is one of the rule's or a cell.
  const isOwnUndo = (event: Event): boolean =>
    (isIn(event, "dialog, .setup") && !isIn(event, ".sheet")) ||
    (isIn(event, "[type=search], .entering input") && Boolean((event.target as HTMLInputElement).value));
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/i.test(event.key) || isOwnUndo(event)) return;
    event.preventDefault();
    (event.shiftKey || /y/i.test(event.key) ? redo : undo)();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  const onDrop = (event: DragEvent): void => {
    const transfer = event.dataTransfer;
    if (!transfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(async () => take(await dropped(transfer)));
  };
  addEventListener("drop", onDrop, true);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text?.trim().includes("\n") && !isIn(event, "input, textarea, .editor, dialog")) attempt(() => paste(text));
  });
}

function Navigation(): VNode {
  const stopOf = (own: Screen): string =>
    SCREENS[own] === Rule ? "rule" : SCREENS[own] === Typing ? "enter" : own === "setup" ? "tables" : own;
  return (
    <nav aria-label={t("navigation")}>
      {STOPS.map((stop, at) => {
        const target = stop === "rule" ? lastRuleView.value : stop;
        return (
          <button
            key={stop}
            aria-current={stop === stopOf(screen.value) ? "step" : undefined}
            disabled={!canShow(target)}
            onClick={() => go(target)}
          >
            <i aria-hidden="true" class={stop === "results" && openCount.value ? "open" : ""}>
              {at + 1}
            </i>
            {t(`stop-${stop}`)}
          </button>
        );
      })}
    </nav>
  );
}

export function App(): VNode {
  const [main, Shown] = [useRef<HTMLElement>(null), SCREENS[screen.value]];
  useLayoutEffect(listen, []);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [Shown]);
  const languages = LANGUAGES.map((code) => ({
    label: nameOfLanguage(code),
    isChosen: code === language.value,
    act: () => chooseLanguage(code),
  }));
  return (
    <>
      <header>
        <span class="brand" translate={false}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M0 7h5v8H0zM5.5 2h5v13h-5zM11 10h5v5h-5z" />
          </svg>
          <span>placings</span>
        </span>
        <Navigation />
        <div class="tools">
          <button class="quiet" disabled={!past.value.length} onClick={undo}>
            {t("undo")}
          </button>
          <button class="quiet" disabled={!future.value.length} onClick={redo}>
            {t("redo")}
          </button>
          <WorkMenu />
          <Help />
          <Pick label={t("language")} look="language" choices={() => languages}>
            {t("language-sign")}
          </Pick>
        </div>
      </header>
      <main ref={main} tabIndex={-1} data-screen={screen.value}>
        <StorageWarning />
        <BoardBar />
        <Unfinished />
        {refusal.value && (
          <div class="refusal" role="alert">
            <Messages messages={refusal.value.faults} look="fault" isOutside />
            <RemoveButton label={t("close")} onClick={() => (refusal.value = null)} />
          </div>
        )}
        <Shown />
      </main>
      {soughtCell.value && <CellDialog place={soughtCell.value} />}
      {arrival.value && <Arrived key={arrival.value} arrived={arrival.value} />}
      {furtherTable.value && <FurtherTable sort={furtherTable.value} />}
      <BoardHere />
      <Stage />
      <Confirmation />
      <Progress />
    </>
  );
}

function Confirmation(): VNode | null {
  const asked = question.value;
  const hasOther = has(`${asked?.id}-other`);
  return (
    asked && (
      <Dialog title={t(asked.id, { about: asked.about })} onClose={() => asked.answer("no")}>
        <p>{t(`${asked.id}-text`)}</p>
        <div class="row">
          <button class={hasOther ? "primary" : "danger"} onClick={() => asked.answer("yes")}>
            {t(`${asked.id}-yes`)}
          </button>
          {hasOther && <button onClick={() => asked.answer("other")}>{t(`${asked.id}-other`)}</button>}
          <button onClick={() => asked.answer("no")}>{t("cancel")}</button>
        </div>
      </Dialog>
    )
  );
}

/** The styles keep it out of sight for a moment, so that only a long task shows it. */
function Progress(): VNode | null {
  return activity.value ? (
    <div class="progress" role="status">
      <progress aria-label={t("busy-working")} /> <span>{t(activity.value)}</span>{" "}
      <button onClick={cancel}>{t("stop")}</button>
    </div>
  ) : null;
}
