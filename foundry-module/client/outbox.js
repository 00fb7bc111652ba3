/** @import { Values } from "./types.js" */
import { Refusal } from "./refusal.js";

/**
 * @typedef {object} RequestOptions
 * @property {string} [id] From `newId`, if the request must be named later.
 * @property {(done: number, total: number) => void} [onProgress]
 * @property {(text: string) => void} [onChunk] Each piece, once all are in: a retry never doubles one.
 */

/**
 * @typedef {RequestOptions & {
 *   frame: Values, chunks: string[], resend: boolean,
 *   resolve: (result: any) => void, reject: (refusal: Refusal) => void,
 * }} Pending
 */

/** A random id for a request. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Values} one
 * @param {Values} other
 */
function answerSameQuestion(one, other) {
  const keys = ["type", "encounter", "prompt", "fighter"];
  return one.type === "answer" && keys.every((key) => one[key] === other[key]);
}

/** The requests that have had no answer yet, in the order in which they were made. */
export class Outbox {
  /** @type {Map<string, Pending>} */
  #pending = new Map();

  /**
   * @param {Values} body
   * @param {RequestOptions} options
   * @param {boolean} resend Whether to send it again on the next socket.
   * @returns {{ frame: Values, answer: Promise<any> }}
   */
  add(body, options, resend) {
    const frame = { ...body, id: options.id ?? newId() };
    const answer = new Promise((resolve, reject) => {
      this.#pending.set(frame.id, { ...options, frame, chunks: [], resend, resolve, reject });
    });
    return { frame, answer };
  }

  /** What to send on a new socket. An answer that a later one replaces is not sent, and shares its fate. */
  unanswered() {
    const pending = [...this.#pending.values()];
    for (const earlier of pending) {
      const last = pending.findLast(({ frame }) => answerSameQuestion(frame, earlier.frame));
      if (!last || last === earlier) continue;
      const { resolve, reject } = last;
      last.resolve = (result) => [resolve, earlier.resolve].forEach((settle) => settle(result));
      last.reject = (refusal) => [reject, earlier.reject].forEach((settle) => settle(refusal));
      this.#pending.delete(earlier.frame.id);
    }
    return Array.from(this.#pending.values(), ({ frame }) => frame);
  }

  /** @param {any} frame One that bears a request's id. */
  receive(frame) {
    const pending = this.#pending.get(frame.id);
    if (!pending) return;
    if (frame.type === "progress") pending.onProgress?.(frame.done, frame.total);
    if (frame.type === "chunk") pending.chunks.push(frame.text);
    if (frame.type !== "receipt" && frame.type !== "refusal") return;
    this.#pending.delete(frame.id);
    if (frame.type === "refusal") return pending.reject(new Refusal(frame));
    for (const text of pending.chunks) pending.onChunk?.(text);
    pending.resolve(frame.result);
  }

  socketLost() {
    for (const [id, pending] of this.#pending) {
      pending.chunks = [];
      if (!pending.resend) this.#pending.delete(id);
    }
  }

  /** @param {Refusal} refusal */
  refuseAll(refusal) {
    for (const { reject } of this.#pending.values()) reject(refusal);
    this.#pending.clear();
  }
}
