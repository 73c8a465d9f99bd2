/* exported Reasons */

/**
 * What `packing.rs` writes. A piece is text; the number of a gap; or a column, of this row or of the one that is as far
 * off as a gap says, upward (-1) or downward (1). A wording has the numbers of texts.
 * @typedef {string | number | [number, number?, number?]} Piece
 * @typedef {[number, number, 0 | 1, number, number, number, [number, number][], number[]]} Wording
 * @typedef {{caption: string, headings: string[], rows: string[][], note: string}} SmallTable
 * @typedef {{wordings: Wording[], texts: Piece[][], fills: (string | SmallTable)[], rows: number[][]}} RecordReasons
 */

/** The reasons of all views of a page. They are unpacked only when somebody asks. */
class Reasons {
  /**
   * @param {ParentNode} page
   * @param {Rows[]} views
   */
  constructor(page, views) {
    const json = required(page, "#reasons").textContent;
    /** @type {() => RecordReasons[]} */
    this.records = once(() => JSON.parse(json));
    this.views = views;
  }

  /**
   * What to say first about a row, and what to fold away.
   * @param {Rows} view
   * @param {number} shownRow
   */
  tell(view, shownRow) {
    const { record, rows, columns, leading } = view.data.reasons ?? { record: 0, rows: null, columns: [], leading: [] };
    const [row, { wordings, texts, fills, rows: packed }] = [rows?.[shownRow] ?? shownRow, this.records()[record]];
    /** @type {{turn: number, lines: HTMLElement}[]} */
    const first = [];
    /** @type {HTMLElement[]} */
    const rest = [];
    for (let at = 0; at < packed[row].length; ) {
      const [column, gapCount, isBlank, outcome, decided, details, tiers, tables] = wordings[packed[row][at]];
      const gaps = packed[row].slice(at + 1, (at += 1 + gapCount));
      if (!columns.includes(column)) continue;
      const say = (/** @type {number} */ text) =>
        texts[text].map((piece) => {
          if (typeof piece === "string") return piece;
          if (typeof piece === "number") return element("bdi", {}, String(fills[gaps[piece]]));
          const [column, gap = 0, way = 0] = piece;
          return element("bdi", {}, this.views[record].cell(way ? row + way * gaps[gap] : row, column));
        });
      const isLeading = leading.includes(column);
      if (isLeading) {
        const lines = element("p", {}, element("strong", {}, ...say(outcome)), ...say(decided));
        first.push({ turn: isBlank ? 2 * leading.length - leading.indexOf(column) : leading.indexOf(column), lines });
      }
      const verdict = (/** @type {[number, number]} */ [tier, text]) =>
        element("p", {}, element("em", {}, ...say(tier)), " ", ...say(text));
      const lines = [
        element("p", {}, ...(isLeading ? [] : say(decided))),
        ...tiers.map(verdict),
        element("p", {}, ...say(details)),
        ...tables.flatMap((gap) => smallTable(/** @type {SmallTable} */ (fills[gaps[gap]]))),
      ].filter((line) => line.textContent);
      if (lines.length) rest.push(element("dt", {}, ...say(outcome)), element("dd", {}, ...lines));
    }
    return { first: first.sort((a, b) => a.turn - b.turn).map(({ lines }) => lines), rest };
  }
}

/** @param {SmallTable} table */
function smallTable({ caption, headings, rows, note }) {
  const line = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((text) => element(tag, {}, text)));
  const body = element("tbody", {}, ...rows.map((cells) => line("td", cells)));
  const table = element("table", { className: "small" }, element("thead", {}, line("th", headings)), body);
  return [element("p", {}, caption), table, element("p", {}, note)];
}
