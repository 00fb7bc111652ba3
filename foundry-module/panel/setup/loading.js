/** From an encounter as the server keeps it, back to the rows of a line-up. */

/** @import { Values } from "../../client/types.js" */
/** @import { Row, Wave } from "./lineup.js" */
import { finalIds, withIds } from "../orders/row-ids.js";

/**
 * Keys that the form has no field for stay in a row's `values`, and are sent back as they came.
 * @param {Values} encounter
 * @returns {{ rows: Row[], waves: Wave[] }}
 */
export function lineupOf({ ruleset, fighters, waves: listed = [] }) {
  /** @type {Wave[]} */
  const waves = listed.map((/** @type {Values} */ wave, /** @type {number} */ key) => ({ ...wave, key }));
  /** @type {Row[]} */
  const rows = fighters.map((/** @type {Values} */ spec, /** @type {number} */ key) => {
    const { id, name = id, sheet = {}, sheets, token, character, at, wave, ...values } = spec;
    const { count = 1, pilot, visibility = "open" } = values;
    const unsaid = {
      hero: count === 1 && !pilot && visibility === "open",
      control: pilot ? "auto" : "manual",
    };
    return {
      key,
      id,
      at,
      character,
      values: { ...unsaid, ...values, name },
      sheets: { ...sheets, [ruleset]: sheet },
      token: token && { id, name, token, character },
      wave: waves.find((each) => each.name === wave)?.key,
    };
  });
  const ids = finalIds(rows.map((row) => ({ row, id: String(row.id), values: row.values })));
  const inRows = new Map([...ids].map(([inRow, id]) => [id, inRow]));
  for (const { values } of rows) values.orders = withIds(values.orders, inRows);
  return { rows, waves };
}
