/* exported showAsBoard, isBoard */

const isBoard = () => new URLSearchParams(location.hash.slice(1)).has("board");

/**
 * Puts a board over a live page for as long as the address says `#board`. That has the first list, and
 * `#board=Houses&board=Events` has those in turn.
 * @param {() => string} inSight the name of the list that the reader has
 * @returns {(page: ParentNode) => void} what takes each new version
 */
function showAsBoard(inSight) {
  const link = document.getElementById("to-board");
  if (!link) return () => {};
  /** @type {Board | undefined} */
  let board;
  let json = required(document, "#frame").textContent;
  const draw = () => {
    if (!isBoard()) return void (board = board?.close() ?? undefined);
    /** @type {Frame} */
    const frame = JSON.parse(json);
    const [all, wanted] = [frame.show.lists, new URLSearchParams(location.hash.slice(1)).getAll("board")];
    const chosen = all.filter(({ name }) => wanted.includes(name));
    const lists = chosen.length ? chosen : all.slice(0, 1);
    board ??= new Board(document.body, () => (location.hash = ""));
    board.offer(all.map(({ name }) => name), lists.map(({ name }) => name), (names) => {
      location.hash = String(new URLSearchParams([...names, ...(names.length ? [] : [""])].map((name) => ["board", name])));
    });
    // A file says nothing of rounds, so each save that changes a result counts as one.
    const round = JSON.stringify(all.map(({ lines }) => lines.map(({ result }) => result)));
    board.show({ ...frame, show: { ...frame.show, lists }, round });
  };
  link.hidden = false;
  link.addEventListener("click", () => required(link, "a").setAttribute("href", `#${new URLSearchParams({ board: inSight() })}`));
  addEventListener("hashchange", draw);
  draw();
  return (page) => {
    json = page.querySelector("#frame")?.textContent ?? json;
    draw();
  };
}
