/** What the home page's cards share: the launcher's state, the texts, and a way to act. */

/** @import { HomeState } from "./api.js" */
/** @import { Child } from "../panel/dom.js" */
import { copyText } from "../panel/clipboard.js";
import { h } from "../panel/dom.js";
import { button } from "../panel/icons.js";
import { manualLink } from "../panel/manual.js";

/**
 * @typedef {object} Page
 * @property {HomeState} state
 * @property {(key: string, params?: Record<string, any>) => string} t
 * @property {Choices} chosen
 * @property {(changes: Partial<Choices>) => void} choose
 * @property {(work: () => Promise<unknown>) => Promise<void>} act Do it, then show the new state or the error.
 * @property {(work: () => Promise<unknown>) => Promise<void>} restart Likewise, for what restarts the server.
 */

/**
 * What the GM has picked or opened on the page.
 * @typedef {object} Choices
 * @property {string} [campaign]
 * @property {string} [renaming]
 * @property {string} [code]
 * @property {string} [copied]
 * @property {boolean} [afar]
 * @property {File} [backup]
 */

/**
 * @param {Page["t"]} t
 * @param {string} title
 * @param {string} topic Its page of the manual.
 * @param {...Child} content
 */
export function card(t, title, topic, ...content) {
  const head = h("div.spread-out", null, h("h2", null, title), manualLink(t, topic));
  return h("section.sheet.stack", { "aria-label": title }, head, content);
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string} value
 */
export function toCopy({ t, chosen, choose }, label, value) {
  const copy = (/** @type {any} */ event) => {
    if (copyText(event.target.closest(".row").querySelector("input"))) choose({ copied: value });
  };
  return h(
    "div.row.bottom.to-copy",
    null,
    h("label.field", null, h("span", null, label), h("input", { type: "text", readonly: true, value })),
    button(t(chosen.copied === value ? "panel.home.copied" : "panel.home.copy"), copy),
  );
}

/**
 * One line to type, and its button.
 * @param {string} label
 * @param {string} action
 * @param {Record<string, any>} props Those of the input.
 * @param {(text: string, form: HTMLFormElement) => unknown} submit
 */
export function oneLine(label, action, props, submit) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    submit(event.target.elements.text.value, event.target);
  };
  const input = h("input", { type: "text", name: "text", required: true, maxlength: 120, ...props });
  return h(
    "form.row.bottom",
    { onsubmit },
    h("label.field", null, h("span", null, label), input),
    h("button.button", null, action),
  );
}
