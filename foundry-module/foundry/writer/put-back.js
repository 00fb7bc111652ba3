/** Tells a user that the writing tab has undone what he changed in Foundry. */
import { notify, word } from "../adapter/interface.js";
import { me, onUserMessage, sendToUsers } from "../adapter/users.js";

/**
 * @param {string} user
 * @param {"bar" | "resting" | "defeated"} what
 * @param {string} name The fighter's.
 */
export function tellPutBack(user, what, name) {
  if (user === me().id) show(what, name);
  else sendToUsers([user], { kind: "putBack", what, name });
}

export function hearOfPutBacks() {
  onUserMessage(({ kind, what, name }, sender) => kind === "putBack" && sender.isGm && show(what, name));
}

/**
 * @param {string} what
 * @param {string} name
 */
function show(what, name) {
  notify(word(what === "bar" ? "writer.putBack" : `putBack.${what}`, { name }));
}
