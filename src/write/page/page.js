"use strict";
const STEP = 200;
const RELOAD_MS = 3000;
// The reasons of each record. One that is a view's own refers to that view's cells.
const records = JSON.parse(document.getElementById("reasons").textContent);
const cellReaders = [];

// Makes one view searchable. `kept` is what its `state` gave before a reload.
function setUp(view, kept) {
  const byId = (id) => document.getElementById(id + view.id.slice("view".length));
  const { live, names, groups, sections, reasons } = JSON.parse(byId("data").textContent);
  const table = view.querySelector(".results");
  const body = table.tBodies[0];
  const query = byId("query");
  const headers = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);

  // Each row is kept as its escaped HTML, and becomes elements only while it is on show.
  const rest = (byId("rest")?.textContent.split("\n") ?? []).filter((line) => line.startsWith("<tr>"));
  const rows = [...body.querySelectorAll("tr:not(.section)")]
    .map((row) => [...row.cells].map((cell) => "<td>" + cell.innerHTML.replace(/\n$/, "")).join(""))
    .concat(rest.map((line) => line.slice("<tr>".length)));
  byId("rest")?.remove();

  const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };
  const unescape = (html) => html.replace(/<[^>]*>/g, "").replace(/&(\w+);/g, (_, name) => ENTITIES[name]);
  const cell = (row, column) => unescape(rows[row].split("<td>")[column + 1]);
  cellReaders.push(cell);
  const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", "’": "'" };
  const searchable = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/[øłđıßæ’]/g, (c) => PLAIN[c]);
  const once = (make, made) => () => (made ??= make());
  const texts = once(() => searchable(unescape(rows.join("\n").replaceAll("<td>", "\t"))).split("\n"));
  const identity = (row) => (names.length ? names.map((column) => cell(row, column)).join("\t") : rows[row]);
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };

  const filters = groups.map((column) => {
    const labels = new Map();
    const keys = rows.map((_, row) => {
      const label = cell(row, column);
      const key = "=" + label.normalize("NFKC").toLowerCase();
      if (!labels.has(key)) labels.set(key, label || "(blank)");
      return key;
    });
    const collator = new Intl.Collator("en", { numeric: true });
    const select = element("select", new Option(`Any ${headers[column]}`, ""));
    select.setAttribute("aria-label", headers[column]);
    for (const [key, label] of [...labels].sort((a, b) => collator.compare(a[1], b[1]))) {
      select.add(new Option(label, key));
    }
    byId("find").append(select);
    return { column, select, passes: (row) => !select.value || keys[row] === select.value };
  });

  const recordRow = (row) => reasons.rows?.[row] ?? row;
  function* reasonsOf(row) {
    const { wordings, rows: all } = records[reasons.record];
    const items = all[recordRow(row)];
    for (let at = 0; at < items.length; ) {
      const [result, gapCount, text, tiers, tables] = wordings[items[at]];
      const gaps = items.slice(at + 1, (at += 1 + gapCount));
      if (result in reasons.columns) yield { column: reasons.columns[result], gaps, text, tiers, tables };
    }
  }

  function smallTable({ caption, headings, rows: lines, note }) {
    const line = (tag, cells) => element("tr", ...cells.map((text) => element(tag, text)));
    const grid = element("table", element("thead", line("th", headings)), ...lines.map((cells) => line("td", cells)));
    return [element("p", caption), Object.assign(element("div", grid), { className: "small" }), element("p", note)];
  }

  // A wording's pieces: text; the number of a gap; or a column, of this row or of the row that a gap points to.
  function why(row) {
    const list = element("dl");
    for (const { column, gaps, text, tiers, tables } of reasonsOf(row)) {
      const piece = (part) => {
        if (typeof part === "string") return part;
        if (typeof part === "number") return gaps[part];
        return cellReaders[reasons.record](recordRow(row) + (gaps[part[1]] ?? 0), part[0]);
      };
      const say = (pieces) => pieces.map(piece).join("");
      const lines = tiers.map(([tier, got, pieces]) =>
        element("p", element("strong", `${tier || "No tier"}: ${got ? "yes" : "no"}`), ` — ${say(pieces)}.`),
      );
      const small = tables.flatMap((gap) => smallTable(records[reasons.record].tables[gaps[gap]]));
      list.append(element("dt", headers[column]), element("dd", ...lines, element("p", say(text)), ...small));
    }
    return wideRow("why", element("td", list));
  }

  function wideRow(className, holder) {
    holder.colSpan = headers.length;
    return Object.assign(element("tr", holder), { className });
  }

  const opened = new Set();
  function setOpen(line, open) {
    line.setAttribute("aria-expanded", open);
    if (open) line.after(why(Number(line.dataset.row)));
    else line.nextElementSibling.remove();
  }
  function toggle(event) {
    const line = event.target.closest("tr[aria-expanded]");
    if (!line) return;
    const open = line.getAttribute("aria-expanded") === "false";
    opened[open ? "add" : "delete"](identity(line.dataset.row));
    setOpen(line, open);
  }

  let limit = STEP;
  function show(most = limit) {
    const words = searchable(query.value).split(/\s+/).filter(Boolean);
    const found = [];
    for (let row = 0; row < rows.length; row++) {
      if (filters.every((filter) => filter.passes(row)) && words.every((word) => texts()[row].includes(word))) {
        found.push(row);
      }
    }
    const shown = found.slice(0, most);
    const opens = (row) => (reasons && !reasonsOf(row).next().done ? " tabindex=0 aria-expanded=false" : "");
    body.innerHTML = shown.map((row) => `<tr data-row=${row}${opens(row)}>${rows[row]}`).join("");
    let next = 0;
    for (const line of sections.length ? [...body.rows] : []) {
      const before = next;
      while (sections[next]?.[1] <= line.dataset.row) next++;
      if (next > before) line.before(wideRow("section", element("th", sections[next - 1][0])));
    }
    for (const line of opened.size ? [...body.querySelectorAll("[aria-expanded]")] : []) {
      if (opened.has(identity(line.dataset.row))) setOpen(line, true);
    }
    const count = (number) => number.toLocaleString("en");
    let status = found.length < rows.length ? `${count(found.length)} of ${count(rows.length)} match. ` : "";
    if (shown.length < found.length) status += `The first ${count(shown.length)} are shown. `;
    const hint = element("span", shown.some(opens) ? "Choose a row to see why." : "");
    hint.className = "hint";
    byId("status").replaceChildren(status, hint);
    byId("more").hidden = shown.length === found.length;
    for (const group of view.querySelectorAll("[data-by]")) {
      const own = filters.filter(({ column, select }) => select.value && JSON.parse(group.dataset.by).includes(column));
      group.hidden = !own.every((filter) => filter.passes(group.dataset.row));
    }
  }

  byId("find").hidden = false;
  byId("find").addEventListener("input", () => show((limit = STEP)));
  byId("more").addEventListener("click", () => show((limit *= 3)));
  body.addEventListener("click", (event) => getSelection().isCollapsed && toggle(event));
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle(event);
  });
  query.addEventListener("focus", () => setTimeout(texts));

  const folds = [...view.querySelectorAll("details")];
  let folded = [];
  addEventListener("beforeprint", () => {
    if (!view.hidden) show(Infinity);
    folded = folds.filter((fold) => !fold.open);
    folded.forEach((fold) => (fold.open = true));
  });
  addEventListener("afterprint", () => {
    show();
    folded.forEach((fold) => (fold.open = false));
  });

  if (kept) {
    query.value = kept.query;
    limit = kept.limit;
    filters.forEach(({ select }, at) => {
      select.value = kept.filters[at] ?? "";
      if (select.selectedIndex < 0) select.value = "";
    });
    kept.opened.forEach((row) => opened.add(row));
    folds.forEach((fold, at) => (fold.open = kept.folds[at] ?? false));
  }
  show();
  if (kept?.typing) query.focus({ preventScroll: true });
  const state = () => ({
    query: query.value,
    filters: filters.map(({ select }) => select.value),
    limit,
    opened: [...opened],
    folds: folds.map((fold) => fold.open),
    typing: document.activeElement === query,
  });
  return { live, state };
}

