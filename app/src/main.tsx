import { render } from "preact";

import { startEngine } from "./engine/client";
import { App } from "./ui/App";
import { keepRunning } from "./work/run";
import { keepSaving, load } from "./work/storage";

async function start(root: HTMLElement): Promise<void> {
  try {
    await startEngine([...document.querySelectorAll("script[type]")].map((piece) => piece.textContent));
  } catch {
    root.textContent = "placings cannot run in this browser. Open it in a recent Chrome, Edge, Firefox or Safari.";
    return;
  }
  await load();
  keepSaving();
  keepRunning();
  render(<App />, root);
}

start(document.getElementById("app") as HTMLElement);
