// Elements are made here alone. Strings become text nodes, so nothing from a file is ever markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(byId("board").namespaceURI, tag), attributes, children);
}

export function byId(id) {
  return document.getElementById(id);
}

export function joined(parts) {
  return parts.filter(Boolean).join(" · ");
}

// The JSON in an element. Controls that would reorder the text around them become spaces.
export function dataOf(element) {
  return JSON.parse(element.textContent, (_, value) =>
    typeof value === "string" ? value.replace(/[\u202a-\u202e\u2066-\u2069]/g, " ") : value);
}
