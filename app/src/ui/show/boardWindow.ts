// The second window. It has no engine and no work, and shows only what the first one sends.

import { Board } from "made:board";

const CALL_EVERY_MS = 500;

export function startBoardWindow(token: string): void {
  let isNew = true;
  const call = (isClosed = false): void =>
    opener?.postMessage({ board: token, isNew, isClosed }, location.protocol === "file:" ? "*" : location.origin);
  const board = new Board(document.body, () => (call(true), close()));
  addEventListener("message", ({ data, source }) => {
    if (!source || source !== opener || !data?.frame) return;
    [isNew, document.title] = [false, data.frame.show.title];
    board.show(data.frame);
  });
  setInterval(call, CALL_EVERY_MS);
  call();
}
