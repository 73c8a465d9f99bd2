/* exported Board */

/**
 * What `list.rs` and `words.rs` write.
 * @typedef {{id: string, section: string, place: string, name: string, team: string, isTeam: boolean, result: string, award: string, note: string}} Line
 * @typedef {{name: string, heading: string, hasBars: boolean, count: number, lines: Line[]}} List
 * @typedef {{title: string, words: Record<string, string>, lists: List[]}} Show
 */

/**
 * All that a board shows. Its arrows tell of what has happened since `round` last changed.
 * @typedef {{show: Show, logo: string | null, round: string, seconds?: number}} Frame
 * @typedef {Record<string, Record<string, number>>} Places by list, and then by id
 */

const TURN_SECONDS = 10;
/** On a screen that is wider than it is high, and on one that is not. */
const LINES_ON_PAGE = [10, 14];
/** A short list has no larger type than one of this many. */
const LEAST_LINES = 6;
const KEPT_BOARD = "placings board";

/** Standings for the back of a hall. The app and the live page both show this one. */
class Board {
  /**
   * @param {HTMLElement} parent
   * @param {() => void} onClose
   */
  constructor(parent, onClose) {
    const [logo, title] = [element("img", { alt: "" }), element("h1", { dir: "auto" })];
    const [about, turn, lines] = [element("h2", {}), element("span", { className: "board-turn" }), element("ol", {})];
    const [choices, full, close] = [element("span", {}), element("button", {}), element("button", { onclick: onClose })];
    const top = element("div", { className: "board-top" }, logo, element("div", {}, title, about), turn);
    this.parts = { logo, title, about, turn, lines, choices, full, close };
    this.root = element("dialog", { className: "board", tabIndex: -1 }, top, lines, element("div", { className: "board-tools" }, choices, full, close));
    /** @type {Frame | undefined} */
    this.frame = undefined;
    /** @type {Places} */
    this.before = {};
    /** @type {Map<string, HTMLElement>} */
    this.rows = new Map();
    this.page = 0;
    this.timer = 0;
    this.ended = new AbortController();
    /** @type {WakeLockSentinel | undefined} */
    this.lock = undefined;
    parent.append(this.root);
    this.root.showModal();
    this.root.focus();
    full.addEventListener("click", () => this.fillScreen());
    this.root.addEventListener("cancel", (event) => (event.preventDefault(), onClose()));
    this.listen();
    this.recall();
  }

  listen() {
    const [{ root }, { signal }] = [this, this.ended];
    let rest = 0;
    const stir = () => {
      root.dataset.stirred = "";
      clearTimeout(rest);
      rest = setTimeout(() => delete root.dataset.stirred, 3000);
    };
    for (const sort of ["pointermove", "pointerdown"]) root.addEventListener(sort, stir);
    stir();
    root.addEventListener("keydown", ({ key }) => {
      const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
      if (step) this.turn(step);
    });
    addEventListener("resize", () => this.draw(), { signal });
    // The browser takes the lock away whenever the window is out of sight.
    const stayAwake = async () => {
      if (!document.hidden) this.lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      if (signal.aborted) this.lock?.release();
    };
    document.addEventListener("visibilitychange", stayAwake, { signal });
    stayAwake();
  }

  async fillScreen() {
    await document.documentElement.requestFullscreen?.().catch(() => undefined);
    if (this.ended.signal.aborted) return;
    // What fills the screen has gone on top of the board.
    this.root.close();
    this.root.showModal();
    this.root.focus();
  }

  /** After a reload it goes on from where it was, though whoever feeds it may not be back yet. */
  recall() {
    try {
      const kept = JSON.parse(sessionStorage.getItem(KEPT_BOARD) ?? "null");
      if (kept) [this.frame, this.before] = kept;
    } catch {
      // Without a store it starts empty.
    }
    this.draw();
  }

  /** @param {Frame} frame */
  show(frame) {
    if (this.frame?.show.title !== frame.show.title) this.before = {};
    else if (this.frame.round !== frame.round) this.before = placesIn(this.frame.show.lists);
    this.frame = frame;
    this.draw();
    try {
      sessionStorage.setItem(KEPT_BOARD, JSON.stringify([{ ...frame, logo: null }, this.before]));
    } catch {
      // Only a reload would miss it.
    }
  }

  /**
   * Lets whoever is at the board choose its lists.
   * @param {string[]} all
   * @param {string[]} chosen
   * @param {(names: string[]) => void} onChange
   */
  offer(all, chosen, onChange) {
    const choice = (/** @type {string} */ name) => {
      const onchange = () => onChange(all.filter((own) => chosen.includes(own) !== (own === name)));
      return element("label", {}, element("input", { type: "checkbox", checked: chosen.includes(name), onchange }), name);
    };
    this.parts.choices.replaceChildren(...(all.length > 1 ? all.map(choice) : []));
  }

  /** @param {number} step */
  turn(step) {
    clearTimeout(this.timer);
    [this.page, this.timer] = [this.page + step, 0];
    this.draw();
  }

