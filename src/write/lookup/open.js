/** @typedef {{name: string, tables: SmallTable[]}} Slip */

/**
 * The parts of the noble libraries that `noble.min.js` has.
 * @type {{
 *   sha256: unknown,
 *   pbkdf2: (hash: unknown, code: string, salt: Uint8Array, options: {c: number, dkLen: number}) => Uint8Array,
 *   chacha20poly1305: (key: Uint8Array, nonce: Uint8Array) => {decrypt: (sealed: Uint8Array) => Uint8Array},
 * }}
 */
const ciphers = Object(globalThis).noble;

/** As in `seal.rs`. */
const [ROUNDS, KEY_BYTES, LOCATOR_BYTES] = [10, 32, 12];
const CODE_LENGTH = 16;

/** A whole link may be pasted, and O is read as 0. @param {string} typed */
function plainCode(typed) {
  const letters = typed.slice(typed.lastIndexOf("#") + 1).normalize("NFKC").toUpperCase();
  return letters.replace(/O/g, "0").replace(/[IL]/g, "1").replace(/[^0-9A-Z]/g, "");
}

/**
 * @param {string} code
 * @returns {Slip | undefined}
 */
function slipOf(code) {
  const bytes = (/** @type {string} */ base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const { textContent: all, dataset } = required(document, "#records");
  const derived = ciphers.pbkdf2(ciphers.sha256, code, bytes(dataset.salt ?? ""), { c: ROUNDS, dkLen: KEY_BYTES + LOCATOR_BYTES });
  const start = all.indexOf("\n" + btoa(String.fromCharCode(...derived.slice(KEY_BYTES)))) + 1;
  if (!start) return undefined;
  try {
    const sealed = bytes(all.slice(start, all.indexOf("\n", start))).slice(LOCATOR_BYTES);
    return JSON.parse(new TextDecoder().decode(ciphers.chacha20poly1305(derived.slice(0, KEY_BYTES), new Uint8Array(12)).decrypt(sealed)));
  } catch {
    // It has been tampered with.
    return undefined;
  }
}

/** One row reads best down the page. @param {SmallTable} table */
function tableOf({ headings, rows }) {
  const cell = (/** @type {string} */ text) => element("td", {}, element("bdi", {}, text));
  const lines = rows.length === 1
    ? headings.map((heading, at) => element("tr", {}, element("th", { scope: "row" }, heading), cell(rows[0][at])))
    : rows.map((row) => element("tr", {}, ...row.map(cell)));
  const top = element("thead", {}, element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading))));
  return element("div", { tabIndex: 0 }, element("table", {}, ...(rows.length === 1 ? [] : [top]), element("tbody", {}, ...lines)));
}

function startLookup() {
  const [form, article, again, alert] = ["form", "article", "#again", "[role=alert]"].map((name) => required(document, name));
  const box = /** @type {HTMLInputElement} */ (required(document, "#code"));
  const show = (/** @type {Slip | undefined} */ slip) => {
    [form.hidden, article.hidden, again.hidden] = [Boolean(slip), !slip, !slip];
    const tables = slip?.tables ?? [];
    const parts = tables.flatMap((table) => [
      // A caption is a list's name, or a sentence that says what happened.
      ...(tables.length > 1 || /[.。]$/.test(table.caption) ? [element("h3", {}, table.caption)] : []),
      tableOf(table),
      ...(table.note ? [element("p", {}, table.note)] : []),
    ]);
    const name = element("h2", {}, element("bdi", {}, slip?.name ?? ""));
    article.replaceChildren(...(slip ? [name, ...(parts.length ? parts : [element("p", {}, article.dataset.empty ?? "")])] : []));
    if (slip) [box.value, alert.textContent] = ["", ""];
    (slip ? article : box).focus();
  };
  const open = () => {
    const code = plainCode(box.value);
    alert.textContent = alert.dataset[code.length === CODE_LENGTH ? "wrong" : "short"] ?? "";
    show(code.length === CODE_LENGTH ? slipOf(code) : undefined);
  };
  const followLink = () => {
    form.hidden = false;
    if (!location.hash.slice(1)) return;
    box.value = location.hash.slice(1);
    // Whoever shares the page from here must not share the code with it.
    history.replaceState(null, "", location.href.split("#")[0]);
    open();
  };
  form.addEventListener("submit", (event) => (event.preventDefault(), open()));
  again.addEventListener("click", () => show(undefined));
  addEventListener("hashchange", followLink);
  followLink();
}

startLookup();
