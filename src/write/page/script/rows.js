/* exported Rows */

/**
 * What `view.rs` says of a view. Each column is counted from the left.
 * @typedef {object} ViewData
 * @property {number[]} names
 * @property {number | null} medals the column whose 1, 2 and 3 are marked
 * @property {number[]} labels
 * @property {number[]} identity
 * @property {number[]} groups
 * @property {("text" | "number" | string[])[]} orders
 * @property {[string, number][]} sections
 * @property {number[] | null} copy
 * @property {{record: number, rows: number[] | null, columns: number[], leading: number[]} | null} reasons
 */

/** @typedef {{column: number, isDown: boolean}} Sort */

/** The rows of one view. Each is kept as its escaped HTML, and becomes elements only while it is on show. */
class Rows {
  /**
   * @param {Element} view
   * @param {() => Rows[]} all those of every view of the same page
   */
  constructor(view, all) {
    /** @type {ViewData} */
    this.data = JSON.parse(required(view, ".data").textContent);
    const table = /** @type {HTMLTableElement} */ (required(view, ".results"));
    this.headings = [...table.rows[0].cells].map((cell) => cell.textContent);
    const first = [...table.querySelectorAll("tbody>tr:not(.section)")].map((row) =>
      [...row.children].map((cell) => "<td>" + cell.innerHTML.replace(/\n$/, "")).join(""),
    );
    const rest = view.querySelector(".rest")?.textContent ?? "";
    view.querySelector(".rest")?.remove();

    /** @type {() => string[]} */
    this.html = once(() => {
      const { copy, reasons } = this.data;
      if (copy && reasons?.rows) {
        const other = all()[reasons.record];
        return reasons.rows.map((row) => other.cells(row)).map((cells) => "<td>" + copy.map((at) => cells[at]).join("<td>"));
      }
      const lines = rest.split("\n").filter((line) => line.startsWith("<tr>"));
      return first.concat(lines.map((line) => line.slice("<tr>".length)));
    });
    /** Each row as it is searched, with a tab before each cell. */
    this.texts = once(() => searchable(unescaped(this.html().join("\n").replaceAll("<td>", "\t"))).split("\n"));
    /** The ids and names of each row likewise, with a space on each side of each. */
    this.labels = once(() => this.texts().map((text) => this.findLabels(text)));
    this.identities = once(() => this.findIdentities());
    /** The key of each row in each column of `groups`, and the label of each key. */
    this.groups = this.data.groups.map((column) => once(() => this.findGroups(column)));
    /** @type {Map<number, (number | string)[]>} */
    this.keys = new Map();
  }

  get count() {
    return this.html().length;
  }

