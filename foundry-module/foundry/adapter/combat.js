/** Foundry's combat tracker. */
import { liftSkull, ours, tokenDocument } from "./tokens.js";

/** @typedef {{ id: string, token: string, name: string, defeated: boolean }} Row */

/** @param {Combatant.Implementation} combatant */
const tokenOf = ({ sceneId, tokenId }) => `Scene.${sceneId}.Token.${tokenId}`;

/**
 * The uuids of a combat's tokens, or undefined if there is no such combat.
 * @param {string} id
 */
export const tokensInCombat = (id) => game.combats.get(id)?.combatants.map(tokenOf);

/**
 * Create or update the combat to match. Nobody has the turn, and initiative only keeps the rows in order.
 * @param {string} id
 * @param {{ encounter: string, round: number, rows: Row[] }} wanted
 */
export async function setCombat(id, { encounter, round, rows }) {
  const scene = tokenDocument(rows[0]?.token)?.parent?.id;
  // The round comes last: Foundry throws on a combat that is made already under way.
  const data = { _id: id, scene, turn: null, flags: { estoc: { encounter } } };
  const known = game.combats.get(id);
  const combat = known ?? (await Combat.create(data, { keepId: true }));
  if (!combat) return;
  // A tracker that shows another combat turns to one that becomes active, but not to one that is made so.
  if (!known) await combat.activate();
  const { combatants } = combat;
  const wanted = rows.map(({ id: _id, token: uuid, name, defeated }, index) => {
    const token = tokenDocument(uuid);
    const ids = { _id, sceneId: token?.parent?.id, tokenId: token?.id, actorId: token?.actorId };
    return { ...ids, name, defeated, initiative: -index };
  });
  // Foundry itself deletes a deleted token's row, and complains if it is gone already.
  const gone = combatants
    .filter((old) => Boolean(tokenDocument(tokenOf(old))) && !rows.some((row) => row.id === old.id))
    .map((old) => String(old.id));
  const fresh = wanted.filter(({ _id }) => !combatants.has(_id));
  const changed = wanted.filter(({ _id, name, defeated, initiative }) => {
    const old = combatants.get(_id);
    return old && (old.name !== name || old.defeated !== defeated || old.initiative !== initiative);
  });
  // The tracker's own button sets a status too, which would keep the row struck out.
  const risen = rows.filter(({ id, defeated }) => !defeated && combatants.get(id)?.defeated);
  for (const { token } of risen) await liftSkull(token);
  if (gone.length) await combat.deleteEmbeddedDocuments("Combatant", gone);
  if (fresh.length) await combat.createEmbeddedDocuments("Combatant", fresh, { keepId: true });
  if (changed.length) await combat.updateEmbeddedDocuments("Combatant", changed, ours());
  if (combat.round === round && combat.turn === null) return;
  // A combat that is made in mid-fight must not have the game system run every turn that went before.
  await combat.update({ round, turn: null }, { ...ours(), turnEvents: combat.round > 0 });
}

/** @param {string} id */
export async function deleteCombat(id) {
  await game.combats.get(id)?.delete();
}

/** @param {() => void} explain Called instead, when somebody tries to move the round or turn of our combat. */
export function holdRounds(explain) {
  Hooks.on("preUpdateCombat", (combat, changes, options) => {
    const moves = (changes.round ?? combat.round) !== combat.round || changes.turn != null;
    if (!moves || "estoc" in options || !combat.getFlag("estoc", "encounter")) return true;
    explain();
    return false;
  });
}

/**
 * @param {(mark: { encounter: string, token: string, defeated: boolean, user: string }) => void} listener
 *   Called when somebody sets or lifts the defeated mark in our combat.
 */
export function onDefeatMarked(listener) {
  Hooks.on("updateCombatant", (combatant, changes, options, user) => {
    const encounter = combatant.parent?.getFlag("estoc", "encounter");
    if (!encounter || !("defeated" in changes) || "estoc" in options) return;
    listener({ encounter, token: tokenOf(combatant), defeated: combatant.defeated, user });
  });
}

/** @param {(encounter: string, token: string, parts: { name: Element, initiative: Element }) => void} draw */
export function onTrackerRow(draw) {
  Hooks.on("renderCombatTracker", ({ viewed }, html) => {
    const encounter = viewed?.getFlag("estoc", "encounter");
    if (!viewed || !encounter) return;
    for (const combatant of viewed.combatants) {
      const row = html.querySelector(`[data-combatant-id="${combatant.id}"]`);
      const name = row?.querySelector(".token-name");
      const initiative = row?.querySelector(".token-initiative");
      if (name && initiative) draw(encounter, tokenOf(combatant), { name, initiative });
    }
  });
}

export const redrawTracker = () => void ui.combat.render();
