/** The scene on which a prepared encounter is launched, with all its tokens. The server says who is which. */
/** @import { Ruleset, Values } from "../client/types.js" */
/** @import { Stage } from "../panel/host.js" */
/** @import { Fights } from "./fights.js" */
import { viewedScene } from "./adapter/scenes.js";
import { tokenInfo, tokensOn } from "./adapter/tokens.js";
import { SceneMap } from "./map/scene-map.js";
import { selection } from "./sheets.js";

/**
 * It is the scene that the encounter was prepared on, if that still exists, and else the one on show.
 * @param {Values} encounter
 * @param {Fights} fights
 * @returns {Promise<Stage | undefined>}
 */
export async function stageFor({ ruleset, map, fighters }, fights) {
  const ofTokens = fighters.map((/** @type {Values} */ { token }) => tokenInfo(token)?.scene.id);
  const scene = [map?.scene, ...ofTokens, viewedScene()].map((id) => SceneMap.of(id)).find(Boolean);
  if (!scene) return undefined;
  const { rulesets } = await fights.connection.request("rulesets");
  const game = rulesets.filter((/** @type {Ruleset} */ { id }) => id === ruleset);
  const found = await selection(game, fights, tokensOn(scene.id));
  const cells = map?.scene ? scene.cellsOfTokens(found.map(({ token }) => [token, token])) : {};
  return {
    tokens: found.map(({ token, name, character, sheets }) => {
      return { token, name, character, sheet: sheets?.[ruleset], at: cells[token] };
    }),
    map: map?.scene ? scene.spec : undefined,
    notices: Object.fromEntries(found.map(({ token, notices }) => [token, notices?.[ruleset]])),
  };
}
