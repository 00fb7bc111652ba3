/** Foundry's users, what they own, and the messages between their browsers. */

/**
 * @typedef {{ id: string, name: string, isGm: boolean, active: boolean }} Person
 * @typedef {{ kind: string, channel?: string, [more: string]: any }} UserMessage
 */

const CHANNEL = "module.estoc";

/**
 * @param {User.Stored} user
 * @returns {Person}
 */
const describe = (user) => ({ id: user.id, name: user.name, isGm: user.isGM, active: user.active });

export const me = () => describe(game.user);

export const people = () => game.users.map(describe);

/** @param {string | undefined} id */
export const person = (id) => people().find((each) => each.id === id);

export const gmsOnline = () => people().flatMap(({ id, isGm, active }) => (isGm && active ? [id] : []));

/**
 * The uuids of the actors and tokens that a player owns.
 * @param {string} id
 */
export function ownedBy(id) {
  const user = game.users.get(id);
  if (!user || user.isGM) return [];
  const actors = game.actors.filter((actor) => actor.testUserPermission(user, "OWNER"));
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => token.actor?.testUserPermission(user, "OWNER") ?? false),
  );
  return [...actors, ...tokens].map(({ uuid }) => uuid);
}

/** @param {() => void} listener */
export function onOwnershipChange(listener) {
  Hooks.on("createActor", () => listener());
  Hooks.on("createToken", () => listener());
  Hooks.on("updateActor", (_actor, changes) => {
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) listener();
  });
  Hooks.on("updateToken", (_token, changes) => {
    if ("actorId" in changes || "actorLink" in changes) listener();
  });
}

/** @param {(id: string) => void} listener Also called for a user who is deleted. */
export function onRoleChange(listener) {
  Hooks.on("updateUser", (user, changes) => void ("role" in changes && listener(String(user.id))));
  Hooks.on("deleteUser", (user) => listener(String(user.id)));
}

/** @param {(id: string) => void} listener Called when a user's last tab goes. */
export function onLeave(listener) {
  Hooks.on("userConnected", (user, connected) => void (connected || listener(String(user.id))));
}

/**
 * Foundry's server hands a message to these users' tabs, and to no other.
 * @param {string[]} recipients
 * @param {UserMessage} message
 */
export function sendToUsers(recipients, message) {
  game.socket.emit(CHANNEL, message, { recipients });
}

/** @param {(message: UserMessage, sender: Person) => void} listener The sender is vouched for by Foundry's server. */
export function onUserMessage(listener) {
  game.socket.on(CHANNEL, (/** @type {UserMessage} */ message, /** @type {string} */ from) => {
    const sender = person(from);
    if (sender && typeof message?.kind === "string") listener(message, sender);
  });
}
