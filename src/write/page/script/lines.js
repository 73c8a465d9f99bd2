/* exported Lines */

/** The body of a view's table. A row keeps its elements while it stays on show, and so its focus and its open reasons. */
class Lines {
  /**
   * @param {HTMLTableSectionElement} body
   * @param {Rows} rows
   * @param {Reasons} reasons
   * @param {(identity: string) => string} linkTo
   */
  constructor(body, rows, reasons, linkTo) {
    this.body = body;
    this.rows = rows;
    this.reasons = reasons;
    this.linkTo = linkTo;
    /** By row. @type {Map<number, HTMLTableRowElement>} */
    this.lines = new Map();
    /** The reasons that are open, by row. @type {Map<number, HTMLTableRowElement>} */
    this.panels = new Map();
    body.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const line = /** @type {HTMLElement | null} */ (target.closest("tr.opens"));
      // Whoever drags across a name wants to copy it.
      if (line && (event.detail === 0 || getSelection()?.isCollapsed)) this.toggle(Number(line.dataset.row));
    });
  }

  get hasReasons() {
    return Boolean(this.rows.data.reasons?.columns.length);
  }

  /** @param {number} row */
  toggle(row) {
    const panel = this.panels.get(row);
    if (panel) {
      panel.remove();
      this.panels.delete(row);
    } else if (this.hasReasons) {
      this.lines.get(row)?.after(this.newPanel(row));
    }
    this.lines.get(row)?.querySelector("button")?.setAttribute("aria-expanded", String(this.panels.has(row)));
  }

  /** @param {number[]} shown */
  show(shown) {
    const [known, wanted] = [this.lines, /** @type {HTMLElement[]} */ ([])];
    this.lines = new Map();
    let section = -1;
    for (const row of shown) {
      if (this.rows.section(row) !== section) {
        section = this.rows.section(row);
        wanted.push(this.across("section", element("th", {}, this.rows.data.sections[section][0])));
      }
      const [line, panel] = [known.get(row) ?? this.newLine(row), this.panels.get(row)];
      this.lines.set(row, line);
      wanted.push(line, ...(panel ? [panel] : []));
    }
    // An element that is moved loses the focus, so the others are put around the one that has it.
    const fixed = wanted.findIndex((line) => line.contains(document.activeElement));
    const together = (/** @type {HTMLElement[]} */ lines) => {
      const fragment = new DocumentFragment();
      for (const line of lines) fragment.append(line);
      return fragment;
    };
    if (fixed < 0) return this.body.replaceChildren(together(wanted));
    for (const line of [...this.body.children]) if (line !== wanted[fixed]) line.remove();
    wanted[fixed].before(together(wanted.slice(0, fixed)));
    wanted[fixed].after(together(wanted.slice(fixed + 1)));
  }

  /**
   * Takes a new version of the results. `show` must follow.
   * @param {Rows} rows
   * @param {Reasons} reasons
   * @returns {(row: number) => number | undefined} where a row of the old ones is now
   */
  update(rows, reasons) {
    const identities = this.rows.identities();
    // Only an open row is worth the search for what it has become.
    const open = new Map([...this.panels.keys()].map((row) => [row, rows.find(identities[row])]));
    const taken = new Set(open.values());
    const places = new Map(rows.identities().flatMap((identity, row) => (taken.has(row) ? [] : [[identity, row]])));
    const moved = (/** @type {number} */ row) => open.get(row) ?? places.get(identities[row]);
    const kept = (/** @type {Map<number, HTMLTableRowElement>} */ old) =>
      new Map([...old].flatMap(([row, line]) => (moved(row) === undefined ? [] : [[Number(moved(row)), line]])));
    [this.rows, this.reasons, this.lines, this.panels] = [rows, reasons, kept(this.lines), kept(this.panels)];
    if (!this.hasReasons) this.panels.clear();
    for (const [row, line] of this.lines) {
      line.dataset.row = String(row);
      rows.cells(row).forEach((html, column) => {
        const holder = line.cells[column].querySelector("button") ?? line.cells[column];
        if (holder.innerHTML !== html) holder.innerHTML = html;
      });
      this.markMedal(line, row);
    }
    this.panels.forEach((panel, row) => this.fillPanel(panel, row));
    return moved;
  }

  /** The row that the reader is at: one in sight that has the focus or is open, or else the first in sight. */
  inSight() {
    const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
    const seen = [...this.lines].filter(([row, line]) => {
      const bottom = (this.panels.get(row) ?? line).getBoundingClientRect().bottom;
      return bottom > top && line.getBoundingClientRect().top < innerHeight;
    });
    const focused = seen.find(([row, line]) => [line, this.panels.get(row)].some((it) => it?.contains(document.activeElement)));
    const chosen = focused ?? seen.find(([row]) => this.panels.has(row));
    // At the head of the table, a new leader should come into sight.
    return chosen ?? (this.body.getBoundingClientRect().top < top ? seen[0] : undefined);
  }

  /** @param {number} row */
  newLine(row) {
    const line = element("tr", { innerHTML: this.rows.html()[row], className: this.hasReasons ? "opens" : "" });
    line.dataset.row = String(row);
    this.markMedal(line, row);
    if (this.hasReasons) {
      const cell = line.cells[this.rows.data.names[0] ?? 0];
      const button = element("button", { type: "button", ariaExpanded: String(this.panels.has(row)) }, ...cell.childNodes);
      if (!button.textContent) button.ariaLabel = worded("reasons");
      cell.append(button);
    }
    return line;
  }

  /**
   * @param {HTMLTableRowElement} line
   * @param {number} row
   */
  markMedal(line, row) {
    const column = this.rows.data.medals;
    if (column === null) return;
    const place = this.rows.cell(row, column);
    if (/^[123]$/.test(place)) line.cells[column].dataset.medal = place;
    else delete line.cells[column].dataset.medal;
  }

  /** @param {number} row */
  newPanel(row) {
    const fold = element("details", {}, element("summary", {}, worded("working")), element("dl", {}));
    const parts = element("div", {}, element("div", { className: "first" }), fold, sendable(worded("copyResult")));
    const panel = this.across("why", element("td", {}, parts));
    this.panels.set(row, panel);
    this.fillPanel(panel, row);
    return panel;
  }

  /**
   * @param {HTMLElement} panel
   * @param {number} row
   */
  fillPanel(panel, row) {
    const { first, rest } = this.reasons.tell(this.rows, row);
    required(panel, ".first").replaceChildren(...first);
    required(panel, "dl").replaceChildren(...rest);
    required(panel, "details").hidden = !rest.length;
    required(panel, ".send").setAttribute("href", this.linkTo(this.rows.identities()[row]));
  }

  /**
   * @param {string} className
   * @param {HTMLTableCellElement} cell
   */
  across(className, cell) {
    cell.colSpan = this.rows.headings.length;
    return element("tr", { className }, cell);
  }
}
