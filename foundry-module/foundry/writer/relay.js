/** The writing tab's end of the tunnel, and what it tells the server of users. The messages are in link/tunnel.js. */
/** @import { Seat } from "../../client/types.js" */
/** @import { UserMessage, Person } from "../adapter/users.js" */
/** @import { ServerLink } from "../link/server-link.js" */
import { onLeave, onUserMessage, onOwnershipChange, onRoleChange } from "../adapter/users.js";
import { ownedBy, people, person, sendToUsers } from "../adapter/users.js";
import { debounced, unlessRefused } from "../util.js";

const TABS_PER_USER = 4;
const MOST_OWNED = 2000;

/** @param {string} user */
const owned = (user) => ownedBy(user).slice(0, MOST_OWNED);

export class Relay {
  #link;
  /** By user, then by channel: nobody can write on another's channel. @type {Map<string, Map<string, WebSocket>>} */
  #sockets = new Map();

  /** @param {ServerLink} link */
  constructor(link) {
    this.#link = link;
    const { connection } = link;
    connection.on("lease", (held) => (held ? this.#review() : this.#closeAll()));
    onUserMessage((message, sender) => connection.holdsLease && this.#serve(message, sender));
    onLeave((user) => this.#sockets.get(user)?.forEach((socket) => socket.close()));
    onOwnershipChange(debounced(() => this.#reportOwners(), 100));
    onRoleChange(() => this.#review());
  }

  /**
   * @param {UserMessage} message
   * @param {Person} sender
   */
  async #serve({ kind, channel, text }, sender) {
    if (typeof channel !== "string") return;
    const socket = this.#sockets.get(sender.id)?.get(channel);
    if (kind === "knock") {
      const ticket = await this.#ticketFor(sender);
      if (ticket) sendToUsers([sender.id], { kind: "ticket", channel, ...ticket });
    } else if (kind === "open" && !socket) this.#open(sender.id, channel);
    else if (kind === "hangUp") socket?.close();
    else if (kind === "up" && socket?.readyState === WebSocket.OPEN) socket.send(String(text));
    else if (kind === "up") sendToUsers([sender.id], { kind: "closed", channel });
  }

  /**
   * His role and what he owns are read here, and never taken from his message.
   * @param {Person} user
   */
  #ticketFor({ id, name, isGm }) {
    const seat = {
      user: id,
      name: name.trim().slice(0, 120) || id,
      role: isGm ? "gm" : "player",
      owns: owned(id),
    };
    return unlessRefused(this.#link.connection.request("ticket", seat));
  }

  /**
   * @param {string} user
   * @param {string} channel
   */
  #open(user, channel) {
    const sockets = this.#sockets.get(user) ?? new Map();
    [...sockets.values()].slice(0, 1 - TABS_PER_USER).forEach((oldest) => oldest.close());
    const socket = this.#link.openDirectSocket();
    this.#sockets.set(user, sockets.set(channel, socket));
    socket.onopen = () => sendToUsers([user], { kind: "opened", channel });
    socket.onmessage = ({ data }) => sendToUsers([user], { kind: "down", channel, text: data });
    socket.onclose = () => {
      sockets.delete(channel);
      sendToUsers([user], { kind: "closed", channel });
    };
  }

  #closeAll() {
    for (const sockets of this.#sockets.values()) sockets.forEach((socket) => socket.close());
  }

  #reportOwners() {
    const { connection } = this.#link;
    if (!connection.holdsLease) return;
    const owners = Object.fromEntries(people().map(({ id }) => [id, owned(id)]));
    void unlessRefused(connection.request("owners", { owners }));
  }

  /** Keys do not expire: revoke a user's when he is deleted or his role in Foundry changes. */
  async #review() {
    const { connection } = this.#link;
    if (!connection.holdsLease) return;
    this.#reportOwners();
    /** @type {Seat[]} */
    const seats = (await unlessRefused(connection.request("seats")))?.seats ?? [];
    for (const { id, user, role } of seats) {
      if (user && person(user)?.isGm !== (role === "gm"))
        void unlessRefused(connection.request("revoke", { seat: id }));
    }
  }
}
