/* exported unescaped, part, folded, searchable, worded, thousands, collator, lowestFirst, once */

/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00a0" };

/** @param {string} html */
function unescaped(html) {
  return html.replace(/<[^>]*>/g, "").replace(/&(\w+);/g, (_, name) => ENTITIES[name]);
}

/**
 * One of the parts of a text that each start with `mark`. Splitting every row would take several times as long.
 * @param {string} text
 * @param {string} mark
 * @param {number} at
 */
function part(text, mark, at) {
  let start = mark.length;
  for (; at > 0; at--) start = text.indexOf(mark, start) + mark.length;
  const end = text.indexOf(mark, start);
  return text.slice(start, end < 0 ? undefined : end);
}

/** Makes every kind of apostrophe, hyphen and run of spaces one kind. Tabs and line ends stay. @param {string} text */
function evenlySigned(text) {
  return text
    .replace(/[\u0060´‘’‛′ʹʻʼ]/g, "'")
    .replace(/[\u2010-\u2015\u2043\u2212]/g, "-")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/[ \u00a0\u3000]{2,}/g, " ");
}

/** The form in which cells that the library takes for equal are identical. @param {string} text */
function folded(text) {
  return evenlySigned(text).normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replace(PADDING, "$1").trim();
}

/** Space between two Chinese, Japanese or Korean characters, which only lines a short name up with the others. */
const PADDING = /([\u1100-\u11ff\u3040-\u9fff\uac00-\ud7ff\u{20000}-\u{3ffff}]) +(?=[\u1100-\u11ff\u3040-\u9fff\uac00-\ud7ff\u{20000}-\u{3ffff}])/gu;

/** Letters that people type as another. @type {Record<string, string>} */
const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", "•": "·", "‧": "·", "・": "·", "\u0671": "\u0627", "\u0649": "\u064a", "\u06cc": "\u064a", "\u0629": "\u0647", "\u06a9": "\u0643" };
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}\\u0660-\\u0669\\u06f0-\\u06f9]`, "g");
// Accents; Hebrew points; Arabic vowel marks, hamza and tatweel; and marks of direction.
const MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1-\u05c7]|[\u0610-\u061a]|[\u064b-\u065f]|[\u06d6-\u06ed]|\u0670|[\u0621\u0640\u200e\u200f]/g;

/** Text as it is compared in a search. @param {string} text */
function searchable(text) {
  // Both runs of Arabic digits start at a multiple of 16.
  const plain = (/** @type {string} */ letter) => PLAIN[letter] ?? String(letter.charCodeAt(0) % 16);
  return evenlySigned(text).normalize("NFKD").toLowerCase().replace(MARKS, "").replace(NOT_PLAIN, plain).replace(PADDING, "$1");
}

/** What `script.rs` has put into the page's language. @type {() => Record<string, string>} */
const sentences = once(() => JSON.parse(required(document, "#sentences").textContent));

/**
 * One of those, with its gaps filled.
 * @param {string} name
 * @param {Record<string, string>} gaps
 */
function worded(name, gaps = {}) {
  return sentences()[name].replace(/\{(\w+)\}/g, (_, gap) => gaps[gap]);
}

/** @param {number} count */
function thousands(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, worded("thousands"));
}

/** Makes `Under 20` sort before `20-29`. @param {string} label */
function lowestFirst(label) {
  return label.replace(/^(?:under |below |u-?|<\s*)(\d+)|^(\d+)岁?以下/i, (_, first, second) => `${(first ?? second) - 1}~`);
}

const collator = once(() => new Intl.Collator(document.documentElement.lang, { numeric: true }));

/**
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
function once(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}
