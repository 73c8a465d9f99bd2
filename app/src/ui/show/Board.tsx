// The board's controls, and the board itself where it covers this window.

import { Board } from "made:board";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { ownFault } from "../../engine/types";
import { t } from "../../words/words";
import { board, closeBoard, frame, openBoardWindow, release, setBoard } from "../../work/board";
import { lacksPublish } from "../../work/checks";
import { report } from "../../work/run";
import { attempt } from "../../work/state";
import { Check } from "../controls/basic";
import { Pick } from "../controls/Pick";
import { Layout, Logo } from "../handout/Layout";
import { ListPicture, useListNames } from "./Picture";

const SECONDS = [5, 10, 15, 30];

function openWindow(): void {
  if (!openBoardWindow()) throw ownFault("other", t("board-blocked"));
}

export function BoardTab(): VNode {
  const [{ lists, seconds }, names] = [board.value, useListNames()];
  const own = names.filter((name) => lists.includes(name));
  const chosen = own.length ? own : names.slice(0, 1);
  const turns = SECONDS.map((count) => ({
    label: t("board-seconds", { count }),
    isChosen: count === seconds,
    act: () => setBoard({ seconds: count }),
  }));
  return (
    <Layout beside={<ListPicture list={chosen[0]} most={10} isSafe={!lacksPublish()} />} hasChecks={false}>
      <fieldset disabled={lacksPublish()}>
        <legend>{t("board-title")}</legend>
        <button class="choice own" onClick={() => attempt(openWindow)}>
          <strong>{t("board-window")}</strong>
          <span>{t("board-window-note")}</span>
        </button>
        <button class="choice" onClick={() => setBoard({ place: "here", isHeld: false })}>
          <strong>{t("board-here")}</strong>
          <span>{t("board-here-note")}</span>
        </button>
        {names.length > 1 && <p class="soft">{t("board-lists")}</p>}
        <div class="ticks">
          {names.length > 1 &&
            names.map((name) => (
              <Check
                key={name}
                checked={chosen.includes(name)}
                onChange={(isOn) => setBoard({ lists: isOn ? [...chosen, name] : chosen.filter((it) => it !== name) })}
              >
                <bdi>{name}</bdi>
              </Check>
            ))}
        </div>
        <div class="row">
          <Pick label={t("board-seconds", { count: seconds })} look="button" choices={() => turns}>
            {t("board-seconds", { count: seconds })}
          </Pick>
        </div>
        <Logo />
      </fieldset>
    </Layout>
  );
}

/** On every screen while the second window is open. */
export function BoardBar(): VNode | null {
  const { place, isHeld } = board.value;
  if (place !== "window") return null;
  return (
    <div class={`row on-air ${isHeld || report.value?.faults ? "held" : ""}`}>
      <span role="status">
        {t(isHeld ? "board-is-held" : report.value?.faults ? "board-is-stuck" : "board-is-live")}
      </span>
      <button class={isHeld ? "primary" : ""} onClick={isHeld ? release : () => setBoard({ isHeld: true })}>
        {t(isHeld ? "board-release" : "board-hold")}
      </button>
      <button class="link" onClick={closeBoard}>
        {t("board-close")}
      </button>
    </div>
  );
}

export function BoardHere(): null {
  const [isHere, shown, own] = [board.value.place === "here", frame.value, useRef<Board>(undefined)];
  useLayoutEffect(() => {
    if (!isHere) return;
    const made = (own.current = new Board(document.body, closeBoard));
    made.fillScreen();
    addEventListener("popstate", closeBoard);
    return () => (removeEventListener("popstate", closeBoard), made.close());
  }, [isHere]);
  useLayoutEffect(() => void (isHere && shown && own.current?.show(shown)), [isHere, shown]);
  return null;
}
