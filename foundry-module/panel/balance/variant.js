/** The set-up with which a fight is compared: the same, with other numbers or other orders. */

/** @import { Orders, Values, View } from "../../client/types.js" */
/** @import { Member } from "../orders/in-draft.js" */
import { shareOut } from "../orders/offers.js";
import { freeId } from "../setup/lineup.js";

/**
 * @typedef {{ key: string, name: string, hero: boolean, members: Member[] }} Troop Those of one name and side.
 * @typedef {{ troop: Troop, count?: number, orders?: Orders }} Edit
 */

/**
 * @param {Member[]} members
 * @returns {Troop[]}
 */
export function troopsOf(members) {
  /** @type {Map<string, Troop>} */
  const troops = new Map();
  for (const member of members) {
    const name = member.name.replace(/[ -]\d+$| \(\d+\)$/, "");
    const key = JSON.stringify([name, member.side]);
    const troop = troops.get(key) ?? { key, name, hero: Boolean(member.hero), members: [] };
    troop.members.push(member);
    troops.set(key, troop);
  }
  return [...troops.values()];
}

/**
 * @param {Values} draft
 * @param {Edit[]} edits
 * @returns {Values} The `versus` of a request.
 */
export function variedDraft(draft, edits) {
  /** @type {Values[]} */
  let fighters = draft.fighters;
  for (const { troop, count = troop.members.length, orders } of edits) {
    const { members } = troop;
    const kept = members.slice(0, count);
    const specs = [...new Set(members.map(({ spec }) => /** @type {Values} */ (spec)))];
    /** @type {Values[]} */
    const varied = specs.flatMap((spec) => {
      const own = kept.filter((member) => member.spec === spec).length;
      const cells = Array.isArray(spec.at?.[0]) ? spec.at.slice(0, own) : [spec.at];
      const at = cells.length > 1 ? cells : cells[0];
      return own > 0 ? [{ ...spec, count: own, at, ...(orders && { orders }) }] : [];
    });
    const taken = fighters.map(({ id }) => id);
    fighters = fighters.flatMap((spec) =>
      specs.includes(spec) ? varied.filter(({ id }) => id === spec.id) : [spec],
    );
    if (count > members.length)
      fighters = reinforced(fighters, varied.at(-1) ?? {}, count - members.length, taken);
  }
  return { draft: { ...draft, fighters } };
}

/**
 * The newcomers gather round the last cell of `model`, whose holder becomes one of them.
 * @param {Values[]} fighters
 * @param {Values} model
 * @param {number} more
 * @param {string[]} taken Ids.
 */
function reinforced(fighters, model, more, taken) {
  const others = fighters.filter((spec) => spec !== model);
  if (!Array.isArray(model.at?.[0]))
    return [...others, { ...model, token: undefined, count: model.count + more }];
  const cells = model.at.slice(0, -1);
  return [
    ...others,
    { ...model, count: cells.length, at: cells.length > 1 ? cells : cells[0] },
    { ...model, id: freeId(model.id, taken), count: more + 1, at: model.at.at(-1) },
  ];
}

/**
 * In a fight under way, newcomers join at the next round, beside the last of their kind.
 * @param {View} view
 * @param {Edit[]} edits
 * @returns {Values} The `versus` of a request.
 */
export function variedFight(view, edits) {
  const taken = [...view.order, ...view.arrivals.map(({ id }) => id)];
  const rulings = edits.flatMap(({ troop: { name, members }, count = members.length, orders }) => {
    const { id, side, orders: usual } = members[members.length - 1];
    const { at, gm } = view.fighters[id];
    const newcomers = {
      ...{ id: freeId(name, taken), name, side, count: count - members.length },
      ...{ sheet: view.sheets[id], pilot: gm?.pilot, at, orders: orders ?? usual },
    };
    taken.push(newcomers.id);
    const groups = orders ? shareOut(members.slice(0, count), () => orders) : [];
    return [
      ...groups.map((group) => ({ kind: "orders", ...group })),
      ...members.slice(count).map((member) => ({ kind: "remove", fighter: member.id })),
      ...(newcomers.count > 0 ? [{ kind: "join", fighters: [newcomers] }] : []),
    ];
  });
  return { rulings };
}
