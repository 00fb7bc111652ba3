/** Which fight the panel shows by itself. */

/** @import { Connection } from "../client/connection.js" */
/** @import { EncounterSummary } from "../client/types.js" */
/** @import { Watch } from "../client/watch.js" */
import { ifAllowed } from "./storage.js";

/**
 * The first of these fights in which this seat has a fighter and which is not over.
 * @param {Connection} connection
 * @param {string[]} encounters
 */
export async function firstPlayed(connection, encounters) {
  for (const encounter of encounters) {
    const watch = connection.watch(encounter);
    if (!watch.ruleset) await nextNews(watch);
    const plays = watch.view.mine.length > 0 && !watch.view.outcome;
    watch.release();
    if (plays) return encounter;
  }
  return undefined;
}

/** @param {Watch} watch */
async function nextNews(watch) {
  /** @type {(() => void)[]} */
  let listening = [];
  await new Promise((resolve) => (listening = [watch.on("change", resolve), watch.on("refused", resolve)]));
  for (const stop of listening) stop();
}

/** @param {Connection} connection */
const memoryKey = ({ welcome }) => `estoc fight ${welcome?.campaign.id}`;

/**
 * Keep the fight on show for a reload of this tab, after which a closed one is listed no more.
 * @param {Connection} connection
 * @param {EncounterSummary | undefined} fight
 */
export function rememberFight(connection, fight) {
  ifAllowed(() => sessionStorage.setItem(memoryKey(connection), JSON.stringify(fight ?? null)));
}

/**
 * @param {Connection} connection
 * @returns {EncounterSummary | null}
 */
export function recallFight(connection) {
  return ifAllowed(() => JSON.parse(sessionStorage.getItem(memoryKey(connection)) ?? "null"));
}
