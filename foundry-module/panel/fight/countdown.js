/** @import { Watch } from "../../client/watch.js" */
/** @import { Context } from "../host.js" */

/** The seconds left on a fight's timer, by the server's clock. */
export class Countdown {
  #context;
  #watch;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Context} context It is refreshed when the figure changes.
   * @param {Watch} watch
   */
  constructor(context, watch) {
    this.#context = context;
    this.#watch = watch;
  }

  secondsLeft() {
    const { deadline, settings } = this.#watch.view;
    this.stop();
    if (!deadline) return null;
    const left = Math.max(0, deadline - this.#context.connection.now);
    if (left > 0) this.#timer = setTimeout(this.#context.refresh, (left % 1) * 1000 + 10);
    return Math.min(Math.ceil(left), settings?.timer ?? Infinity);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
