/** @import { Text } from "./types.js" */

/** A refused request. `text` is for people, in any language; `place` is the path to a faulty value. */
export class Refusal extends Error {
  /**
   * @param {{ code: string, text: Text, message?: string, place?: (string | number)[], versions?: number[] }} frame
   */
  constructor({ code, text, message, place = [], versions = [] }) {
    super(message ?? code);
    this.name = "Refusal";
    this.code = code;
    this.text = text;
    this.place = place;
    this.versions = versions;
  }
}

/**
 * A refusal that the client makes itself.
 * @param {"stopped" | "impostor"} code
 */
export function ownRefusal(code) {
  return new Refusal({ code, text: { key: `panel.error.${code}` } });
}
