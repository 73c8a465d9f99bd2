/* exported element, required */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...(Node | string)} children
 */
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * An element that the page's template always has.
 * @param {ParentNode} within
 * @param {string} selector
 */
function required(within, selector) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}
