/** @import { Context } from "../host.js" */
import { ifAllowed } from "../storage.js";

const DELAY_MS = 400;

/** Keeps a half-filled form in the GM's browser, so that a reload loses nothing. Each campaign has its own. */
export class DraftMemory {
  #key;
  #read;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** What this tab last had. A tab that has changed nothing must not overwrite another's draft. */
  #known;

  /**
   * @param {Context} context
   * @param {string} name
   * @param {() => object | null} read The form as it is now, or null if there is nothing to keep.
   */
  constructor({ connection: { welcome } }, name, read) {
    this.#key = `estoc draft ${welcome?.server.id} ${welcome?.campaign.id} ${name}`;
    this.#read = read;
    this.#known = ifAllowed(() => localStorage.getItem(this.#key));
    addEventListener("pagehide", this.#write);
  }

  /** @returns {any} */
  recall() {
    return ifAllowed(() => JSON.parse(this.#known ?? "null"));
  }

  /** The form may have changed. A map can be large, so it is not written at each key. */
  touch() {
    this.#timer ??= setTimeout(this.#write, DELAY_MS);
  }

  close() {
    this.#write();
    removeEventListener("pagehide", this.#write);
  }

  #write = () => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const form = this.#read();
    const text = form && JSON.stringify(form);
    if (text === this.#known) return;
    this.#known = text;
    ifAllowed(() => (text ? localStorage.setItem(this.#key, text) : localStorage.removeItem(this.#key)));
  };
}
