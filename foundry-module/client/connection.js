/**
 * A client's connection to the server, which survives lost sockets.
 *
 * 1. `start()` gets a credential and a socket from the host. With a challenge, it first has the server prove who
 *    it is. Then it sends `hello`, and the server's `welcome` puts it online.
 * 2. `request()` puts a frame in the `Outbox`, where it stays until its receipt or its refusal comes.
 * 3. `watch()` gives a `Watch`, to which the snapshots and updates of one fight are passed.
 * 4. When the socket closes, or a ping goes unanswered, it opens another, waiting longer after each failure. It
 *    then resumes each watch from its last event, and sends the unanswered requests again under the same ids, so
 *    that the server carries none out twice.
 * 5. It gives up only on a refusal that trying again would not change, such as a revoked key.
 */

/** @import { EncounterSummary, Language, Stream, Values, Welcome } from "./types.js" */
/** @import { RequestOptions } from "./outbox.js" */
import { Emitter } from "./emitter.js";
import { Outbox } from "./outbox.js";
import { Refusal, ownRefusal } from "./refusal.js";
import { Watch } from "./watch.js";

export { newId } from "./outbox.js";

/** The major versions of the protocol that this client speaks. */
export const VERSIONS = [1];

/** Refusals that the same credential would meet again. */
const FINAL = new Set(["version", "unauthorized", "revoked"]);

/** In milliseconds. After `quiet`, or `answer` with a request out, a ping must be answered within `ping`. */
const TIMING = {
  firstRetry: 250,
  lastRetry: 8000,
  opening: 15_000,
  quiet: 25_000,
  answer: 4000,
  ping: 10_000,
};

/**
 * A WebSocket, or anything that sends text and calls these three handlers as one does.
 * @typedef {{
 *   send(text: string): void, close(): void,
 *   onopen: ((event: any) => void) | null,
 *   onmessage: ((event: any) => void) | null,
 *   onclose: ((event: any) => void) | null,
 * }} Socket
 */

/**
 * One of `key`, `code` and `ticket`. With `challenge`, it is shown only to a server that answers `proof`.
 * @typedef {{
 *   key?: string, code?: string, name?: string, ticket?: string, challenge?: string, proof?: string,
 * }} Credential
 */

/**
 * `waiting` tries again by itself; `refused` and `stopped` wait for `start()`.
 * @typedef {object} ConnectionStatus
 * @property {"stopped" | "connecting" | "online" | "waiting" | "refused"} state
 * @property {Refusal} [refusal] What the server said before it closed, or `impostor` for a wrong proof.
 * @property {{ code?: number, reason?: string }} [close] How the socket closed.
 * @property {unknown} [error] What `credential` or `openSocket` threw.
 */

/**
 * Requests, watches and `wantLease` carry over from one socket to the next.
 * @extends {Emitter<{
 *   status: ConnectionStatus, welcome: Welcome, encounters: EncounterSummary[], lease: boolean,
 *   sheets: import("./types.js").Sheets, accepted: Values,
 * }>}
 */
export class Connection extends Emitter {
  /** @type {ConnectionStatus} */
  status = { state: "stopped" };
  /** The last one received. @type {Welcome | null} */
  welcome = null;
  /** The open fights, the newest last. @type {EncounterSummary[]} */
  encounters = [];
  holdsLease = false;
  /** To add to a socket's address, so that a proxy can bring a campaign's sockets to one of several servers. */
  query = "";

  /** How far the server's clock is ahead of the user's, in seconds. */
  #clockOffset = 0;
  #options;
  #timing;
  /** @type {Socket | null} */
  #socket = null;
  /** @type {Credential} */
  #credential = {};
  /** @type {string | undefined} */
  #key;
  #outbox = new Outbox();
  /** @type {Map<string, Watch>} */
  #watches = new Map();
  #wantsLease = false;
  #attempt = 0;
  #failures = 0;
  #probing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {object} options
   * @param {(key: string | undefined) => Credential | Promise<Credential>} options.credential
   *   Called before each socket, with the key that the server last gave, if it still holds.
   * @param {(query: string) => Socket | Promise<Socket>} options.openSocket A socket that has yet to call `onopen`.
   * @param {Language} [options.language]
   * @param {Partial<typeof TIMING>} [options.timing]
   */
  constructor(options) {
    super();
    this.#options = options;
    this.#timing = { ...TIMING, ...options.timing };
  }

