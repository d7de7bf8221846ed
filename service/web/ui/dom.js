// Screens describe what they show with h(), and render() makes the page match. Nodes that stay are kept,
// and with them focus, typing and animations. Text only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const drawn = new WeakMap();

/** h("p.note", { lang: "ar" }, "text", child). The properties may be left out; null and false are skipped. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const { key = "", ...props } = rest[0]?.constructor === Object && !rest[0].tag ? rest.shift() : {};
  const switched = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  props.class = [...classes, ...switched].join(" ") || null;
  return { tag, kind: `${selector} ${key}`, props, children: rest };
}

export function render(parent, ...children) {
  const wanted = children
    .flat(Infinity)
    .filter((child) => child != null && child !== false)
    .map((child) => (child.tag ? child : { kind: "text", text: String(child) }));
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const index = spare.findIndex((node) => drawn.get(node)?.kind === child.kind);
    return index < 0 ? create(parent, child) : spare.splice(index, 1)[0];
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    update(node, wanted[index]);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function create(parent, { tag }) {
  if (!tag) return document.createTextNode("");
  const isDrawing = tag === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, child) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, child);
  if (!child.tag) {
    if (node.data !== child.text) node.data = child.text;
    return;
  }
  render(node, child.children);
  for (const name of Object.keys({ ...before, ...child.props })) {
    if (before[name] !== child.props[name]) set(node, name, child.props[name]);
  }
}

function set(node, name, value) {
  if (name.startsWith("on") || PROPERTIES.has(name)) node[name] = value ?? null;
  else if (name === "style") Object.entries(value ?? {}).forEach((entry) => node.style.setProperty(...entry));
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value);
}
