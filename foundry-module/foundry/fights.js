/** The open fights as this user may know them, and the texts that tell them. */
/** @import { Connection } from "../client/connection.js" */
/** @import { Texts } from "../client/texts.js" */
/** @import { Fighter, Values } from "../client/types.js" */
/** @import { Change, Watch } from "../client/watch.js" */
import { Emitter } from "../client/emitter.js";
import { explain, loadTexts, offlineTexts } from "../panel/texts.js";
import { language, notify } from "./adapter/interface.js";
import { unlessRefused } from "./util.js";

/** The tabletop follows this many open fights, the newest. */
export const MOST_FIGHTS = 6;

/** @typedef {{ watch: Watch, id: string, fighter: Fighter }} Found */

/**
 * Those of a fight who have a token.
 * @param {Watch} watch
 * @returns {(Found & { token: string })[]}
 */
export function fightersWithTokens(watch) {
  return watch.view.order.flatMap((id) => {
    const fighter = watch.view.fighters[id];
    return fighter?.token ? [{ watch, id, fighter, token: fighter.token }] : [];
  });
}

/**
 * Those who wait on this user. A GM could answer for heroes and pilots too, but is not asked to.
 * @param {Watch} watch
 */
export function awaited({ view }) {
  return Object.keys(view.menus).filter((id) => {
    const { gm, hero } = view.fighters[id] ?? {};
    return !(id in view.answers) && !(gm && (hero || gm.control === "auto"));
  });
}

/** @extends {Emitter<{ change: Change & { watch: Watch }, redraw: null, texts: Texts }>} */
export class Fights extends Emitter {
  /** The newest first. @type {Watch[]} */
  watches = [];
  texts = offlineTexts(language());
  hasCatalogue = false;
  /** @type {Map<Watch, () => void>} */
  #listening = new Map();

  /** @param {Connection} connection */
  constructor(connection) {
    super();
    this.connection = connection;
    connection.on("welcome", () => unlessRefused(this.#loadTexts()));
    connection.on("encounters", (open) => this.#follow(open.slice(-MOST_FIGHTS).map(({ id }) => id)));
  }

  get underWay() {
    return this.watches.filter(({ ruleset, view }) => ruleset && !view.outcome);
  }

  /**
   * A token's fighter, in the newest fight that has him.
   * @param {string | null} token
   * @returns {Found | undefined}
   */
  find(token) {
    return this.watches.flatMap(fightersWithTokens).find((found) => found.token === token);
  }

  /** @param {unknown} error */
  explain(error) {
    return explain(error, this.texts);
  }

  /**
   * A request whose refusal is shown to the user. It then gives undefined.
   * @param {string} type
   * @param {Values} body
   * @returns {Promise<any>}
   */
  attempt(type, body) {
    return this.connection.request(type, body).catch((error) => notify(this.explain(error)));
  }

  /**
   * @param {Watch} watch
   * @param {Values} ruling
   */
  rule({ encounter }, ruling) {
    return this.attempt("ruling", { encounter, ruling });
  }

  async #loadTexts() {
    this.texts = await loadTexts(this.connection, language());
    this.hasCatalogue = true;
    this.emit("texts", this.texts);
    this.emit("redraw", null);
  }

  /** @param {string[]} encounters */
  #follow(encounters) {
    const before = this.watches;
    this.watches = encounters.map((id) => this.connection.watch(id)).reverse();
    for (const watch of this.watches.filter((each) => !this.#listening.has(each))) {
      const stop = watch.on("change", (change) => {
        this.emit("change", { ...change, watch });
        this.emit("redraw", null);
      });
      this.#listening.set(watch, stop);
    }
    for (const watch of before) {
      watch.release();
      if (this.watches.includes(watch)) continue;
      this.#listening.get(watch)?.();
      this.#listening.delete(watch);
    }
    this.emit("redraw", null);
  }
}
