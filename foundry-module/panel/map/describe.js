/** @import { Texts } from "../../client/texts.js" */
/** @import { Cell, Grid } from "./grid.js" */
/** @import { Scene } from "./view.js" */
import { same, wallNear } from "./grid.js";
import { stateOf } from "./ground.js";

/** From a cell's centre, what lies on its sides is this near. */
export const BESIDE = 0.6;

/**
 * All that the map shows at a cell, in words.
 * @param {Cell} cell
 * @param {Scene} scene
 * @param {Grid} grid
 * @param {Texts} texts
 */
export function describeCell(cell, { map, doors, tokens, noteOn }, grid, { t }) {
  const { walls = [], exits } = map;
  const beside = /** @type {const} */ (["door", "window", "low", "wall"]).flatMap((kind) => {
    const index = wallNear(walls, grid.centre(cell), BESIDE, kind);
    if (index < 0) return [];
    return t(
      kind === "door" ? `panel.map.door.${doors?.[index] ?? stateOf(walls[index])}` : `panel.map.${kind}`,
    );
  });
  const parts = [
    ...tokens.filter(({ at }) => same(at, cell)).flatMap(({ name, notes }) => [name, ...(notes?.() ?? [])]),
    noteOn?.(cell),
    exits?.some((exit) => same(exit, cell)) && t("panel.map.exit"),
    ...beside,
    `[${cell.join(", ")}]`,
  ];
  return parts.filter(Boolean).join(" · ");
}
