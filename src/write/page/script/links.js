/* exported linkTo, readLink, sendable */

/**
 * What a reader has chosen in a view. All of it goes into the page's address, by names that outlast a correction.
 * @typedef {object} Choice
 * @property {string} query
 * @property {Map<string, string>} filters by heading
 * @property {{heading: string, isDown: boolean} | null} sort
 * @property {string | null} entrant an identity
 */

/**
 * @param {string} view
 * @param {Partial<Choice>} choice
 */
function linkTo(view, { query, filters, sort, entrant }) {
  const parts = new URLSearchParams({ view });
  if (query) parts.set("find", query);
  for (const [heading, key] of filters ?? []) parts.set("only " + heading, key);
  if (sort) parts.set(sort.isDown ? "down" : "up", sort.heading);
  if (entrant) parts.set("entrant", entrant);
  return "#" + parts;
}

/**
 * @param {string} hash
 * @returns {{view: string | null, choice: Choice}}
 */
function readLink(hash) {
  const parts = new URLSearchParams(hash.slice(1));
  const filters = [...parts].filter(([name]) => name.startsWith("only "));
  const heading = parts.get("down") ?? parts.get("up");
  const choice = {
    query: parts.get("find") ?? "",
    filters: new Map(filters.map(([name, key]) => [name.slice("only ".length), key])),
    sort: heading === null ? null : { heading, isDown: parts.has("down") },
    entrant: parts.get("entrant"),
  };
  return { view: parts.get("view"), choice };
}

/**
 * A link that copies itself. Where the browser does not allow that, it is followed, and so is in the address bar.
 * @param {string} text
 */
function sendable(text) {
  const link = element("a", { className: "send" }, text);
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link.href);
      link.textContent = worded("copied");
      setTimeout(() => (link.textContent = text), 2000);
    } catch {
      location.href = link.href;
    }
  });
  return link;
}
