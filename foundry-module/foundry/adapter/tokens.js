/** Tokens and actors, as plain data. A token is known by its uuid: unlinked copies share their actor's id. */
/** @import { Values } from "../../client/types.js" */

/**
 * @typedef {object} Character
 * @property {string} uuid
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {boolean} hero A player owns him.
 * @property {Values} data What the game system keeps.
 * @property {string[]} items Their names.
 */

/**
 * @typedef {object} TokenInfo
 * @property {string} uuid
 * @property {string} id
 * @property {string} name
 * @property {boolean} hidden
 * @property {boolean} linked
 * @property {boolean} skull It has the status by which Foundry shows defeat.
 * @property {"friendly" | "neutral" | "hostile"} disposition
 * @property {Character | null} actor An unlinked token has one of its own.
 * @property {{ id: string, units: string }} scene
 * @property {number[]} position x, y and height, in the scene's units.
 */

/**
 * Options that mark the module's own changes, which Foundry passes on to the hooks of every tab. They are new
 * each time: Foundry leaves a document's parent in them, and would look for the next document there.
 * @returns {{}}
 */
export const ours = () => ({ estoc: true });

/** @param {string | undefined} uuid */
export function tokenDocument(uuid) {
  const [, scene, , token] = uuid?.split(".") ?? [];
  return game.scenes.get(scene)?.tokens.get(token);
}

/**
 * @param {Actor.Implementation} actor
 * @returns {Character}
 */
function describeActor(actor) {
  const { uuid, name, type, hasPlayerOwner: hero, system: data } = actor;
  return { uuid, id: String(actor.id), name, type, hero, data, items: actor.items.map((item) => item.name) };
}

/**
 * @param {TokenDocument.Implementation} token
 * @returns {TokenInfo}
 */
function describe(token) {
  const scene = /** @type {Scene.Stored} */ (token.parent);
  const { size, distance, units } = scene.grid;
  // The stored position: while a token glides, the document's own follows the animation.
  const { x, y, elevation } = token.getCenterPoint({
    ...token._source,
    shape: /** @type {CONST.TOKEN_SHAPES} */ (token.shape),
  });
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return {
    uuid: token.uuid,
    id: String(token.id),
    name: token.name,
    hidden: token.hidden,
    linked: token.actorLink,
    skull: token.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false,
    disposition:
      token.disposition === FRIENDLY ? "friendly" : token.disposition === NEUTRAL ? "neutral" : "hostile",
    actor: token.actor && describeActor(token.actor),
    scene: { id: scene.id, units },
    position: [(x * distance) / size, (y * distance) / size, elevation],
  };
}

/** @param {string | undefined} uuid */
export function tokenInfo(uuid) {
  const token = tokenDocument(uuid);
  return token && describe(token);
}

/** @param {string} scene Its id. */
export const tokensOn = (scene) => game.scenes.get(scene)?.tokens.map(describe) ?? [];

export const selectedTokens = () => canvas.tokens?.controlled.map((token) => describe(token.document)) ?? [];

export const characters = () => game.actors.map(describeActor);

export const target = () => [...game.user.targets].at(-1)?.document.uuid ?? null;

/**
 * @param {string} uuid
 * @param {{ hidden?: boolean, name?: string }} changes
 */
export async function changeToken(uuid, changes) {
  await tokenDocument(uuid)?.update(changes, ours());
}

/**
 * @param {string} uuid The token's.
 * @param {Record<string, number>} values By path in the actor's data.
 */
export async function writeActorData(uuid, values) {
  const changes = Object.entries(values).map(([path, value]) => [`system.${path}`, value]);
  await tokenDocument(uuid)?.actor?.update(Object.fromEntries(changes), ours());
}

/** @param {string} uuid The token's. */
export async function liftSkull(uuid) {
  const { actor } = tokenDocument(uuid) ?? {};
  const { DEFEATED } = CONFIG.specialStatusEffects;
  if (actor?.statuses.has(DEFEATED)) await actor.toggleStatusEffect(DEFEATED, { active: false });
}

/**
 * Make these the token's icons. They are effects that change no score, and leave the game system's alone.
 * @param {string} uuid
 * @param {{ _id: string, key: string, name: string, img: string }[]} icons
 */
export async function setIcons(uuid, icons) {
  const actor = tokenDocument(uuid)?.actor;
  if (!actor) return;
  const stale = actor.effects
    .filter(
      (effect) => Boolean(effect.getFlag("estoc", "icon")) && !icons.some(({ _id }) => _id === effect.id),
    )
    .map((effect) => String(effect.id));
  // From generation 14, an effect with no duration has an icon only if it asks for one always.
  const shown = game.release.generation >= 14 ? { showIcon: 2 } : {};
  const missing = icons
    .filter(({ _id }) => !actor.effects.has(_id))
    .map(({ key, ...icon }) => ({
      ...icon,
      ...shown,
      statuses: [`estoc-${key}`],
      flags: { estoc: { icon: key } },
    }));
  if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale);
  if (missing.length) await actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true });
}

/** @param {(actor: string, changes: Values, user: string) => void} listener For changes that are not ours. */
export function onActorEdit(listener) {
  Hooks.on("updateActor", (actor, changes, options, user) => {
    if (changes.system && !("estoc" in options)) listener(actor.uuid, changes.system, user);
  });
}

/** @param {(uuid: string) => void} listener Called when somebody unhides a token. */
export function onTokenShown(listener) {
  Hooks.on("updateToken", (token, changes, options) => {
    if (changes.hidden === false && !("estoc" in options)) listener(token.uuid);
  });
}

/** @param {(uuid: string, name: string) => void} listener For changes that are not ours. */
export function onTokenRenamed(listener) {
  Hooks.on("updateToken", (token, changes, options) => {
    if ("name" in changes && !("estoc" in options)) listener(token.uuid, token.name);
  });
}

/** @param {(uuid: string) => void} listener */
export function onTokenCreated(listener) {
  Hooks.on("createToken", (token) => listener(token.uuid));
}

/** @param {(uuid: string, actor: string | undefined) => void} listener With its actor's id. */
export function onTokenDeleted(listener) {
  Hooks.on("deleteToken", (token) => listener(token.uuid, token.actorId ?? undefined));
}

/** @param {() => void} listener Called when a token, or a scene's scale, may have changed. */
export function onTokensChange(listener) {
  Hooks.on("updateToken", () => listener());
  Hooks.on("createToken", () => listener());
  Hooks.on("deleteToken", () => listener());
  Hooks.on("createActiveEffect", () => listener());
  Hooks.on("deleteActiveEffect", () => listener());
  Hooks.on("updateScene", () => listener());
  Hooks.on("updateActor", (_actor, changes) => void ("name" in changes && listener()));
}

/** @param {() => void} listener Called when this user selects or targets a token. */
export function onPointing(listener) {
  Hooks.on("controlToken", () => listener());
  Hooks.on("targetToken", (user) => void (user.id === game.user.id && listener()));
}
