/** The writing tab's end of the tunnel, and its word on who sits at the table. The letters are in link/tunnel.js. */
/** @import { Seat } from "../../client/types.js" */
/** @import { Letter, Person } from "../adapter/users.js" */
/** @import { Session } from "../link/session.js" */
import { onLeave, onLetter, onOwnershipChange, onRoleChange } from "../adapter/users.js";
import { ownedBy, people, person, post } from "../adapter/users.js";
import { debounced, unlessRefused } from "../util.js";

const TABS_PER_USER = 4;
const MOST_OWNED = 2000;

/** @param {string} user */
const owned = (user) => ownedBy(user).slice(0, MOST_OWNED);

export class Relay {
  #session;
  /** By user, then by channel: nobody can write on another's channel. @type {Map<string, Map<string, WebSocket>>} */
  #sockets = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { connection } = session;
    connection.on("lease", (held) => (held ? this.#review() : this.#closeAll()));
    onLetter((letter, sender) => connection.holdsLease && this.#serve(letter, sender));
    onLeave((user) => this.#sockets.get(user)?.forEach((socket) => socket.close()));
    onOwnershipChange(debounced(() => this.#reportOwners(), 100));
    onRoleChange(() => this.#review());
  }

  /**
   * @param {Letter} letter
   * @param {Person} sender
   */
  async #serve({ kind, channel, text }, sender) {
    if (typeof channel !== "string") return;
    const socket = this.#sockets.get(sender.id)?.get(channel);
    if (kind === "knock") {
      const ticket = await this.#ticketFor(sender);
      if (ticket) post([sender.id], { kind: "ticket", channel, ...ticket });
    } else if (kind === "open" && !socket) this.#open(sender.id, channel);
    else if (kind === "hangUp") socket?.close();
    else if (kind === "up" && socket?.readyState === WebSocket.OPEN) socket.send(String(text));
    else if (kind === "up") post([sender.id], { kind: "closed", channel });
  }

  /**
   * His role and what he owns are read here, and never taken from his letter.
   * @param {Person} user
   */
  #ticketFor({ id, name, isGm }) {
    const seat = {
      user: id,
      name: name.trim().slice(0, 120) || id,
      role: isGm ? "gm" : "player",
      owns: owned(id),
    };
    return unlessRefused(this.#session.connection.request("ticket", seat));
  }

  /**
   * @param {string} user
   * @param {string} channel
   */
  #open(user, channel) {
    const sockets = this.#sockets.get(user) ?? new Map();
    [...sockets.values()].slice(0, 1 - TABS_PER_USER).forEach((oldest) => oldest.close());
    const socket = this.#session.dial();
    this.#sockets.set(user, sockets.set(channel, socket));
    socket.onopen = () => post([user], { kind: "opened", channel });
    socket.onmessage = ({ data }) => post([user], { kind: "down", channel, text: data });
    socket.onclose = () => {
      sockets.delete(channel);
      post([user], { kind: "closed", channel });
    };
  }

  #closeAll() {
    for (const sockets of this.#sockets.values()) sockets.forEach((socket) => socket.close());
  }

  #reportOwners() {
    const { connection } = this.#session;
    if (!connection.holdsLease) return;
    const owners = Object.fromEntries(people().map(({ id }) => [id, owned(id)]));
    void unlessRefused(connection.request("owners", { owners }));
  }

  /** A key outlives an evening, and must not outlive its holder's rank in Foundry. */
  async #review() {
    const { connection } = this.#session;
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
