/** The editor in mid-fight, whose work becomes rulings. */

/** @import { MapSpec, Values, View, WallSpec } from "../../../client/types.js" */
/** @import { Fight } from "../../fight/index.js" */
/** @import { Cell } from "../grid.js" */
import { sideClass } from "../../scene.js";
import { same } from "../grid.js";
import { MapDraft } from "./draft.js";
import { MapEditor } from "./index.js";
import { shut } from "./strokes.js";

/** @param {Fight} fight */
export function editMap(fight) {
  const { context } = fight;
  const opened = fight.view;
  const standing = () => fight.view.order.filter((id) => fight.view.fighters[id].status === "active");
  const before = {
    map: opened.map ? { ...opened.map, walls: wallsOf(opened) } : null,
    at: Object.fromEntries(
      standing().flatMap((id) => (opened.fighters[id].at ? [[id, opened.fighters[id].at]] : [])),
    ),
  };
  const draft = new MapDraft(before.map, before.at);
  const editor = new MapEditor(context, draft);
  const pieces = () =>
    standing().map((id) => {
      const { name, side, hero } = fight.view.fighters[id];
      return { id, name, colour: sideClass(fight.view, side), classes: { hero } };
    });
  const run = async () => {
    // Doors that the GM has not touched stay as the fight has left them meanwhile.
    const current = fight.view.map === opened.map ? wallsOf(fight.view) : [];
    const fresh = new Map(before.map?.walls.map((wall, index) => [wall, current[index]]));
    for (const ruling of rulings(before, draft, (wall) => fresh.get(wall) ?? wall))
      await fight.requestOrThrow("ruling", { ruling });
  };
  return context.dialog({
    title: context.t("panel.map.section"),
    wide: true,
    body: () => editor.render(pieces()),
    actions: [{ label: context.t("panel.apply"), run }],
  });
}

/**
 * A view's walls, with their doors as they stand.
 * @param {View} view
 * @returns {WallSpec[]}
 */
function wallsOf({ map, doors }) {
  return (map?.walls ?? []).map((wall, index) => {
    const state = doors?.[index] ?? "closed";
    return state === "closed" ? shut(wall) : { ...shut(wall), [state]: true };
  });
}

/**
 * @param {{ map: MapSpec | null, at: Record<string, Cell> }} before
 * @param {MapDraft} draft
 * @param {(wall: WallSpec) => WallSpec} refreshed
 * @returns {Values[]}
 */
function rulings(before, { map, at }, refreshed) {
  if (!map) return before.map ? [{ kind: "map", map }] : [];
  const walls = (map.walls ?? []).map(refreshed);
  const frame = (/** @type {MapSpec | null} */ of) => String([of?.size, of?.cell, of?.grid, of?.picture]);
  if (frame(map) !== frame(before.map)) return [{ kind: "map", map: { ...map, walls }, at }];
  const moved = Object.entries(at).filter(([id, cell]) => !same(cell, before.at[id]));
  return [
    ...(map === before.map ? [] : [{ kind: "walls", walls, exits: map.exits ?? null }]),
    ...(moved.length > 0 ? [{ kind: "move", at: Object.fromEntries(moved) }] : []),
  ];
}
