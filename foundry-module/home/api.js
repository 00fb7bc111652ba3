/** The calls of the home page to the launcher that serves it. */

import { recallHomeKey, rememberHomeKey } from "../table/memory.js";

/**
 * @typedef {object} HomeState
 * @property {string} version
 * @property {number} starts It rises each time that the server starts again.
 * @property {string} address
 * @property {string} folder
 * @property {{ id: string, name: string, fights: number }[]} campaigns
 * @property {{ folder: string, installed: (string | null)[] } | null} foundry
 * @property {string | null} shared_at
 * @property {string[]} networks
 * @property {string[]} warnings
 * @property {string[]} news
 */

/** The launcher's own words for what it will not do. Any other error means that it did not answer. */
export class Refused extends Error {}

/** For a browser that forbids storage. @type {string | null} */
let key = null;

/**
 * @param {string} action
 * @param {object | Blob} [body]
 */
export async function send(action, body = {}) {
  const reply = await fetch(`home/${action}?lang=${document.documentElement.lang}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${recallHomeKey() ?? key}` },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
  if (!reply.ok) throw new Refused(await reply.text());
  return reply;
}

/**
 * @param {string} action
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(action, body) {
  return (await send(action, body)).json();
}

/** Trade the link's ticket for a key. If it is spent, as after a reload, the key that it gave still serves. */
export async function enter() {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("ticket");
  history.replaceState(null, "", location.pathname);
  const given = ticket && (await call("enter", { ticket }).catch(() => null));
  if (given) rememberHomeKey((key = given.key));
}

/**
 * The state, once the server has started again.
 * @param {HomeState} before
 * @returns {Promise<HomeState>}
 */
export async function afterRestart(before) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const state = await call("state").catch((error) =>
      error instanceof Refused ? Promise.reject(error) : null,
    );
    if (state && state.starts !== before.starts) return state;
  }
}
