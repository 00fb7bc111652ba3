/** @import { Connection } from "../../client/connection.js" */
/** @import { Interlude, Results, Sheet } from "../../client/types.js" */

/** @type {WeakMap<Connection, SheetFeed>} */
const FEEDS = new WeakMap();

/** The sheets that one connection may read, kept up to date for all the views that show them. */
export class SheetFeed {
  /** Null until the server has answered. @type {Sheet[] | null} */
  sheets = null;
  /** @type {Interlude[]} */
  interludes = [];
  #connection;
  /** By each view's `refresh`: the character that it is about, if only one. @type {Map<() => void, string | undefined>} */
  #readers = new Map();
  /** Results by request, null while awaited. @type {Map<string, any>} */
  #fetched = new Map();

  /** @param {Connection} connection */
  static of(connection) {
    const feed = FEEDS.get(connection) ?? new SheetFeed(connection);
    FEEDS.set(connection, feed);
    return feed;
  }

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.on("sheets", (listing) => this.#take(listing));
    connection.on("welcome", () => this.#load());
  }

  /**
   * @param {() => void} refresh Called at each change, until `leave`.
   * @param {string} [character]
   */
  join(refresh, character) {
    this.#readers.set(refresh, character);
    // House rules may have changed since.
    for (const key of this.#fetched.keys()) if (key.startsWith("sheet_game")) this.#fetched.delete(key);
    void this.#load();
  }

  /** @param {() => void} refresh */
  leave(refresh) {
    this.#readers.delete(refresh);
  }

  /**
   * @param {string} ruleset
   * @returns {Results["sheet_game"] | null} Null until it has come.
   */
  game(ruleset) {
    return this.#fetch("sheet_game", { ruleset });
  }

  /**
   * It comes by the socket, which is all that a tabletop's player may have to the server.
   * @param {Sheet} sheet
   * @returns {string | null}
   */
  portraitUrl({ character, portrait }) {
    return (portrait && this.#fetch("portrait", { character }, portrait)?.url) || null;
  }

  /**
   * @param {string} type
   * @param {Record<string, any>} body
   * @param {string} [version]
   */
  #fetch(type, body, version = JSON.stringify(body)) {
    const key = `${type} ${version}`;
    if (!this.#fetched.has(key)) {
      this.#fetched.set(key, null);
      const keep = (/** @type {unknown} */ result) => {
        this.#fetched.set(key, result);
        this.#tell();
      };
      // What is refused is left out of the page.
      this.#connection.request(type, body).then(keep, () => {});
    }
    return this.#fetched.get(key);
  }

  async #load() {
    if (this.#readers.size === 0) return;
    const characters = [...this.#readers.values()].filter(Boolean);
    const listing = await this.#connection.request("sheets", { characters, follow: true }).catch(() => null);
    this.#take(listing ?? { sheets: this.sheets ?? [], interludes: this.interludes });
  }

  /** @param {Results["sheets"]} listing */
  #take({ sheets, interludes }) {
    this.sheets = sheets;
    this.interludes = interludes;
    this.#tell();
  }

  #tell() {
    for (const refresh of this.#readers.keys()) refresh();
  }
}
