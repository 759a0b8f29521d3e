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
