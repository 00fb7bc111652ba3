/** @import { Values } from "../../client/types.js" */
import { h } from "../../panel/dom.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Values} props
 */
export function hudButton(label, onclick, props) {
  // The HUD is a form, and Foundry ignores the key that targets while a form's button has the focus.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h("button", { type: "button", key: label, onclick, onmousedown, ...props }, label);
}
