/** Until a fight starts its fighters' ids follow their names, so orders name a fighter by his row and his place in it. */

/** @import { Orders, Values } from "../../client/types.js" */
/** @import { Row } from "../setup/lineup.js" */
/** @import { Person } from "./offers.js" */

const MOST_NAMED = 200;

/**
 * A row's fighters.
 * @param {Row} row
 * @param {string} [unnamed]
 * @returns {Person[]}
 */
export function peopleOf({ key, values }, unnamed) {
  const length = Math.min(Math.max(1, Math.floor(values.count ?? 1)), MOST_NAMED);
  const { side, orders } = values;
  const name = values.name || unnamed;
  return Array.from({ length }, (_, index) => ({
    id: `#${key}.${index}`,
    name: length > 1 ? `${name} ${index + 1}` : name,
    side,
    orders,
  }));
}

/**
 * The same orders, with the fighters whom they name under other ids.
 * @template {Orders | null | undefined} Clause
 * @param {Clause} orders
 * @param {Map<string, string>} ids
 * @returns {Clause}
 */
export function withIds(orders, ids) {
  if (!orders) return orders;
  const { fighter, when, then } = /** @type {any} */ (orders);
  return {
    ...orders,
    ...(fighter && { fighter: ids.get(fighter) ?? fighter }),
    ...(when && { when: withIds(when, ids), then: withIds(then, ids) }),
  };
}

/**
 * The id that the server will give to each, by the one that his row gives him.
 * @param {{ row: Row, id: string, values: Values }[]} entries The descriptions to send. A row may have several.
 */
export function finalIds(entries) {
  /** @type {Map<string, string>} */
  const ids = new Map();
  for (const row of new Set(entries.map((each) => each.row))) {
    const own = entries
      .filter((each) => each.row === row)
      .flatMap(({ id, values }) => (values.count > 1 ? peopleOf(row).map((_, at) => `${id}-${at + 1}`) : id));
    peopleOf(row).forEach(({ id }, index) => ids.set(id, own[index]));
  }
  return ids;
}
