/** What is drawn over the map of the fight on show. To add to it, write an `Overlay` and list it here. */

/** @import { Chooser } from "../fight/chooser.js" */
/** @import { Fight } from "../fight/index.js" */
/** @import { Mark } from "./marks.js" */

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

/** @type {Overlay[]} */
export const OVERLAYS = [sealedDestinations];
