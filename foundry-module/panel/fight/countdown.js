/** @import { Watch } from "../../client/watch.js" */

/** A difference between the clocks that is too large to be the network's doing. */
const SKEW_SECONDS = 2;

/** The seconds left on a fight's timer, even where the user's clock is wrong. */
export class Countdown {
  #watch;
  #tick;
  #skew = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #unsubscribe;

  /**
   * @param {Watch} watch
   * @param {() => void} tick Called when the figure changes.
   */
  constructor(watch, tick) {
    this.#watch = watch;
    this.#tick = tick;
    this.#unsubscribe = watch.on("change", ({ before, snapshot }) => {
      const { deadline, settings } = watch.view;
      if (snapshot || !deadline || !settings?.timer || deadline === before.deadline) return;
      const skew = deadline - settings.timer - Date.now() / 1000;
      this.#skew = Math.abs(skew) > SKEW_SECONDS ? skew : 0;
    });
  }

  secondsLeft() {
    const { deadline, settings } = this.#watch.view;
    clearTimeout(this.#timer);
    if (!deadline) return null;
    const left = Math.max(0, deadline - this.#skew - Date.now() / 1000);
    if (left > 0) this.#timer = setTimeout(this.#tick, (left % 1) * 1000 + 10);
    return Math.min(Math.ceil(left), settings?.timer ?? Infinity);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#unsubscribe();
  }
}
