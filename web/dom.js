// Elements are made here alone. Strings become text nodes, so nothing from a file is ever markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | number} Child */

/**
 * Controls that would reorder the text around them become spaces.
 * @param {string | number} text
 */
export function plain(text) {
  return String(text).replace(/[\u202a-\u202e\u2066-\u2069]/g, " ");
}

/** @type {<T extends Element>(node: T, attributes: Attributes, children: Child[]) => T} */
const fill = (node, attributes, children) => {
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, plain(value));
  }
  node.append(...children.map((child) => (child instanceof Node ? child : plain(child))));
  return node;
};

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS(byId("board").namespaceURI, tag);
  return fill(/** @type {SVGElement} */ (node), attributes, children);
}

/** @param {Attributes} attributes @param {() => void} action @param {Child[]} children */
export function button(attributes, action, ...children) {
  const node = html("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", action);
  return node;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id Of an input, or of another element that has a value. */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} id @param {string} text */
export function setText(id, text) {
  byId(id).textContent = plain(text);
}

/** @param {unknown[]} parts */
export function joined(parts) {
  return parts.filter(Boolean).join(" · ");
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
