/** @param {ParentNode} page */
function readPage(page) {
  const sections = /** @type {HTMLElement[]} */ ([...page.querySelectorAll(".view")]);
  /** @type {Rows[]} */
  const rows = sections.map((section) => new Rows(section, () => rows));
  return { sections, rows, reasons: new Reasons(page, rows) };
}

function start() {
  const { sections, rows, reasons } = readPage(document);
  /** @type {View[]} */
  const views = sections.map((section, at) => new View(section, rows[at], reasons, () => views));
  const tabs = [...document.querySelectorAll("nav a")];
  let shown = views[0];

  /**
   * @param {View} chosen
   * @param {Choice} choice
   */
  function choose(chosen, choice) {
    shown = chosen;
    views.forEach((view, at) => {
      view.section.hidden = view !== chosen;
      if (tabs[at]) tabs[at].ariaCurrent = view === chosen ? "page" : null;
    });
    chosen.open(choice);
    chosen.measure();
  }

  function followLink() {
    const { view: name, choice } = readLink(location.hash);
    const target = document.getElementById(location.hash.slice(1))?.closest(".view");
    choose(views.find((view) => view.name === name || view.section === target) ?? views[0], choice);
  }
  addEventListener("hashchange", followLink);
  followLink();
  const updateBoard = showAsBoard(() => shown.name);

  tabs.forEach((tab, at) =>
    tab.addEventListener("click", (event) => {
      event.preventDefault();
      choose(views[at], views[at].choice);
      shown.remember();
    }),
  );
  for (const link of document.querySelectorAll(".count a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      Object.assign(required(shown.section, ".charts"), { tabIndex: -1 }).focus({ preventScroll: true });
      required(shown.section, ".charts").scrollIntoView();
    });
  }
  addEventListener("beforeprint", () => addEventListener("afterprint", shown.unfold(), { once: true }));

  followFile((page) => {
    updateBoard(page);
    const fresh = readPage(page);
    const layout = (/** @type {Element} */ section, /** @type {Rows} */ { headings, data }) =>
      JSON.stringify([section.ariaLabel, headings, data.groups, data.names, Boolean(data.reasons?.columns.length)]);
    const isAlike = fresh.sections.length === views.length && required(page, "#sentences").isEqualNode(required(document, "#sentences")) &&
      views.every((view, at) => layout(view.section, view.rows) === layout(fresh.sections[at], fresh.rows[at]));
    // Other views, columns or words make another page. The address has the reader's choices, and its state their row.
    if (!isAlike) {
      const { spot } = shown;
      if (spot) history.scrollRestoration = "manual";
      history.replaceState({ spot }, "");
      // A reload would take a board out of the full screen, and the page behind it can wait.
      if (isBoard()) addEventListener("hashchange", () => isBoard() || location.reload());
      return isBoard() ? undefined : location.reload();
    }
    for (const name of ["title", "#style", "#heading"]) {
      const [old, now] = [required(document, name), required(page, name)];
      if (!old.isEqualNode(now)) old.replaceWith(now);
    }
    views.forEach((view, at) => view.update(fresh.sections[at], fresh.rows[at], fresh.reasons));
  });
  // Only now is everything above the rows in place.
  if (history.state?.spot) {
    shown.returnTo(history.state.spot);
    history.replaceState(null, "");
    setTimeout(() => (history.scrollRestoration = "auto"), 1000);
  }
}

if (document.documentElement.dataset.probe === undefined) start();
