import { render } from "preact";

import { startEngine } from "./engine/client";
import { App } from "./ui/App";
import { startBoardWindow } from "./ui/show/BoardWindow";
import { followLanguage, loadLanguage } from "./words/choice";
import { t } from "./words/words";
import { keepBoard } from "./work/board";
import { keepOpening } from "./work/editor";
import { keepOnDevice } from "./work/hosted";
import { followAddress } from "./work/route";
import { keepRunning } from "./work/run";
import { work } from "./work/state";
import { competitions, keepSaving, load } from "./work/storage";
import { keepSurveying } from "./work/survey";
import { hasTyping } from "./work/work";

async function start(root: HTMLElement): Promise<void> {
  loadLanguage();
  try {
    await startEngine([...document.querySelectorAll("script[type]")].map((piece) => piece.textContent));
  } catch {
    root.textContent = t("old-browser");
    return;
  }
  followLanguage();
  await load();
  followAddress(competitions.peek().length > 1 ? "start" : hasTyping(work.peek()) ? "enter" : "questions");
  keepSaving();
  keepRunning();
  keepSurveying();
  keepOpening();
  keepBoard();
  render(<App />, root);
  keepOnDevice();
}

const token = new URLSearchParams(location.hash.slice(1)).get("board");
if (token) startBoardWindow(token);
else start(document.getElementById("app") as HTMLElement);
