/** What pilots propose, as lines on a map. Only the GM's view has suggestions. */

/** @import { View } from "../../client/types.js" */
/** @import { Cell } from "../map/grid.js" */

/**
 * Those whose suggestion waits for the GM.
 * @param {View} view
 */
export function suggested({ prompt, suggestions, answers }) {
  return prompt?.fighters.filter((id) => suggestions[id] && !answers[id]) ?? [];
}

/**
 * For each, the way that he would take (`order`), and from its end a line to whom he goes for (`aim`).
 * @param {View} view
 * @returns {{ path: Cell[], tone: "order" | "aim" }[]}
 */
export function suggestedArrows(view) {
  return suggested(view).flatMap((id) => {
    const { path = [], target, runs } = view.suggestions[id];
    const [from, to] = [path.at(-1) ?? view.fighters[id]?.at, view.fighters[target ?? ""]?.at];
    return [
      ...(path.length > 1 ? [{ path, tone: /** @type {const} */ ("order") }] : []),
      ...(from && to && !runs ? [{ path: [from, to], tone: /** @type {const} */ ("aim") }] : []),
    ];
  });
}

/**
 * The cells that somebody has orders to hold or to flee to, once each.
 * @param {View} view
 * @returns {Cell[]}
 */
export function posts({ fighters }) {
  const standing = Object.values(fighters).filter(({ status }) => status === "active");
  const cells = standing.flatMap(({ gm }) => (gm?.orders?.cell ? [gm.orders.cell] : []));
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

/**
 * Why his pilot proposes what it does, or nothing if it proposes nothing.
 * @param {View} view
 * @param {string} id
 * @param {(text: any) => string} say
 */
export function reasonOf({ suggestions, answers }, id, say) {
  const suggestion = answers[id] ? undefined : suggestions[id];
  return [suggestion?.reason, suggestion?.plan].filter(Boolean).map(say).join(" ");
}
