/** Which fights are played on which scenes, and the GM's ways to put one there. */
/** @import { Watch } from "../../client/watch.js" */
/** @import { SceneOffer } from "../../panel/host.js" */
/** @import { Fights } from "../fights.js" */
import { language, notify, word } from "../adapter/interface.js";
import { viewedScene } from "../adapter/scenes.js";
import { setting, store } from "../adapter/settings.js";
import { fightersWithTokens } from "../fights.js";
import { SceneMap } from "./scene-map.js";

/** In metres, as the protocol bounds a map's `cell`. */
const [SHORTEST_CELL, LONGEST_CELL] = [0.25, 10];

/** @param {number} metres */
const spelt = (metres) => metres.toLocaleString(language(), { maximumFractionDigits: 2 });

/**
 * The server's own refusal could not say that the cure is in the scene's settings.
 * @param {SceneMap} scene
 */
function whyUnfit({ outline: { cell = 0 } }) {
  if (cell >= SHORTEST_CELL && cell <= LONGEST_CELL) return undefined;
  return word("scene.scale", { metres: spelt(cell), least: spelt(SHORTEST_CELL), most: spelt(LONGEST_CELL) });
}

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
  const [columns, rows] = size.map(String);
  const unfit = whyUnfit(scene);
  return {
    label: word("scene.switch", { scene: scene.name }),
    hint: unfit ?? word("scene.hint", { columns, rows, metres: spelt(cell) }),
    on: setting("onScene") && !unfit,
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
  const unfit = whyUnfit(scene);
  if (unfit) return notify(unfit);
  const fighting = fightersWithTokens(watch).filter(({ fighter }) => fighter.status === "active");
  const at = scene.cellsOfTokens(fighting.map(({ id, token }) => [id, token]));
  const ruling = { kind: "map", map: scene.spec, at };
  await fights.connection.request("ruling", { encounter: watch.encounter, ruling }).catch((refusal) => {
    const name = fighting.find(({ id }) => refusal.place?.at(-1) === id)?.fighter.name;
    const reason = fights.explain(refusal);
    notify(name ? word("scene.refused", { name, reason }) : reason);
  });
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
