/**
 * The player's end of the tunnel: tickets and frames that pass through the writing tab, over Foundry's socket.
 *
 * | message | from | says |
 * |---|---|---|
 * | `knock` | a tab | give me a ticket |
 * | `ticket` | the writing tab | here it is, with its challenge and proof |
 * | `open`, `up`, `hangUp` | a tab | open a socket for me, send this on it, close it |
 * | `opened`, `down`, `closed` | the writing tab | it is open, it received this, it is closed |
 *
 * Each has the `channel` that the asking tab chose, since a message reaches all the tabs of its recipient.
 */
/** @import { Socket } from "../../client/connection.js" */
/** @import { UserMessage, Person } from "../adapter/users.js" */
import { newId } from "../../client/connection.js";
import { gmsOnline, onLeave, onUserMessage, sendToUsers } from "../adapter/users.js";

const PATIENCE = 5000;

/** @typedef {{ ticket: string, challenge: string, proof: string, gm: string }} Ticket */

/** No tab of a GM is connected to the server. */
export class NoWriter extends Error {}

/** @type {Map<string | undefined, { gm?: string, hear: (message: UserMessage, sender: Person) => void }>} */
const channels = new Map();

export function listenToTheWriter() {
  onUserMessage((message, sender) => {
    const channel = channels.get(message.channel);
    if (channel && sender.isGm && sender.id === (channel.gm ?? sender.id)) channel.hear(message, sender);
  });
  onLeave((user) => {
    for (const { gm, hear } of [...channels.values()]) {
      if (gm === user) hear({ kind: "closed" }, /** @type {Person} */ ({ id: user }));
    }
  });
}

/** @returns {Promise<Ticket>} */
export function askForTicket() {
  const channel = newId();
  return new Promise((resolve, reject) => {
    if (!gmsOnline().length) throw new NoWriter();
    setTimeout(() => channels.delete(channel) && reject(new NoWriter()), PATIENCE);
    channels.set(channel, {
      hear({ kind, ticket, challenge, proof }, sender) {
        if (kind === "ticket" && channels.delete(channel))
          resolve({ ticket, challenge, proof, gm: sender.id });
      },
    });
    sendToUsers(gmsOnline(), { kind: "knock", channel });
  });
}

/**
 * @param {string} gm The user whose tab writes.
 * @returns {Socket}
 */
export function openTunnel(gm) {
  const channel = newId();
  /** @type {Socket} */
  const socket = {
    onopen: null,
    onmessage: null,
    onclose: null,
    send: (text) => sendToUsers([gm], { kind: "up", channel, text }),
    close: () => void (channels.delete(channel) && sendToUsers([gm], { kind: "hangUp", channel })),
  };
  channels.set(channel, {
    gm,
    hear({ kind, text }) {
      if (kind === "opened") socket.onopen?.({});
      if (kind === "down") socket.onmessage?.({ data: text });
      if (kind === "closed" && channels.delete(channel)) socket.onclose?.({});
    },
  });
  sendToUsers([gm], { kind: "open", channel });
  return socket;
}
