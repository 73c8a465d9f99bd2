// Makes the type smaller until all of it is on the sheet. Without this a long name wraps.

/** A heading that would have to be smaller than this to fit on one line takes more lines. */
const LEAST_HEADING = 0.5;

/** Each loop reads every size before it sets any, so that the browser lays the file out once a round. */
function fit() {
  const headings = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".text h1, .text h2, .text h3")]);
  for (const { style } of headings) style.whiteSpace = "nowrap";
  const shares = headings.map((heading) => heading.clientWidth / heading.scrollWidth);
  headings.forEach(({ style }, at) => {
    style.whiteSpace = "";
    if (shares[at] < 1) style.setProperty("--line", String(Math.max(0.97 * shares[at], LEAST_HEADING)));
  });
  let texts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".text")]);
  for (let size = 0.92; texts.length && size > 0.02; size *= 0.92) {
    texts = texts.filter((text) => text.offsetHeight > Number(text.parentElement?.clientHeight) + 1 || text.scrollWidth > text.clientWidth);
    for (const { style } of texts) style.setProperty("--fit", String(size));
  }
}

fit();
Object.assign(/** @type {HTMLElement} */ (document.getElementById("print")), { hidden: false, onclick: () => print() });
