/** Windows, as ApplicationV2 runs them. */
import { element, escapeHTML, merge, only } from "./core.js";

export const instances = new Set();
let topmost = 100;

/** From generation 14, a window can move into one of the browser's own. Its code stays in the first. */
export function detach() {
  const { body } = open("", "", "popup").document;
  for (const { element } of instances) if (element) body.append(element);
}

export class ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "app", tag: "div", classes: [], window: {}, position: {} };
  element = null;
  minimized = false;
  #queue = Promise.resolve();

  constructor(options = {}) {
    const chain = [];
    for (let kind = new.target; kind.DEFAULT_OPTIONS; kind = Object.getPrototypeOf(kind)) {
      if (Object.hasOwn(kind, "DEFAULT_OPTIONS")) chain.unshift(kind.DEFAULT_OPTIONS);
    }
    this.options = Object.freeze([...chain, options].reduce(merge));
    only("ApplicationV2", this.options, "id", "tag", "classes", "window", "position");
    only("A window", this.options.window, "title", "icon", "resizable");
    only("A position", this.options.position, "width", "height", "left", "top");
  }

  get rendered() {
    return this.element !== null;
  }

  get title() {
    return game.i18n.localize(this.options.window.title);
  }

  render(options = {}) {
    return (this.#queue = this.#queue.then(() => this.#render(options)));
  }

  close() {
    return (this.#queue = this.#queue.then(() => {
      if (!this.rendered) return this;
      this.element.remove();
      this.element = null;
      this._onClose({});
      return this;
    }));
  }

  bringToFront() {
    this.element.style.zIndex = ++topmost;
  }

  async #render(options) {
    if (!this.rendered && !options.force) return this;
    const result = await this._renderHTML({}, options);
    const frame = this.element ?? this.#frame();
    this._replaceHTML(result, frame.querySelector(".window-content"), options);
    if (!this.rendered) document.body.append((this.element = frame));
    instances.add(this);
    await this._onRender({}, options);
    if (options.force) this.bringToFront();
    return this;
  }

  #frame() {
    const { id, tag, classes, position } = this.options;
    const frame = element(`<${tag} id="${id}" class="application ${classes.join(" ")}">
      <header class="window-header"><h1>${escapeHTML(this.title)}</h1>
      <button type="button" data-action="close" aria-label="Close Window">×</button></header>
      <section class="window-content"></section></${tag}>`);
    const { width, height, left = (innerWidth - width) / 2, top = 40 } = position;
    for (const [side, value] of Object.entries({ width, height, left, top }))
      frame.style[side] = `${value}px`;
    // The frame hears of each click within it, and takes any `data-action` for its own.
    frame.onclick = ({ target }) => {
      if (target.closest("[data-action]")?.dataset.action === "close") this.close();
    };
    return frame;
  }

  async _renderHTML() {
    throw new Error("This Application is not renderable: it does not define _renderHTML");
  }

  _replaceHTML() {
    throw new Error("This Application is not renderable: it does not define _replaceHTML");
  }

  async _onRender() {}

  _onClose() {}
}
