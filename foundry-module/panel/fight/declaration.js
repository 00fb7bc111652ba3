/** From a menu and what the user has picked so far, to an answer. It reads the menu and knows no rule. */

/** @import { Field, Menu, Option, Values, View } from "../../client/types.js" */

/** Stands for the GM wherever a fighter's id is asked for. */
export const GM = "@gm";

/**
 * @param {Menu} menu
 * @param {Option} option
 */
export function fieldsOf(menu, option) {
  return (option.fields ?? []).map((index) => menu.fields[index]);
}

/** @param {Field} field */
export function openChoices(field) {
  return (field.choices ?? []).filter((choice) => !choice.barred).map((choice) => choice.value);
}

/** @param {Field} field */
export function picksOne(field) {
  return field.kind === "fighter" || field.kind === "choice";
}

/**
 * Whether an option takes a destination.
 * @param {Menu} menu
 * @param {Option} option
 */
export function takesCell(menu, option) {
  return fieldsOf(menu, option).some((field) => field.kind === "cell");
}

/**
 * Whether an option takes its fighter out of the fight, when he had the choice. It is then asked twice.
 * @param {View} view
 * @param {Menu} menu
 * @param {Option} option
 */
export function isFinal(view, menu, { id }) {
  return ["yield", "flee"].includes(view.actions[id]?.intent ?? "") && id !== menu.default?.action;
}

/**
 * The playable sets that hold all these cards.
 * @param {Field} field
 * @param {string[]} cards
 */
export function setsWith(field, cards) {
  return (field.sets ?? []).filter((set) => cards.every((card) => set.includes(card)));
}

/**
 * Split fields into those that can be filled without asking, and those that the user must fill.
 * @param {Field[]} fields
 * @param {{ cards: string[], target: string | null, destination?: [number, number] | null }} picked
 *   The cards raised, the fighter targeted, and the cell picked.
 * @returns {{ params: Values, open: Field[] }}
 */
export function settle(fields, picked) {
  const target = fields.find((field) => field.kind === "fighter");
  /** @type {Values} */
  const params = {};
  const goes = picked.destination && fields.some((field) => field.kind === "cell");
  const open = fields.filter((field) => {
    if (field.kind === "cell") {
      if (picked.destination) params[field.id] = picked.destination;
      return field.required && !picked.destination;
    }
    // An option that needs no target has all that it needs in a destination.
    if (goes && field === target && !field.required && field.default == null) return false;
    const value = obvious(field, field === target ? picked : { ...picked, target: null });
    if (value !== undefined) params[field.id] = value;
    return value === undefined;
  });
  return { params, open };
}

/**
 * @param {Field} field
 * @param {{ cards: string[], target: string | null }} picked
 */
function obvious(field, { cards, target }) {
  if (field.kind === "cards") {
    const sets = setsWith(field, cards);
    if (cards.length === 0) return field.sets?.length === 1 ? sets[0] : undefined;
    return sets.find((set) => set.length === cards.length);
  }
  if (!picksOne(field)) return undefined;
  const choices = openChoices(field);
  if (target && choices.includes(target)) return target;
  return choices.length === 1 && (field.required || field.default != null) ? choices[0] : undefined;
}

/**
 * What the open fields show at first, so that confirming is always one click.
 * @param {Field[]} open
 * @param {Values} usual The parameters of an earlier answer, or of the menu's default.
 * @returns {Values}
 */
export function firstGuess(open, usual) {
  const guesses = open.filter(picksOne).map((field) => {
    const choices = openChoices(field);
    const fallback = field.default ?? (field.required ? choices[0] : null);
    return [
      field.id,
      field.kind === "fighter" && choices.includes(usual[field.id]) ? usual[field.id] : fallback,
    ];
  });
  return Object.fromEntries(guesses);
}

/**
 * The fields through which these options take cards.
 * @param {Menu} menu
 * @param {Option[]} options
 */
export function cardFields(menu, options) {
  return options.flatMap((option) => fieldsOf(menu, option)).filter((field) => field.kind === "cards");
}

/**
 * The cards raised after a click on one. It joins the others if a playable set holds them all.
 * @param {Field[]} fields
 * @param {string[]} raised
 * @param {string} card
 */
export function toggleCard(fields, raised, card) {
  if (raised.includes(card)) return raised.filter((other) => other !== card);
  const together = [...raised, card];
  return fields.some((field) => setsWith(field, together).length > 0) ? together : [card];
}
