/* exported View */

/** How many rows are shown at first. */
const STEP = 100;
/** How far past those a live page follows the reader's row. */
const FOLLOWED = 2000;

/** @typedef {{identity: string, top: number, isOpen: boolean}} Spot */

/** One view: its search, filters and sorting, and what they leave on show. */
class View {
  /**
   * @param {HTMLElement} section
   * @param {Rows} rows
   * @param {Reasons} reasons
   * @param {() => View[]} all those of the page
   */
  constructor(section, rows, reasons, all) {
    this.section = section;
    this.all = all;
    this.elsewhere = element("a", { className: "send" });
    this.name = section.ariaLabel ?? "";
    this.table = /** @type {HTMLTableElement} */ (required(section, ".results"));
    this.query = /** @type {HTMLInputElement} */ (required(section, "input"));
    this.lines = new Lines(this.table.tBodies[0], rows, reasons, (entrant) => linkTo(this.name, { entrant }));
    this.choice = readLink("").choice;
    this.limit = STEP;
    this.isReady = false;
    this.filters = rows.data.groups.map((column) => element("select", { ariaLabel: rows.headings[column] }));
    this.sorter = element("select", { className: "sorter", ariaLabel: worded("sort") });
    this.sorter.add(new Option(worded("sortUsual"), ""));
    this.link = sendable(worded("copyList"));
    this.reset = element("a", { href: linkTo(this.name, {}), className: "send" }, worded("showEveryone"));
  }

  get rows() {
    return this.lines.rows;
  }

  /** It waits until the view is first seen, which most never are. */
  setUp() {
    this.isReady = true;
    const [find, more] = [required(this.section, ".find"), required(this.section, ".more")];
    this.rows.headings.forEach((heading, column) => {
      this.sorter.append(new Option(worded("sortUp", { heading }), `${column}`), new Option(worded("sortDown", { heading }), `${column} down`));
      const button = element("button", { type: "button" }, heading || worded("noHeading"));
      this.table.rows[0].cells[column].replaceChildren(button);
      button.addEventListener("click", () => {
        const own = this.choice.sort?.heading === heading ? this.choice.sort : null;
        this.change({ sort: own?.isDown ? null : { heading, isDown: Boolean(own) } });
      });
    });
    this.fillFilters();
    find.append(...this.filters, this.sorter);
    find.hidden = false;
    required(this.section, ".status").append(" ", this.reset, " ", this.elsewhere, " ", this.link);
    find.addEventListener("input", () => {
      const [column, down] = this.sorter.value.split(" ");
      const filters = this.filters.filter((select) => select.value);
      this.change({
        query: this.query.value,
        filters: new Map(filters.map((select) => [select.ariaLabel ?? "", select.value])),
        sort: column ? { heading: this.rows.headings[Number(column)], isDown: Boolean(down) } : null,
      });
    });
    more.addEventListener("click", () => {
      const [before, found] = [this.limit, this.found()];
      this.limit *= 3;
      this.show(found);
      // The button may be gone, and the reader goes on at the first new row.
      const line = this.lines.lines.get(found[before]);
      (line?.querySelector("button") ?? (line && Object.assign(line, { tabIndex: -1 })))?.focus();
    });
    new ResizeObserver(() => this.measure()).observe(this.section);
    // The first search, or sort by name, should not have to wait for these.
    setTimeout(() => this.rows.texts(), 50);
    setTimeout(() => this.rows.labels(), 100);
    setTimeout(() => this.rows.data.names.forEach((column) => this.rows.sortKeys(column)), 150);
  }

  /** Tells the style sheet how much of the window the search and the headers take. */
  measure() {
    if (this.section.hidden) return;
    // On a phone the first of these has no box of its own.
    const height = required(this.section, ".find").offsetHeight || required(this.section, ".search").offsetHeight;
    const { style } = document.documentElement;
    style.setProperty("--search-height", `${height}px`);
    style.setProperty("--header-height", `${this.table.tHead?.offsetHeight ?? 0}px`);
  }

