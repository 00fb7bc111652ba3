/** Above every tab of the panel: why it is not connected, or what the GM should mend on the scene. */
/** @import { Context } from "../../panel/host.js" */
/** @import { Fights, Found } from "../fights.js" */
/** @import { ServerLink } from "../link/server-link.js" */
import { h } from "../../panel/dom.js";
import { word } from "../adapter/interface.js";
import { changeToken, tokenInfo } from "../adapter/tokens.js";
import { fightersWithTokens } from "../fights.js";
import { takeScene } from "../map/fights-on-scenes.js";
import { SceneMap } from "../map/scene-map.js";
import { metresIn } from "../units.js";
import { folded } from "../util.js";
import { tokenQuestions } from "./lost-tokens.js";

/**
 * @param {Context & { tab?: string }} context
 * @param {ServerLink} link
 * @param {Fights} fights
 */
export function banner(context, link, fights) {
  const { connection, watch, isGm } = context;
  if (!connection.online) {
    // The connection tab already explains it. An empty list also suppresses the panel's default banner.
    if (context.tab === "connection" || !connection.welcome) return [];
    return line(word(`state.${link.state}`), word("connection.why"), () => context.showTab("connection"));
  }
  const fighters = isGm && watch && !watch.view.outcome ? fightersWithTokens(watch) : [];
  const units = fighters.map(({ token }) => tokenInfo(token)).find(Boolean)?.scene.units;
  const judged = isGm && watch?.view.map && !watch.view.map_ignored && !watch.view.outcome;
  const lines = [
    judged &&
      !SceneMap.playedOn(watch.view) &&
      line(word("warning.otherMap"), word("warning.takeScene"), () => takeScene(fights, watch)),
    ...(isGm && watch && !watch.view.outcome ? tokenQuestions(watch, fights) : []),
    ...fighters.map(giveaway),
    units !== undefined &&
      !metresIn(units) &&
      line(word(judged ? "warning.cell" : "warning.units", { units })),
  ].filter(Boolean);
  return lines.length ? lines : null;
}

/**
 * Foundry sends every token and actor to every player, whatever Estoc veils.
 * @param {Found & { token: string }} found
 */
function giveaway({ fighter: { name, visibility, gm }, token: uuid }) {
  const token = tokenInfo(uuid);
  const alias = gm?.alias;
  // With no alias, a hidden fighter has no other name to keep.
  if (!token || visibility === "open" || (visibility === "hidden" && !alias)) return null;
  const real = folded(name.replace(/ \d+$/, ""));
  const bears = (/** @type {string} */ label) =>
    real && folded(label).includes(real) && !folded(alias ?? "").includes(real);
  if (bears(token.name)) {
    const rename = alias ? () => changeToken(uuid, { name: alias }) : undefined;
    return line(word("warning.token", { name }), word("warning.rename", { alias: alias ?? "" }), rename);
  }
  return bears(token.actor?.name ?? "") && line(word("warning.actor", { name }));
}

/**
 * @param {string} text
 * @param {string} [label]
 * @param {() => unknown} [onclick]
 */
function line(text, label, onclick) {
  const button = onclick && h("button.small", { type: "button", onclick }, label);
  return h("p.notice.error.spread-out", { role: "alert" }, h("span", null, text), button);
}
