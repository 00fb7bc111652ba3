/** Which fights are played on which scenes, and the GM's ways to put one there. */
/** @import { Watch } from "../../client/watch.js" */
/** @import { SceneOffer } from "../../panel/host.js" */
/** @import { Fights } from "../fights.js" */
import { language, notify, word } from "../adapter/interface.js";
import { viewedScene } from "../adapter/scenes.js";
import { setting, store } from "../adapter/settings.js";
import { fightersWithTokens } from "../fights.js";
import { SceneMap } from "./scene-map.js";

/**
 * The fights under way that are played on a scene, the newest first. The GM's seat knows their secret doors.
 * @param {Fights} fights
 */
export function fightsOnScenes(fights) {
  return fights.underWay.flatMap((watch) => {
    const scene = SceneMap.playedOn(watch.view);
    return scene ? [{ watch, scene }] : [];
  });
}

/**
 * The scene on show, for the switch of a new fight.
 * @returns {SceneOffer | undefined}
 */
export function sceneOffer() {
  const scene = SceneMap.of(viewedScene());
  if (!scene) return undefined;
  const { size, cell = 0 } = scene.outline;
  const metres = cell.toLocaleString(language(), { maximumFractionDigits: 2 });
  return {
    label: word("scene.switch", { scene: scene.name }),
    hint: word("scene.hint", { columns: String(size[0]), rows: String(size[1]), metres }),
    on: setting("onScene"),
    turn: (on) => store("onScene", on),
    map: () => scene.spec,
  };
}

/**
 * @param {string | null | undefined} scene
 * @param {string[]} tokens
 */
export const cellsOfTokens = (scene, tokens) =>
  SceneMap.of(scene)?.cellsOfTokens(tokens.map((token) => [token, token])) ?? {};

/**
 * Go on with a fight on the scene on show, with each fighter where his token stands.
 * @param {Fights} fights
 * @param {Watch} watch
 */
export async function takeScene(fights, watch) {
  const scene = SceneMap.of(viewedScene());
  if (!scene) return;
  const fighting = fightersWithTokens(watch).filter(({ fighter }) => fighter.status === "active");
  const at = scene.cellsOfTokens(fighting.map(({ id, token }) => [id, token]));
  await fights.rule(watch, { kind: "map", map: scene.spec, at });
}

/**
 * The same switch in mid-fight.
 * @param {Fights} fights
 */
export async function toggleScene(fights) {
  const [watch] = fights.underWay;
  if (!watch) notify(word("tool.noFight"));
  else if (watch.view.map?.scene !== viewedScene()) await takeScene(fights, watch);
  else await fights.rule(watch, { kind: "map", map: null });
}
