// Builds elements. Children that are strings become text, never markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

/** @type {(node: Element, attributes: Object, children: Array<Node|string>) => Element} */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

/** @type {(tag: string, attributes?: Object, ...children: Array<Node|string>) => Element} */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Object, ...children: Array<Node|string>) => Element} */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * Replaces what is in `parent`. Keyboard focus that was there moves to its like, or else to the
 * command line.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function redraw(parent, children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...children);
  if (!focused) return;
  const like = [...parent.querySelectorAll("[data-key]")]
    .find((node) => node.dataset.key === focused.dataset.key);
  (like || byId("line")).focus();
}

/** @type {(label: string, value: number, most: number, kind?: string) => Element} */
export function gauge(label, value, most, kind = "") {
  const bar = html("div", { class: "fill" });
  bar.style.width = `${Math.max(0, Math.min(100, 100 * value / (most || 1)))}%`;
  return html("div", {
    class: `gauge ${kind}`, role: "meter", "aria-label": label,
    "aria-valuenow": value, "aria-valuemin": 0, "aria-valuemax": most,
  },
  html("span", { class: "label" }, label),
  html("span", { class: "figure" }, `${value}/${most}`),
  html("div", { class: "track" }, bar));
}
