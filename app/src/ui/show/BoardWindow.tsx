// The second window. It has no engine and no work, and shows only what the first one sends.

import { Board } from "made:board";
import { render } from "preact";

import { loadLanguage } from "../../words/choice";
import { SceneOnStage } from "./Stage";

const CALL_EVERY_MS = 500;

export function startBoardWindow(token: string): void {
  let isNew = true;
  const call = (more: { isClosed?: true; step?: number } = {}): void =>
    opener?.postMessage({ board: token, isNew, ...more }, location.protocol === "file:" ? "*" : location.origin);
  const board = new Board(document.body, () => (call({ isClosed: true }), close()));
  const stage = document.body.appendChild(document.createElement("div"));
  loadLanguage();
  addEventListener("message", ({ data, source }) => {
    if (!source || source !== opener || !data) return;
    // A clicker's keys go to whichever window has the focus.
    render(
      data.scene && <SceneOnStage scene={data.scene} fillsScreen={false} move={(step) => call({ step })} />,
      stage,
    );
    if (!data.frame) return;
    [isNew, document.title] = [false, data.frame.show.title];
    board.show(data.frame);
  });
  setInterval(call, CALL_EVERY_MS);
  call();
}