  fillFilters() {
    this.filters.forEach((select, at) => {
      const [labels, chosen] = [new Map(this.rows.groups[at]().labels), this.choice.filters.get(select.ariaLabel ?? "")];
      if (chosen && !labels.has(chosen)) labels.set(chosen, chosen);
      const any = worded("filterAny", { heading: select.ariaLabel ?? "" });
      const options = [["", any], ...[...labels].sort((a, b) => collator().compare(lowestFirst(a[1]), lowestFirst(b[1])))];
      if (options.map(([key]) => key).join("\n") !== [...select.options].map(({ value }) => value).join("\n")) {
        select.replaceChildren();
        for (const [key, label] of options) select.add(new Option(label, key));
      }
      select.value = chosen ?? "";
    });
  }

  /** Shows what a link asks for. @param {Choice} choice */
  open(choice) {
    if (!this.isReady) this.setUp();
    [this.choice, this.limit, this.query.value] = [choice, STEP, choice.query];
    this.fillFilters();
    const found = this.found();
    this.show(found);
    if (choice.entrant && found.length && !this.lines.panels.has(found[0])) this.lines.toggle(found[0]);
  }

  /** @param {Partial<Choice>} change */
  change(change) {
    [this.choice, this.limit] = [{ ...this.choice, entrant: null, ...change }, STEP];
    this.show(this.found());
    this.remember();
    // From further down, the first matches would be above the window.
    const [status, search] = [".status", ".search"].map((name) => required(this.section, name).getBoundingClientRect());
    if (status.top < search.bottom || search.top < 0) {
      scrollTo(scrollX, scrollY + required(this.section, ".count").getBoundingClientRect().bottom);
    }
  }

  remember() {
    history.replaceState(null, "", linkTo(this.name, this.choice));
  }

  /** @returns {Sort | null} */
  get sort() {
    const column = this.rows.headings.indexOf(this.choice.sort?.heading ?? "\n");
    return this.choice.sort && column >= 0 ? { column, isDown: this.choice.sort.isDown } : null;
  }

  /** The filters that are set. */
  get tests() {
    return this.filters.flatMap((select, at) => {
      if (!select.value) return [];
      const [{ keys }, key] = [this.rows.groups[at](), select.value];
      const words = worded("termFilter", { heading: select.ariaLabel ?? "", value: `\u2068${select.selectedOptions[0].text}\u2069` });
      return [{ column: this.rows.data.groups[at], words, passes: (/** @type {number} */ row) => keys[row] === key }];
    });
  }

  found() {
    const { rows, choice, sort, tests } = this;
    if (choice.entrant) return [rows.find(choice.entrant) ?? -1].filter((row) => row >= 0);
    const passing = [...rows.html().keys()].filter((row) => tests.every(({ passes }) => passes(row)));
    return rows.matching(sort ? rows.sorted(passing, sort) : passing, choice.query);
  }

  /**
   * @param {number[]} found
   * @param {number} most
   */
  show(found, most = this.limit) {
    const { rows, choice, sort, tests } = this;
    this.lines.show(found.slice(0, most));
    const terms = tests.map(({ words }) => words);
    if (choice.query.trim()) terms.push(worded("termSearch", { text: `\u2068${choice.query.trim()}\u2069` }));
    const matches = { found: thousands(found.length), all: thousands(rows.count), terms: terms.join(worded("betweenParts")) };
    const space = worded("betweenSentences");
    const status = [
      choice.entrant && (found.length ? worded("oneShown") : worded("notListed")),
      !choice.entrant && terms.length && worded("found", matches),
      sort && (sort.isDown ? worded("sortedDown", { heading: rows.headings[sort.column] }) : worded("sortedUp", { heading: rows.headings[sort.column] })),
      found.length > most && worded("firstShown", { count: thousands(most) }),
    ].filter(Boolean).join(space);
    const hint = element("span", { className: "hint" }, this.lines.hasReasons && found.length && !choice.entrant ? space + worded("chooseRow") : "");
    const said = required(this.section, "[role=status]");
    // A screen reader would say it again at each update.
    if (said.textContent !== status + hint.textContent) said.replaceChildren(status, hint);
    [this.link.href, this.link.hidden, this.reset.hidden] = [linkTo(this.name, choice), !terms.length && !sort, !choice.entrant];
    this.pointElsewhere(found.length ? "" : choice.query.trim());
    required(this.section, ".more").hidden = found.length <= most;
    this.sorter.value = sort ? `${sort.column}${sort.isDown ? " down" : ""}` : "";
    [...this.table.rows[0].cells].forEach((cell, column) => {
      cell.ariaSort = column === sort?.column ? (sort.isDown ? "descending" : "ascending") : null;
    });
    for (const group of this.groups) {
      const own = tests.filter(({ column }) => group.dataset.by?.split(" ").includes(String(column)));
      group.hidden = !own.every(({ passes }) => passes(Number(group.dataset.row)));
    }
  }

