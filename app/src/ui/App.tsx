// The frame around the four steps, and what goes on at any of them: undo, drops and pastes.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

import { activity, cancel } from "../engine/client";
import { attempt, dropped, paste, take } from "../work/intake";
import { future, past, redo, refusal, soughtCell, type Step, step, undo, work } from "../work/state";
import { followColumns } from "./columns";
import { RemoveButton } from "./controls";
import { Handout } from "./handout/Handout";
import { Messages } from "./Messages";
import { Results } from "./results/Results";
import { RulesStep } from "./rules/RulesStep";
import { CellDialog } from "./tables/Preview";
import { Tables } from "./tables/Tables";
import { StorageWarning, WorkMenu } from "./WorkMenu";

const STEPS: [Step, string][] = [["tables", "Tables"], ["rules", "Rule"], ["results", "Results"], ["handout", "Hand out"]];

function listen(): void {
  const isTyping = ({ target }: Event, selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/i.test(event.key) || isTyping(event, "[type=search], dialog")) return;
    event.preventDefault();
    (event.shiftKey || /y/i.test(event.key) ? redo : undo)();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const transfer = event.dataTransfer;
    if (!transfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(async () => take(await dropped(transfer)));
  }, true);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && step.value === "tables" && !isTyping(event, "input, textarea")) attempt(() => paste(text));
  });
}

export function App(): VNode {
  const { sources, origin } = work.value;
  const reached = !sources.length ? 0 : origin === "none" ? 1 : 3;
  const at = Math.min(STEPS.findIndex(([name]) => name === step.value), reached);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(listen, []);
  useEffect(followColumns, []);
  useLayoutEffect(() => {
    step.value = STEPS[at][0];
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [at, reached]);
  return (
    <>
      <header>
        <span class="brand">
          <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M0 7h5v8H0zM5.5 2h5v13h-5zM11 10h5v5h-5z" /></svg>
          placings
        </span>
        <nav aria-label="Steps">
          {STEPS.map(([name, label], own) => (
            <button key={name} aria-current={own === at ? "step" : undefined} disabled={own > reached} onClick={() => (step.value = name)}>
              <i aria-hidden="true">{own + 1}</i>{label}
            </button>
          ))}
        </nav>
        <div class="tools">
          <button class="quiet" disabled={!past.value.length} onClick={undo}>Undo</button>
          <button class="quiet" disabled={!future.value.length} onClick={redo}>Redo</button>
          <WorkMenu />
        </div>
      </header>
      <main ref={main} tabIndex={-1} class={STEPS[at][0]}>
        <StorageWarning />
        {refusal.value && (
          <div class="refusal" role="alert">
            <Messages messages={refusal.value.faults} look="fault" />
            <RemoveButton label="Close this message" onClick={() => (refusal.value = null)} />
          </div>
        )}
        {[<Tables key="tables" />, <RulesStep key="rules" />, <Results key="results" isAlone />, <Handout key="handout" />][at]}
      </main>
      {soughtCell.value && <CellDialog place={soughtCell.value} />}
      <Progress />
    </>
  );
}

/** The styles keep it out of sight for a moment, so that only a long task shows it. */
function Progress(): VNode | null {
  return activity.value ? (
    <div class="progress" role="status">
      <progress aria-label="Progress" /> <span>{activity.value}…</span> <button onClick={cancel}>Stop</button>
    </div>
  ) : null;
}
