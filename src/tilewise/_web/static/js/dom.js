/**
 * Describing elements, and bringing the document into line with a description.
 * Strings only ever become text nodes or attribute values, so users' words stay text.
 */

/** @typedef {{tag: string, props: Record<string, any>, children: Child[]}} Tree */
/** @typedef {Tree | string | number | false | null | undefined} Child */
/** @typedef {Child | (Child | Child[])[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, Record<string, any>>} */
const applied = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as in "button.quiet".
 * @param {Record<string, any>} props Attributes, `on…` handlers, a `style` object, and a field's
 *   `value` (always enforced) or `initial` value. An element is made anew when its `key` changes.
 * @param {...Children} children
 * @returns {Tree}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: children.flat(2) };
}

/**
 * Elements are kept where they can be, so focus, clicks under way and transitions survive.
 * An absent child holds its place as empty text.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, children) {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node =
      child && typeof child === "object" ? element(parent, old, child) : text(old, child);
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  });
}

/**
 * @param {Node | undefined} old
 * @param {Child} child
 */
function text(old, child) {
  const data = child || child === 0 ? String(child) : "";
  return old instanceof Text && old.data === data ? old : new Text(data);
}

/**
 * @param {Element} parent
 * @param {Node | undefined} old
 * @param {Tree} tree
 */
function element(parent, old, { tag, props, children }) {
  const reusable =
    old instanceof Element && old.localName === tag && applied.get(old)?.key === props.key;
  const drawing = tag === "svg" || parent instanceof SVGElement;
  /** @type {any} */
  const node = reusable
    ? old
    : drawing
      ? document.createElementNS(SVG, tag)
      : document.createElement(tag);
  render(node, children);
  const before = applied.get(node) ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "value" || (name === "initial" && value !== before[name])) {
      if (node.value !== value) node.value = value ?? "";
    } else if (name === "key" || value === before[name]) continue;
    else if (name.startsWith("on")) node[name] = value ?? null;
    else if (name === "style") restyle(node, value ?? {}, before.style ?? {});
    else if (value === false || value === null || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  applied.set(node, props);
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {Record<string, string>} style
 * @param {Record<string, string>} before
 */
function restyle(node, style, before) {
  for (const name of Object.keys({ ...before, ...style })) {
    if (style[name] !== before[name]) node.style.setProperty(name, style[name] ?? null);
  }
}
