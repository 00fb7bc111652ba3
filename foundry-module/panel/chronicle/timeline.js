/** @import { FightEvent, View } from "../../client/types.js" */
import { applyChanges } from "../../client/watch.js";

/** @typedef {{ view: View, events: FightEvent[] }} Step */

/**
 * A fight's export in JSON Lines, folded into the scenes that one view saw. It runs no rule.
 * @param {string} text
 * @returns {{ steps: Step[], undone: Set<number> }}
 */
export function timeline(text) {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Set<number>} */
  const undone = new Set();
  let view = applyChanges({});
  for (const line of text.trim().split("\n").slice(1)) {
    // What was undone reaches players as a digest, with no record.
    const { changes = {}, events = [] } = JSON.parse(line).record ?? {};
    view = applyChanges(changes, view);
    if (events.length || changes.fighters) steps.push({ view, events });
    const [first, last] = events[0]?.undoes ?? [1, 0];
    for (let seq = first; seq <= last; seq++) undone.add(seq);
  }
  return { steps, undone };
}
