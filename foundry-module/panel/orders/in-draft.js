/** What orders need to know of an encounter that has not started. */

/** @import { Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Ground } from "./in-lineup.js" */
/** @import { Person } from "./offers.js" */
import { pickCell } from "../map/pick-cell.js";
import { nthSideClass } from "../scene.js";
import { MOST_FIGHTERS } from "../setup/lineup.js";

/** @typedef {Person & { hero?: boolean, spec?: Values }} Member `spec` describes him, in a draft. */

/**
 * @param {Context} context
 * @param {Values} draft As `start` takes it.
 * @returns {Ground}
 */
export function groundOfDraft(context, draft) {
  const { host } = context;
  const { map } = draft;
  const people = membersOf(draft);
  const onOwnMap = (/** @type {string} */ title) => {
    const scene = { map, tokens: tokensOf(people) };
    return pickCell(context, () => scene, title);
  };
  const pick = map?.scene && !host.maps ? host.cellPicker?.(map.scene) : onOwnMap;
  return { people, round: 1, mapped: Boolean(map), pickCell: pick };
}

/**
 * A draft's fighters one by one, with the ids that they will have.
 * @param {Values} draft
 * @returns {Member[]}
 */
function membersOf(draft) {
  return draft.fighters.flatMap((/** @type {Values} */ spec) => {
    const { id, name = id, side, hero, orders, count = 1 } = spec;
    return Array.from({ length: Math.min(count, MOST_FIGHTERS) }, (_, index) => ({
      ...(count > 1 ? { id: `${id}-${index + 1}`, name: `${name} ${index + 1}` } : { id, name }),
      ...{ side, hero, orders, spec },
    }));
  });
}

/** @param {Member[]} people */
function tokensOf(people) {
  const sides = [...new Set(people.map(({ side }) => side))];
  return people.flatMap(({ id, name, side, spec }) => {
    const index = people.filter((each) => each.spec === spec).findIndex((each) => each.id === id);
    const at = (Array.isArray(spec?.at?.[0]) ? spec.at : [spec?.at])[index];
    return at ? [{ id, name, at, colour: nthSideClass(sides.indexOf(side)) }] : [];
  });
}
