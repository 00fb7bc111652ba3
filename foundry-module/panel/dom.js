/**
 * Describe elements with `h`, and have `render` bring the page in line with the description.
 *
 * Elements are patched in place, so focus, scrolling and half-typed text survive. Strings are always text.
 */

/**
 * @typedef {{ tag: string, props: Record<string, any>, children: Item[], identity: string }} Description
 * @typedef {Description | Node | string} Item
 * @typedef {Item | number | boolean | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 */

const SVG = "http://www.w3.org/2000/svg";

/** What the user can change. Each is written only when its description changes. */
const LIVE = ["value", "checked", "open"];

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as in `button.primary`.
 * @param {Record<string, any> | null} [props] Attributes; `on…` handlers; `class` as a string or as
 *   `{name: boolean}`; `style` as `{property: value}`; and `key`, which tells an element from its siblings.
 * @param {...Child} children Booleans and nullish values are skipped. An element is placed as it is.
 * @returns {Description}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const more = props?.class;
  if (typeof more === "string") classes.push(more);
  else for (const name in more) if (more[name]) classes.push(name);
  return {
    tag,
    props: { ...props, class: classes.join(" ") || undefined },
    children: flatten(children),
    identity: `${tag} ${props?.type ?? ""} ${props?.key ?? classes[0]?.split(" ")[0] ?? ""}`,
  };
}

/**
 * Whether two lists hold the very same values.
 * @param {unknown[]} one
 * @param {unknown[]} other
 */
export function sameParts(one, other) {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/**
 * Keeps what was built from the same values. Rendering skips a description that it has already drawn.
 * @template T
 */
export class Memo {
  /** @type {Map<unknown, { basis: unknown[], built: T }>} */
  #kept = new Map();

  /**
   * @param {unknown} key
   * @param {unknown[]} basis All that `build` reads, compared by identity.
   * @param {() => T} build
   */
  of(key, basis, build) {
    const kept = this.#kept.get(key);
    if (kept && sameParts(kept.basis, basis)) return kept.built;
    const built = build();
    this.#kept.set(key, { basis, built });
    return built;
  }
}

/**
 * @param {Element} container
 * @param {Child} content
 */
export function render(container, content) {
  patchChildren(container, flatten([content]));
}

/** Resolves once what was rendered is on the screen, or soon if the window is hidden. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 250);
  });
}

/**
 * A new element, for use outside a rendered tree.
 * @param {Description} description
 */
export function toElement(description) {
  const holder = document.createElement("div");
  render(holder, description);
  return /** @type {HTMLElement} */ (holder.removeChild(holder.childNodes[0]));
}

/**
 * Have the browser save a file.
 * @param {string} name
 * @param {BlobPart | BlobPart[]} content
 * @param {string} [type]
 */
export function download(name, content, type = "text/plain;charset=utf-8") {
  const href = URL.createObjectURL(new Blob([content].flat(), { type }));
  toElement(h("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Children} children
 * @param {Item[]} [items]
 */
function flatten(children, items = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, items);
    else if (typeof child === "number") items.push(String(child));
    else if (child && child !== true) items.push(child);
  }
  return items;
}

/**
 * Not `instanceof`: in Firefox, a node that is moved to another window takes that window's classes.
 * @param {Description | Node} item
 * @returns {item is Node}
 */
const isNode = (item) => "nodeType" in item;

/**
 * What an old node and a new item must share for one to become the other.
 * @param {Item} item
 * @returns {unknown}
 */
function identity(item) {
  if (typeof item === "string" || (isNode(item) && item.nodeType === Node.TEXT_NODE)) return "#text";
  return isNode(item) ? (described.get(item)?.identity ?? item) : item.identity;
}

/**
 * @param {Element} parent
 * @param {Item[]} items
 */
function patchChildren(parent, items) {
  // Most children stay in their places, or are added at the end.
  let node = parent.firstChild;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (node && described.get(node) === item) {
      node = node.nextSibling;
      continue;
    }
    const isPlaced = typeof item !== "string" && isNode(item);
    if (node && !(isPlaced ? node === item : identity(node) === identity(item))) {
      return rearrange(parent, node, items.slice(index));
    }
    if (!node) parent.append(isPlaced ? item : patch(create(item, parent), item));
    else if (!isPlaced) patch(node, item);
    node &&= node.nextSibling;
  }
  if (node) rearrange(parent, node, []);
}

/**
 * @param {Element} parent
 * @param {ChildNode} first The nodes from this one on are to become the items.
 * @param {Item[]} items
 */
function rearrange(parent, first, items) {
  const last = first.previousSibling;
  /** @type {Map<unknown, Node[]>} */
  const spare = new Map();
  for (let node = /** @type {Node | null} */ (first); node; node = node.nextSibling) {
    const key = items.includes(node) ? node : identity(node);
    spare.set(key, [...(spare.get(key) ?? []), node]);
  }
  const nodes = items.map((item) => {
    if (typeof item !== "string" && isNode(item)) return spare.get(item)?.shift() ?? item;
    return patch(spare.get(identity(item))?.shift() ?? create(item, parent), item);
  });
  for (const node of [...spare.values()].flat()) parent.removeChild(node);

  // Moving a node blurs what it holds, so the others move around the one that has the focus.
  const { activeElement } = parent.ownerDocument;
  let next = last ? last.nextSibling : parent.firstChild;
  for (const node of nodes) {
    if (node === next || (node.parentNode === parent && node.contains(activeElement))) {
      next = node.nextSibling;
    } else {
      parent.insertBefore(node, next);
    }
  }
}

/**
 * @param {Description | string} item
 * @param {Element} parent
 */
function create(item, parent) {
  if (typeof item === "string") return document.createTextNode(item);
  const isSvg = item.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, item.tag) : document.createElement(item.tag);
}

/**
 * @param {any} node
 * @param {Description | string} item
 * @returns {Node}
 */
function patch(node, item) {
  if (typeof item === "string") {
    if (node.data !== item) node.data = item;
    return node;
  }
  if (described.get(node) === item) return node;
  const before = described.get(node)?.props ?? {};
  const changed = [];
  for (const name in item.props) if (before[name] !== item.props[name]) changed.push(name);
  for (const name in before) if (!(name in item.props) && before[name] !== undefined) changed.push(name);
  described.set(node, item);
  for (const name of changed) if (!LIVE.includes(name)) setProp(node, name, item.props[name], before[name]);
  patchChildren(node, item.children);
  // After the children: a select needs its options.
  for (const name of changed) if (LIVE.includes(name)) setLive(node, name, item.props[name]);
  return node;
}

/**
 * @param {any} element
 * @param {string} name
 * @param {any} value
 */
function setLive(element, name, value) {
  if (name !== "value") return void (element[name] = Boolean(value));
  // Writing what is there already would move the caret, or turn a half-typed 1.0 into 1.
  const typed = element.value === String(value ?? "") || element.valueAsNumber === value;
  if (!typed || element.tagName === "OPTION") element.value = value ?? "";
}

/**
 * @param {any} element
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function setProp(element, name, value, before) {
  if (name === "key") return;
  if (name.startsWith("on")) {
    element[name] = value ? (/** @type {Event} */ event) => void value(event) : null;
  } else if (name === "style") {
    // A content policy may forbid the attribute, but not this.
    for (const key in { ...before, ...value }) element.style.setProperty(key, value?.[key] ?? "");
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/**
 * For a submit button that may appear under the pointer in the middle of a double click.
 * @param {MouseEvent} event
 */
export function ignoreRepeats(event) {
  if (event.detail > 1) event.preventDefault();
}
