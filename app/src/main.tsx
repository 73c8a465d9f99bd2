import { render } from "preact";

import { startEngine } from "./engine/client";
import { App } from "./ui/App";
import { followLanguage, loadLanguage } from "./words/choice";
import { t } from "./words/words";
import { followAddress } from "./work/route";
import { keepRunning } from "./work/run";
import { keepSaving, load } from "./work/storage";
import { keepSurveying } from "./work/survey";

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
  followAddress();
  keepSaving();
  keepRunning();
  keepSurveying();
  render(<App />, root);
}

start(document.getElementById("app") as HTMLElement);