(() => {
  const views = [...document.querySelectorAll(".view")];
  const tabs = [...document.querySelectorAll("nav a")];
  function chooseTab() {
    const chosen = document.getElementById(location.hash.slice(1))?.closest(".view") ?? views[0];
    views.forEach((view, at) => {
      view.hidden = view !== chosen;
      if (tabs[at]) tabs[at].ariaCurrent = view === chosen ? "page" : null;
    });
  }
  addEventListener("hashchange", chooseTab);
  for (const tab of tabs) {
    tab.addEventListener("click", (event) => {
      event.preventDefault();
      history.replaceState(history.state, "", tab.hash);
      chooseTab();
    });
  }
  chooseTab();

  // A live page keeps the reader's search and place in the history entry, which outlasts a reload.
  const kept = history.state;
  const ready = views.map((view, at) => setUp(view, kept?.views?.[at]));
  if (kept) scrollTo(0, kept.top);
  if (!ready[0].live) return;
  history.scrollRestoration = "manual";
  let timer;
  function reloadWhenIdle() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      history.replaceState({ views: ready.map(({ state }) => state()), top: scrollY }, "");
      location.reload();
    }, RELOAD_MS);
  }
  for (const event of ["input", "keydown", "pointerdown", "scroll"]) addEventListener(event, reloadWhenIdle);
  reloadWhenIdle();
})();
