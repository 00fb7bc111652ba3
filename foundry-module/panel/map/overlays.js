/** What is drawn over the map of the fight on show. To add to it, write an `Overlay` and list it here. */

/** @import { Chooser } from "../fight/chooser.js" */
/** @import { Fight } from "../fight/index.js" */
/** @import { Mark } from "./marks.js" */
import { posts, suggestedArrows } from "../orders/arrows.js";

/** @typedef {(fight: Fight, chooser: Chooser) => Mark[]} Overlay Called at each rendering. */

/**
 * The destinations that others have sealed, where this seat is told of them.
 * @type {Overlay}
 */
function sealedDestinations({ view }, chooser) {
  return Object.entries(view.answers).flatMap(([id, answer]) => {
    const [from, to] = [view.fighters[id]?.at, typeof answer === "object" && answer.params.to];
    if (!from || !Array.isArray(to) || id === chooser.fighter) return [];
    return { kind: "arrow", path: [from, [to[0], to[1]]], tone: "hint" };
  });
}

/**
 * For the GM: the cells that his orders name, and what the pilots suggest.
 * @type {Overlay}
 */
function ordersAndSuggestions({ view }) {
  return [
    ...posts(view).map((at) => /** @type {Mark} */ ({ kind: "ring", at, tone: "order" })),
    ...suggestedArrows(view).map((arrow) => /** @type {Mark} */ ({ kind: "arrow", ...arrow })),
  ];
}

/** @type {Overlay[]} */
export const OVERLAYS = [sealedDestinations, ordersAndSuggestions];
