/** @import { View } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Scene } from "./view.js" */
import { Grid } from "./grid.js";
import { engagements, tokensOf } from "./tokens.js";

/**
 * A fight's map with nothing to click, or null if it has none or the host shows its own.
 * @param {View} view
 * @param {Context} context
 * @returns {Scene | null}
 */
export function sceneOf(view, { host, texts }) {
  const { map, doors } = view;
  if (!map || !host.maps) return null;
  return { map, doors, tokens: tokensOf(view, texts), marks: [engagements(view, new Grid(map))] };
}