  /** A parent who looks for a child in the list of houses is led to the list that has the child. @param {string} query */
  pointElsewhere(query) {
    const other = query ? this.all().find(({ rows }) => rows !== this.rows && rows.matching([...rows.html().keys()], query).length) : undefined;
    this.elsewhere.hidden = !other;
    if (!other) return;
    this.link.hidden = true;
    Object.assign(this.elsewhere, { href: linkTo(other.name, { query }), textContent: worded("foundIn", { list: other.name }) });
  }

  get groups() {
    return /** @type {HTMLDetailsElement[]} */ ([...this.section.querySelectorAll("details.group")]);
  }

  /** Shows every row that matches, and every chart. It gives the way back. */
  unfold() {
    const closed = this.groups.filter((group) => !group.open);
    closed.forEach((group) => (group.open = true));
    this.show(this.found(), Infinity);
    return () => {
      closed.forEach((group) => (group.open = false));
      this.show(this.found());
    };
  }

  /**
   * Takes a new version of the same view, and leaves the reader's row where it is in the window.
   * @param {HTMLElement} section
   * @param {Rows} rows
   * @param {Reasons} reasons
   */
  update(section, rows, reasons) {
    const [row, line] = (!this.section.hidden && this.lines.inSight()) || [];
    const top = line?.getBoundingClientRect().top ?? 0;
    const moved = this.lines.update(rows, reasons);
    required(this.section, ".count").firstChild?.replaceWith(required(section, ".count").firstChild ?? "");
    this.section.className = section.className;
    this.table.className = required(section, ".results").className;
    this.updateCharts(required(section, ".charts"));
    if (!this.isReady) return;
    this.fillFilters();
    const found = this.found();
    const at = row === undefined ? -1 : found.indexOf(moved(row) ?? -1);
    if (at < this.limit + FOLLOWED) this.limit = Math.max(this.limit, at + STEP / 2);
    this.show(found);
    if (line?.isConnected) scrollBy(0, line.getBoundingClientRect().top - top);
  }

  /** Where the reader is, in terms that outlast a reload. @returns {Spot | undefined} */
  get spot() {
    const [row, line] = this.lines.inSight() ?? [];
    if (row === undefined || !line) return undefined;
    return { identity: this.rows.identities()[row], top: line.getBoundingClientRect().top, isOpen: this.lines.panels.has(row) };
  }

  /** @param {Spot} spot */
  returnTo({ identity, top, isOpen }) {
    const [row, found] = [this.rows.find(identity) ?? -1, this.found()];
    this.limit = Math.max(this.limit, Math.min(found.indexOf(row), FOLLOWED) + STEP / 2);
    this.show(found);
    const line = this.lines.lines.get(row);
    if (line && isOpen && !this.lines.panels.has(row)) this.lines.toggle(row);
    if (line) scrollBy(0, line.getBoundingClientRect().top - top);
  }

  /** @param {HTMLElement} charts */
  updateCharts(charts) {
    const name = (/** @type {Element} */ group) => group.firstElementChild?.textContent.replace(/ · [^·]*$/, "");
    const [old, open] = [this.groups, new Set(this.groups.filter((group) => group.open).map(name))];
    const [known, focused] = [new Set(old.map(name)), old.findIndex((group) => group.contains(document.activeElement))];
    required(this.section, ".charts").replaceWith(charts);
    for (const group of this.groups) if (known.has(name(group))) group.open = open.has(name(group));
    this.groups[focused]?.querySelector("summary")?.focus({ preventScroll: true });
  }
}
