/**
 * On a fight's scene, tokens move only as the server says. A player's drag proposes a destination, and a GM's
 * is a ruling. While the server cannot be reached they move freely, and are put back afterwards.
 */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Point } from "../adapter/scenes.js" */
/** @import { Fights } from "../fights.js" */
/** @import { Destinations } from "./destinations.js" */
import { notify, word } from "../adapter/interface.js";
import { onDoorClick, onTokenDrag } from "../adapter/scenes.js";
import { me } from "../adapter/users.js";
import { fightsOnScenes } from "./fights-on-scenes.js";
import { SceneMap, sameCell } from "./scene-map.js";

/**
 * @param {Fights} fights
 * @param {Destinations} destinations
 */
export function holdTokens(fights, destinations) {
  /** Tokens that are dragged together make one ruling. @type {Map<Watch, [string, Point][]>} */
  const dropped = new Map();

  /** @type {(watch: Watch, scene: SceneMap) => Promise<void>} */
  const rule = async (watch, scene) => {
    const at = scene.cellsFor(dropped.get(watch) ?? []);
    dropped.delete(watch);
    const hidden = Object.keys(at).some((id) => watch.view.fighters[id]?.visibility === "hidden");
    if ((await fights.rule(watch, { kind: "move", at })) && hidden) notify(word("scene.hidden"), "info");
  };

  onTokenDrag((token, point) => {
    const found = fights.find(token);
    const scene = found && !found.watch.view.outcome && SceneMap.playedOn(found.watch.view);
    if (!found || !scene || !found.fighter.at || !fights.connection.online) return true;
    const { watch, id, fighter } = found;
    const [under, over] = [scene.cellUnder(token), scene.cellAt(point)];
    // A nudge within his cell, or a change of height.
    if (!under || (sameCell(over, under) && sameCell(over, fighter.at))) return true;
    if (me().isGm) {
      if (!dropped.has(watch)) setTimeout(() => rule(watch, scene));
      dropped.set(watch, [...(dropped.get(watch) ?? []), [id, point]]);
    } else void destinations.propose(found, scene.cellsFor([[id, point]])[id]);
    return false;
  });

  onDoorClick((id) => {
    const isHeld = fights.connection.online && fightsOnScenes(fights).some(({ scene }) => scene.id === id);
    if (me().isGm || !isHeld) return true;
    notify(word("scene.door"));
    return false;
  });
}
