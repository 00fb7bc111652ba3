/** @import { Context } from "../host.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Scene } from "./view.js" */
import { h } from "../dom.js";
import { MapView } from "./view.js";

/**
 * Ask for a cell, in a dialog that the first click closes.
 * @param {Context} context
 * @param {() => Scene | null} scene
 * @param {string} title
 * @param {Cell | null} [current]
 * @returns {Promise<Cell | null>} Null if the user gave up.
 */
export async function pickCell(context, scene, title, current) {
  const view = new MapView(context);
  /** @type {Cell | null} */
  let picked = null;
  const body = () => {
    const shown = scene();
    if (!shown) return null;
    /** @type {HTMLElement} */
    const element = view.render({
      ...shown,
      home: current,
      marks: current ? [{ kind: "ring", at: current, tone: "plan" }] : [],
      onPick(cell) {
        picked = cell;
        element.closest("dialog")?.close();
      },
    });
    return [h("p.hint", null, context.t("panel.map.pick.hint")), element];
  };
  await context.dialog({ title, wide: true, body });
  return picked;
}