  get online() {
    return this.status.state === "online";
  }

  /** The server's time in seconds, since the user's clock may be wrong. */
  get now() {
    return Date.now() / 1000 + this.#clockOffset;
  }

  /** Connect now, dropping any socket there is. Unanswered requests are sent again. */
  start() {
    globalThis.document?.addEventListener("visibilitychange", this.#wake);
    this.#failures = 0;
    void this.#connect();
  }

  /** Disconnect, forget the key, and refuse the unanswered requests. */
  stop() {
    this.#giveUp({ state: "stopped" });
  }

  /**
   * The receipt's result, or a `Refusal`. While there is no socket, the request waits for the next.
   * @param {string} type
   * @param {Values} [body]
   * @param {RequestOptions} [options]
   * @returns {Promise<any>}
   */
  request(type, body = {}, options = {}) {
    if (this.status.state === "refused") return Promise.reject(this.status.refusal);
    const request = { type, ...body };
    return this.#enqueue(request, options, true).then((result) => {
      this.emit("accepted", request);
      return result;
    });
  }

  /**
   * Follow a fight. Those who ask for the same stream share one watch, and each releases it.
   * @param {string} encounter
   * @param {Stream} [stream]
   */
  watch(encounter, stream = "seat") {
    const name = `${stream}/${encounter}`;
    const known = this.#watches.get(name);
    if (known) return known.hold();
    const watch = new Watch(encounter, stream, {
      follow: () => this.#follow(watch),
      drop: () => {
        this.#watches.delete(name);
        this.#sendOnce({ type: "unwatch", encounter, stream });
      },
    });
    this.#watches.set(name, watch);
    this.#follow(watch);
    return watch.hold();
  }

  /**
   * Ask for the lease, which lets one client write to the tabletop, or give it up.
   * @param {boolean} want
   */
  wantLease(want) {
    this.#wantsLease = want;
    this.#sendOnce({ type: "lease", want }, ({ held }) => this.#setLease(held));
  }

  async #connect() {
    this.#dropSocket();
    const attempt = this.#attempt;
    this.#after(this.#timing.opening, () => this.#retry({}));
    this.#setStatus({ state: "connecting" });
    try {
      const credential = await this.#options.credential(this.#key);
      if (attempt !== this.#attempt) return;
      const socket = await this.#options.openSocket(this.query);
      if (attempt !== this.#attempt) return socket.close();
      this.#socket = socket;
      this.#credential = credential;
      const { challenge } = credential;
      socket.onopen = () => (challenge ? this.#send({ type: "challenge", challenge }) : this.#hello());
      socket.onmessage = ({ data }) => this.#receive(data);
      socket.onclose = (event) => this.#retry({ close: { code: event?.code, reason: event?.reason } });
    } catch (error) {
      if (attempt === this.#attempt) this.#retry({ error });
    }
  }

  #hello() {
    const { challenge, proof, ...shown } = this.#credential;
    this.#credential = {};
    this.#send({ type: "hello", versions: VERSIONS, lang: this.#options.language ?? "en", ...shown });
  }

  /** @param {string} data */
  #receive(data) {
    const frame = parse(data);
    if (this.#credential.challenge) {
      const proved = frame.type === "proof" && frame.proof === this.#credential.proof;
      return proved ? this.#hello() : this.#retry({ refusal: ownRefusal("impostor") });
    }
    if (this.online) this.#awaitSilence();

    switch (frame.type) {
      case "welcome":
        return this.#welcomed(frame);

      case "refusal":
        if (FINAL.has(frame.code)) return this.#giveUp({ state: "refused", refusal: new Refusal(frame) });
        return this.online ? this.#outbox.receive(frame) : this.#retry({ refusal: new Refusal(frame) });
      case "snapshot":
      case "update":
        return this.#watches.get(`${frame.stream}/${frame.encounter}`)?.receive(frame);
      case "encounters":
        this.encounters = frame.encounters;
        return this.emit("encounters", this.encounters);
      case "sheets":
        return this.emit("sheets", frame);
      case "lease":
        return this.#setLease(frame.held);
      default:
        return this.#outbox.receive(frame);
    }
  }

  /** @param {Welcome} welcome */
  #welcomed(welcome) {
    const unanswered = this.#outbox.unanswered();
    this.welcome = welcome;
    this.#clockOffset = welcome.time ? welcome.time - Date.now() / 1000 : 0;
    this.encounters = welcome.encounters;
    this.#key = welcome.key ?? this.#key;
    this.#failures = 0;
    this.status = { state: "online" };
    this.#awaitSilence();
    this.#watches.forEach((watch) => this.#follow(watch));
    if (this.#wantsLease) this.wantLease(true);
    for (const frame of unanswered) this.#send(frame);
    this.emit("welcome", welcome);
    this.emit("encounters", this.encounters);
    this.emit("status", this.status);
    if (welcome.affinity && !this.query) this.#rejoin(welcome.affinity);
  }

  /**
   * Connect again, once the host has had time to keep a new key.
   * @param {string} affinity
   */
  #rejoin(affinity) {
    const attempt = this.#attempt;
    this.query = `?${new URLSearchParams({ affinity })}`;
    setTimeout(() => attempt === this.#attempt && this.#connect(), this.#timing.firstRetry);
  }

  /** @param {Watch} watch */
  #follow(watch) {
    if (!this.online) return;
    const { encounter, stream, seq: since, peek } = watch;
    this.#enqueue({ type: "watch", encounter, stream, since, peek }, {}, false).catch((refusal) =>
      watch.emit("refused", refusal),
    );
  }

  /**
   * Send a request that is not repeated on the next socket, and ignore its refusal.
   * @param {Values} body
   * @param {(result: any) => void} [then]
   */
  #sendOnce(body, then) {
    if (this.online) this.#enqueue(body, {}, false).then(then, () => {});
  }

  /**
   * @param {Values} body
   * @param {RequestOptions} options
   * @param {boolean} resend
   * @returns {Promise<any>}
   */
  #enqueue(body, options, resend) {
    const { frame, answer } = this.#outbox.add(body, options, resend);
    if (this.online && !this.#probing) this.#after(this.#timing.answer, () => this.#probe());
    if (this.online) this.#send(frame);
    return answer;
  }

  /** @param {Values} frame */
  #send(frame) {
    this.#socket?.send(JSON.stringify(frame));
  }

  #awaitSilence() {
    this.#probing = false;
    this.#after(this.#timing.quiet, () => this.#probe());
  }

  /** Ping: a socket dropped by a proxy or a sleeping phone may never fire `onclose`. */
  #probe() {
    if (this.#probing) return;
    this.#probing = true;
    this.#after(this.#timing.ping, () => this.#retry({}));
    this.#sendOnce({ type: "ping" });
  }

  #wake = () => {
    if (document.hidden) return;
    if (this.online) this.#probe();
    else if (this.status.state === "waiting") this.start();
  };

  /** @param {Omit<ConnectionStatus, "state">} why */
  #retry(why) {
    this.#dropSocket();
    const { firstRetry, lastRetry } = this.#timing;
    const delay = Math.min(firstRetry * 2 ** this.#failures++, lastRetry);
    this.#after(delay * (0.5 + Math.random() / 2), () => this.#connect());
    this.#setStatus({ state: "waiting", ...why });
  }

  /** @param {ConnectionStatus} status */
  #giveUp(status) {
    globalThis.document?.removeEventListener("visibilitychange", this.#wake);
    this.#dropSocket();
    this.#key = undefined;
    this.#outbox.refuseAll(status.refusal ?? ownRefusal("stopped"));
    this.#setStatus(status);
  }

  #dropSocket() {
    const socket = this.#socket;
    this.#socket = null;
    this.#attempt += 1;
    this.status = { state: "stopped" };
    clearTimeout(this.#timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#outbox.socketLost();
    this.#setLease(false);
  }

  /**
   * There is one timer: the next retry, or this socket's timeout.
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }

  /** @param {ConnectionStatus} status */
  #setStatus(status) {
    this.status = status;
    this.emit("status", status);
  }

  /** @param {boolean} held */
  #setLease(held) {
    if (held === this.holdsLease) return;
    this.holdsLease = held;
    this.emit("lease", held);
  }
}

/**
 * What is not a frame is ignored, like a frame of an unknown type.
 * @param {string} data
 * @returns {any}
 */
function parse(data) {
  try {
    return JSON.parse(data) ?? {};
  } catch {
    return {};
  }
}
