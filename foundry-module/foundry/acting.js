/** From a click on an option, or a macro's call, to an answer. It knows no rule: menus say what is legal. */
/** @import { Field, Option, Values } from "../client/types.js" */
/** @import { Found } from "./fights.js" */
import { fieldsOf, isFinal, openChoices } from "../panel/fight/declaration.js";
import { target } from "./adapter/tokens.js";
import { fightersWithTokens } from "./fights.js";

/**
 * The parameters that one click can fill, and whether the option still needs a target or the panel.
 * @param {Found} found
 * @param {Option} option
 * @param {[number, number]} [to] His destination, which only an option that lets him move takes.
 * @returns {{ params: Values, unaimed?: Field, needsPanel: boolean }} `unaimed` asks whom he acts on.
 */
export function prepare({ watch, id }, option, to) {
  const fields = fieldsOf(watch.view.menus[id], option);
  const aim = fields.find(({ kind }) => kind === "fighter");
  const needsPanel =
    isFinal(watch.view, watch.view.menus[id], option) ||
    fields.some(
      (field) => field !== aim && (field.kind === "cards" || (field.required && field.default == null)),
    );
  const cell = fields.find(({ kind }) => kind === "cell");
  const going = cell && to ? { [cell.id]: to } : {};
  if (!aim) return { params: going, needsPanel };
  const legal = openChoices(aim);
  const targeted = fightersWithTokens(watch).find(({ token }) => token === target())?.id;
  // A target that this option cannot take is never swapped for another in silence.
  const chosen = targeted ?? aim.default ?? (legal.length === 1 ? legal[0] : undefined);
  if (legal.includes(chosen)) return { params: { ...going, [aim.id]: chosen }, needsPanel };
  return {
    params: going,
    unaimed: aim.required || (targeted && !(cell && to)) ? aim : undefined,
    needsPanel,
  };
}
