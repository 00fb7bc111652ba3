/** This tab's connection to the paired server: direct if possible, else tunnelled through a GM's tab. */
/** @import { Credential, Socket } from "../../client/connection.js" */
/** @import { Refusal } from "../../client/refusal.js" */
/** @import { Ticket } from "./tunnel.js" */
import { Connection } from "../../client/connection.js";
import { Emitter } from "../../client/emitter.js";
import { language } from "../adapter/interface.js";
import { keyring, setting, settingChanges, store, worldId } from "../adapter/settings.js";
import { gmsOnline, me } from "../adapter/users.js";
import { askOnce, socketUrl } from "./address.js";
import { NoWriter, askForTicket, listenToTheWriter, openTunnel } from "./tunnel.js";

const PROOF_TIMEOUT = 2500;
const AFTER_A_REFUSED_TICKET = 5000;

/**
 * @typedef {"unpaired" | "connecting" | "direct" | "tunnel" | "noGm" | "noServer" | "keyless" | "version"
 *   | "copied"} State
 *   `keyless` is a GM's browser that has no key, with no other GM to give it a ticket. `copied` is a world that has
 *   another's pairing in its settings, and so keeps away from the server.
 */

/**
 * @typedef {object} Pairing With none of these, the server was not reached.
 * @property {boolean} [paired]
 * @property {Refusal} [refusal]
 * @property {{ campaign: string, accept: () => Promise<void> }} [shared] The code is for the campaign of the world
 *   that this one is a copy of. Nothing is stored until the GM accepts.
 */

/** @extends {Emitter<{ change: State }>} */
export class ServerLink extends Emitter {
  /** @type {State} */
  state = "connecting";
  connection = new Connection({
    credential: () => this.#chooseRoute(),
    openSocket: () => this.#openSocket(),
    language: language(),
  });

  /** The GM through whom the present attempt tunnels. @type {string | null} */
  #through = null;
  #ticketUnspent = false;
  #keyUnanswered = false;
  #attempt = 0;

  get address() {
    return setting("server").address ?? "";
  }

  /** The id of the world that this one is a copy of, until it is paired in its own right. */
  get original() {
    const { world } = setting("server");
    return world === worldId() ? undefined : world;
  }

  /** @returns {WebSocket} */
  openDirectSocket = () => new WebSocket(`${socketUrl(this.address) ?? ""}${this.connection.query}`);

  start() {
    listenToTheWriter();
    this.connection.on("status", () => this.#follow());
    this.connection.on("welcome", ({ key }) => {
      this.#ticketUnspent = false;
      if (this.#through) return;
      this.#keyUnanswered = false;
      if (key) void keyring.set(this.address, key);
    });
    this.connection.on("lease", (held) => {
      // The first release did not note which world it paired.
      const server = setting("server");
      if (held && !server.world) void store("server", { ...server, world: worldId() });
    });
    settingChanges.on("server", () => this.restart());
    settingChanges.on("writer", () => {
      if (this.#through || !this.connection.online) this.#connect();
    });
    this.restart();
  }

  restart() {
    this.#keyUnanswered = false;
    this.#setState(this.original ? "copied" : this.address ? "connecting" : "unpaired");
    this.#connect();
  }

  /**
   * Trade a pairing code for a key, and make that server the world's.
   * @param {string} address
   * @param {string} code
   * @returns {Promise<Pairing>}
   */
  async pair(address, code) {
    const once = new Connection({
      credential: () => ({ code, name: me().name }),
      openSocket: () => new WebSocket(socketUrl(address) ?? "ws:"),
      language: language(),
    });
    const { refusal } = await new Promise((resolve) => {
      once.on("status", (status) => status.state !== "connecting" && resolve(status));
      once.start();
    });
    const { welcome } = once;
    once.stop();
    if (!welcome?.key) return { refusal };
    const { key, server, campaign, encounters } = welcome;
    const known = setting("server");
    const isSame = known.id === server.id && known.campaign === campaign.id;
    const accept = async () => {
      await keyring.set(address, key);
      // Keep the events from before the pairing out of this world's chat.
      if (!isSame)
        await store("cursors", Object.fromEntries(encounters.map(({ id }) => [id, { seq: null }])));
      await store("server", { address, id: server.id, campaign: campaign.id, world: worldId() });
      if (!this.connection.online) this.restart();
    };
    if (isSame && this.original) return { shared: { campaign: campaign.name, accept } };
    await accept();
    return { paired: true };
  }

  #connect() {
    if (this.address && !this.original) this.connection.start();
  }

  /** @returns {Promise<Credential>} */
  async #chooseRoute() {
    const attempt = ++this.#attempt;
    const key = keyring.get(this.address);
    const ticket = await this.#ticketIfNeeded(key);
    const direct = !ticket || (await this.#isProven(ticket));
    if (attempt !== this.#attempt) throw new Error("A later attempt has begun.");
    this.#through = direct ? null : ticket.gm;
    this.#ticketUnspent = Boolean(ticket);
    this.#keyUnanswered ||= !ticket;
    // The lease's holder relays the tunnels, so it must reach the server directly.
    this.connection.wantLease(direct && me().isGm);
    if (!ticket) return { key };
    const { gm, ...withProof } = ticket;
    return direct ? withProof : { ticket: ticket.ticket };
  }

  /**
   * A key is tried first. Once it has gone unanswered, a tunnel may do better.
   * @param {string | undefined} key
   */
  async #ticketIfNeeded(key) {
    if (!key) return askForTicket();
    const anotherGm = gmsOnline().some((id) => id !== me().id);
    return this.#keyUnanswered && anotherGm ? askForTicket().catch(() => null) : null;
  }

  /**
   * Whether this address leads to the GM's server from here too: a player's `localhost` is not the GM's.
   * @param {Ticket} ticket
   */
  async #isProven({ challenge, proof }) {
    const url = socketUrl(this.address);
    const { answer } = url ? await askOnce(url, { type: "challenge", challenge }, PROOF_TIMEOUT) : {};
    return answer?.type === "proof" && answer.proof === proof;
  }

  /** @returns {Socket} */
  #openSocket() {
    return this.#through ? openTunnel(this.#through) : this.openDirectSocket();
  }

  /** Derive `state` from the connection's. A failure stays on show during each retry, so that it doesn't flicker. */
  #follow() {
    const { state, refusal, error } = this.connection.status;
    if (state === "online") this.#setState(this.#through ? "tunnel" : "direct");
    else if (state === "connecting" && ["direct", "tunnel"].includes(this.state))
      this.#setState("connecting");
    else if (state === "waiting" && (error instanceof NoWriter || this.#through)) {
      this.#setState(me().isGm && !this.#through ? "keyless" : "noGm");
    } else if (state === "waiting") this.#setState("noServer");
    else if (refusal?.code === "version") this.#setState("version");
    else if (state === "refused") void this.#startOver();
  }

  /** The server refused the credential. Drop it, and ask a GM's tab for a ticket, which any user of the world gets. */
  async #startOver() {
    this.#setState("connecting");
    if (this.#ticketUnspent) await new Promise((resolve) => setTimeout(resolve, AFTER_A_REFUSED_TICKET));
    else await keyring.set(this.address, null);
    if (!this.connection.online) this.#connect();
  }

  /** @param {State} state */
  #setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.emit("change", state);
  }
}