  /** As HTML. @param {number} row */
  cells(row) {
    return this.html()[row].split("<td>").slice(1);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  cell(row, column) {
    const html = part(this.html()[row], "<td>", column);
    return /[<&]/.test(html) ? unescaped(html) : html;
  }

  /** @param {string} text */
  findLabels(text) {
    const { labels, names } = this.data;
    const cell = (/** @type {number} */ column) => part(text, "\t", column);
    const parts = names.length > 1 ? names.map(cell) : [];
    const whole = parts.length ? [parts.join(" ")] : [];
    // A Chinese name is typed with no space and its surname first, whichever column that is.
    if (/^[\u3400-\u9fff]/.test(parts[0] ?? "")) whole.push(parts.join(""), parts.reverse().join(""));
    return `\t ${[...labels.map(cell), ...whole].join(" \t ")} \t`;
  }

  /** What tells each row from the others, whatever its results. Namesakes with nothing else to go by are numbered. */
  findIdentities() {
    const columns = this.data.identity.length ? this.data.identity : [...this.headings.keys()];
    /** @type {Map<string, number>} */
    const seen = new Map();
    return this.html().map((_, row) => {
      const identity = columns.map((column) => this.cell(row, column)).join("|");
      const count = (seen.get(identity) ?? 0) + 1;
      seen.set(identity, count);
      return count > 1 ? `${identity}|${count}` : identity;
    });
  }

  /**
   * The row of an identity from an earlier version. If a cell of it was corrected, that is the one row with its name
   * that has the most of its other cells.
   * @param {string} identity
   */
  find(identity) {
    const exact = this.identities().indexOf(identity);
    if (exact >= 0 || !this.data.names.length) return exact < 0 ? undefined : exact;
    const parts = new Set(identity.split("|"));
    const shared = (/** @type {number} */ row, /** @type {number[]} */ columns) => columns.filter((at) => parts.has(this.cell(row, at))).length;
    const named = [...this.html().keys()].filter((row) => shared(row, this.data.names) === this.data.names.length);
    const [best, next] = named.map((row) => [row, shared(row, this.data.labels)]).sort((a, b) => b[1] - a[1]);
    return best && best[1] !== next?.[1] ? best[0] : undefined;
  }

  /** @param {number} column */
  findGroups(column) {
    /** @type {Map<string, string>[]} */
    const [labels, known] = [new Map(), new Map()];
    const keys = this.html().map((_, row) => {
      const label = this.cell(row, column);
      const key = known.get(label) ?? (folded(label) || "(blank)");
      known.set(label, key);
      if (!labels.has(key)) labels.set(key, label || worded("blank"));
      return key;
    });
    return { keys, labels };
  }

  /** The last section that starts at or before a row; -1 where there are none. @param {number} row */
  section(row) {
    const { sections } = this.data;
    let [low, high] = [0, sections.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sections[middle][1] <= row) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** What each row sorts by in a column: `NaN` for a blank, and for a word among numbers. @param {number} column */
  sortKeys(column) {
    const [order, known] = [this.data.orders[column], this.keys.get(column)];
    if (known) return known;
    /** @type {(row: number) => number | string} */
    let key;
    if (order === "text") {
      const padded = (/** @type {string} */ text) => lowestFirst(text).replace(/\d+/g, (digits) => digits.padStart(12, "0"));
      const texts = this.texts().map((text) => part(text, "\t", column));
      // Chinese goes by its sounds, which only a collator knows. That is too slow to use for all text.
      const distinct = texts.some((text) => /[\u3400-\u9fff]/.test(text)) ? [...new Set(texts)] : [];
      const places = new Map(distinct.sort(collator().compare).map((text, at) => [text, at]));
      key = (row) => (texts[row] ? (places.get(texts[row]) ?? padded(texts[row])) : NaN);
    } else if (order === "number") {
      key = (row) => {
        const plain = Number(this.cell(row, column) || NaN);
        if (Number.isFinite(plain)) return plain;
        const [, sign, digits] = /^(-?)([\d.:]+)$/.exec(this.cell(row, column)) ?? [];
        return (sign ? -1 : 1) * (digits?.split(":").reduce((sum, part) => sum * 60 + Number(part), 0) ?? NaN);
      };
    } else {
      const places = new Map(order.map((text, at) => [text.toLowerCase(), at]));
      key = (row) => places.get(this.cell(row, column).toLowerCase()) ?? NaN;
    }
    const keys = this.html().map((_, row) => key(row));
    this.keys.set(column, keys);
    return keys;
  }

  /**
   * Within each section, and with the blanks last either way.
   * @param {number[]} rows
   * @param {Sort} sort
   */
  sorted(rows, { column, isDown }) {
    const [keys, way] = [this.sortKeys(column), isDown ? -1 : 1];
    /** @type {number[][]} */
    const parts = [];
    for (const row of rows) (parts[2 * (this.section(row) + 1) + Number(Number.isNaN(keys[row]))] ??= []).push(row);
    const sorted = parts.map((some) => some.sort((a, b) => (keys[a] < keys[b] ? -way : keys[a] > keys[b] ? way : 0)));
    return /** @type {number[]} */ ([]).concat(...sorted.filter(Boolean));
  }

  /**
   * For words such as `bib 12` or `学号12`: those that have just that cell under that heading.
   * @param {number[]} rows
   * @param {string[]} words
   */
  underHeading(rows, words) {
    const [text, texts] = [words.join(" "), this.texts()];
    const wanted = this.headings.map((heading) => {
      const starts = [searchable(heading), ...searchable(heading).split(" ")].filter((start) => start && text.startsWith(start));
      return starts.length ? text.slice(starts[0].length).replace(/^[ .:#]+/, "") : "";
    });
    const columns = [...wanted.keys()].filter((column) => /\d/.test(wanted[column]));
    // A name such as `Team 12` is its own best match.
    if (!columns.length || rows.some((row) => texts[row].includes(`\t${text}`))) return [];
    return rows.filter((row) => columns.some((column) => part(texts[row], "\t", column) === wanted[column]));
  }

  /**
   * Those that have every word. Whoever has just that id or name comes first, then whole words of one, then any other
   * whole cell, then the starts of words in a name, and last the rest.
   * @param {number[]} rows
   * @param {string} query
   */
  matching(rows, query) {
    const words = query.split(/\s+/).flatMap((word) => searchable(word).split(" ")).filter(Boolean);
    if (!words.length) return rows;
    const headed = this.underHeading(rows, words);
    if (headed.length) return headed;
    const [texts, labels, hasParts] = [this.texts(), this.labels(), this.data.names.length > 1];
    const [exact, cell] = [`\t ${words.join(" ")} \t`, `\t${words.join(" ")}`];
    const [starts, wholeWords] = [words.map((word) => " " + word), words.map((word) => ` ${word} `)];
    /** @type {number[][]} */
    const found = [[], [], [], [], []];
    for (const row of rows) {
      const has = (/** @type {string} */ word) => labels[row].includes(word);
      if (!words.every((word) => texts[row].includes(word) || (hasParts && has(word)))) continue;
      const isCell = texts[row].endsWith(cell) || texts[row].includes(cell + "\t");
      found[has(exact) ? 0 : wholeWords.every(has) ? 1 : isCell ? 2 : starts.every(has) ? 3 : 4].push(row);
    }
    return found.reduce((all, some) => all.concat(some));
  }
}