  draw() {
    if (!this.frame) return;
    const { show, logo, seconds = TURN_SECONDS } = this.frame;
    const [{ parts }, { words }] = [this, show];
    const pages = show.lists.flatMap((list) => pagesOf(list, LINES_ON_PAGE[Number(innerWidth < innerHeight)]));
    this.page = (this.page + pages.length) % pages.length || 0;
    if (pages.length > 1) this.timer ||= setTimeout(() => this.turn(1), seconds * 1000);
    const { list, lines, size } = pages[this.page] ?? {};
    Object.assign(this.root, { lang: words.language, dir: words.direction, ariaLabel: show.title });
    this.root.style.setProperty("--fonts", words.fonts);
    this.root.style.setProperty("--lines", String(Math.max(size ?? 0, LEAST_LINES)));
    [parts.title.textContent, parts.full.textContent, parts.close.textContent] = [show.title, words.fullScreen, words.close];
    parts.logo.hidden = !logo;
    if (logo && parts.logo.src !== logo) parts.logo.src = logo;
    const about = lines?.length ? [(show.lists.length > 1 || !lines[0].section) && list.name, lines[0].section] : [words.nobody];
    parts.about.replaceChildren(...about.filter(Boolean).map((text) => element("bdi", {}, String(text))));
    const isCut = list && list.count > list.lines.length;
    const cut = isCut && words.firstOf.replace("{shown}", String(list.lines.length)).replace("{all}", String(list.count));
    const turn = [pages.length > 1 && `${this.page + 1} / ${pages.length}`, cut, list?.heading];
    parts.turn.replaceChildren(...turn.filter(Boolean).map((text) => element("bdi", {}, String(text))));
    if (list) this.drawLines(list, lines, words);
  }

  /**
   * A row keeps its element, and only its offset changes, so that it slides.
   * @param {List} list
   * @param {Line[]} lines
   * @param {Record<string, string>} words
   */
  drawLines(list, lines, words) {
    const coloured = (/** @type {Line} */ line) => (line.isTeam ? line.name : line.team);
    const [hueOf, before] = [huesOf(list.lines.map(coloured).filter(Boolean)), this.before[list.name] ?? {}];
    const amount = (/** @type {Line} */ line) => Math.max(0, Number(line.result.replace(",", ".")) || 0);
    const most = Math.max(...list.lines.filter(({ section }) => section === lines[0]?.section).map(amount));
    const old = this.rows;
    this.rows = new Map();
    lines.forEach((line, at) => {
      const id = `${list.name}|${line.id}`;
      const row = old.get(id) ?? this.parts.lines.appendChild(element("li", {}));
      const moved = (line.place && before[line.id] - parseFloat(line.place)) || 0;
      const said = (moved > 0 ? words.up : words.down).replace("{places}", String(Math.abs(moved)));
      const arrow = element("span", { className: moved > 0 ? "board-up" : "board-down" }, moved ? `${moved > 0 ? "▲" : "▼"}${Math.abs(moved)}` : "");
      if (moved) Object.assign(arrow, { role: "img", ariaLabel: said });
      const text = (/** @type {string} */ part, /** @type {string} */ words) => element("bdi", { className: `board-${part}` }, words);
      const name = text("name", line.name);
      const more = [text("team", line.team), text("note", line.note), text("award", line.award)].filter((part) => part.textContent);
      row.replaceChildren(text("place", line.place), arrow, element("span", { className: "board-who" }, name, ...more), text("result", line.result));
      row.dataset.place = line.place;
      row.ariaPosInSet = String(at + 1);
      const style = { at, hue: coloured(line) ? hueOf(coloured(line)) : 215, share: list.hasBars && most ? amount(line) / most : 0 };
      for (const [key, value] of Object.entries(style)) row.style.setProperty(`--${key}`, String(value));
      this.rows.set(id, row);
    });
    old.forEach((row, id) => this.rows.has(id) || row.remove());
    this.shrinkLongNames();
  }

  shrinkLongNames() {
    const all = /** @type {HTMLElement[]} */ ([...this.parts.lines.querySelectorAll(".board-who")]);
    for (let size = 0.85; size > 0.4; size *= 0.85) {
      const over = all.filter((who) => who.scrollWidth > who.clientWidth || who.scrollHeight > who.clientHeight + 2);
      for (const { style } of over) Object.assign(style, { fontSize: `${size}em`, whiteSpace: size < 0.65 ? "normal" : "" });
    }
  }

  close() {
    this.ended.abort();
    clearTimeout(this.timer);
    this.lock?.release();
    if (document.fullscreenElement) document.exitFullscreen();
    this.root.remove();
  }
}

/**
 * Each page is of one section. Those of a section are of one length, so that its last is not nearly empty.
 * @param {List} list
 * @param {number} most
 */
function pagesOf(list, most) {
  /** @type {Line[][]} */
  const sections = [[]];
  for (const line of list.lines) {
    const last = sections[sections.length - 1];
    if (last.length && last[0].section !== line.section) sections.push([line]);
    else last.push(line);
  }
  return sections.flatMap((lines) => {
    // Two more are better than a page for them alone.
    const count = lines.length <= most + 2 ? 1 : Math.ceil(lines.length / most);
    const size = Math.ceil(lines.length / count);
    return Array.from({ length: count }, (_, at) => ({ list, size, lines: lines.slice(at * size, (at + 1) * size) }));
  });
}

/** Before the first result all are level, and nobody moves from there. @param {List[]} lists */
function placesIn(lists) {
  const places = (/** @type {Line[]} */ lines) => {
    const placed = lines.filter(({ place }) => place);
    const areLevel = placed.every(({ place }) => place === placed[0].place);
    return Object.fromEntries(areLevel ? [] : placed.map(({ id, place }) => [id, parseFloat(place)]));
  };
  return Object.fromEntries(lists.map(({ name, lines }) => [name, places(lines)]));
}
