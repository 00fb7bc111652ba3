/** A scene's unit of length is free text. */
import { folded } from "./util.js";

const METRES = {
  "m meter metre": 1,
  "km kilometer kilometre": 1000,
  "ft foot feet pi pd pied": 0.3048,
  "yd yard verge": 0.9144,
  "mi mile": 1609.344,
  "pas pace step": 0.75,
  toise: 1.949,
};

/**
 * How many metres one unit makes, if it is known.
 * @param {string} unit
 */
export function metresIn(unit) {
  const name = folded(unit);
  const isOneOf = (/** @type {string} */ names) =>
    names.split(" ").some((each) => [each, `${each}s`].includes(name));
  return Object.entries(METRES).find(([names]) => isOneOf(names))?.[1];
}
