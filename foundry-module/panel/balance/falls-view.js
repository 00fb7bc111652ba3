/** Where fighters fell in a balance check, on its map. */

/** @import { Balance } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Cell } from "../map/grid.js" */
/** @import { Mark } from "../map/marks.js" */
import { h } from "../dom.js";
import { same } from "../map/grid.js";
import { MapView } from "../map/view.js";
import { nthSideClass } from "../scene.js";

/**
 * A drawing for each check, or null where it has no map. They share their colours and their scale.
 * @param {Balance[]} balances
 * @param {Context} context
 */
export function fallsViews(balances, context) {
  const { t } = context;
  const sides = [...new Set(balances.flatMap(({ wins }) => Object.keys(wins)))];
  const colourOf = (/** @type {string} */ side) => nthSideClass(sides.indexOf(side));
  const most = Math.max(0, ...balances.flatMap(({ falls }) => falls?.cells.map(({ mean }) => mean) ?? []));

  return balances.map(({ falls, fighters }) => {
    if (!falls) return null;
    const { map, cells, starts } = falls;
    /** @type {Mark[]} */
    const marks = sides.map((side) => ({
      kind: "heat",
      tone: "side",
      colour: colourOf(side),
      cells: cells
        .filter((each) => each.side === side)
        .map(({ cell, mean }) => [cell, Math.sqrt(mean / most)]),
    }));
    for (const [id, at] of Object.entries(starts))
      marks.push({ kind: "ring", tone: "side", colour: colourOf(fighters[id].side), at });
    const noteOn = (/** @type {Cell} */ at) =>
      cells
        .filter(({ cell }) => same(cell, at))
        .map(({ side, mean }) => t("panel.falls.here", { side, count: Number((mean * 100).toFixed(1)) }))
        .join(" · ");
    const view = new MapView(context);
    return () =>
      h(
        "div.balance-falls",
        null,
        view.render({ map, tokens: [], marks, noteOn }),
        h(
          "p.muted",
          null,
          sides.map((side) => h("b", { class: colourOf(side) }, side)),
          context.t("panel.falls.key"),
        ),
      );
  });
}
