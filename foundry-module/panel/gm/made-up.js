/** In the dialog on a fighter: the conditions that the GM has made up, and the form for one more. */

/** @import { Fighter, Values } from "../../client/types.js" */
/** @import { Fight } from "../fight/index.js" */
import { h } from "../dom.js";
import { field, filled, form } from "../form.js";

/**
 * @typedef {object} MadeUpEdits
 * @property {Values} kept By name, false for those to take away.
 * @property {Values} fresh
 */

const FRESH = [
  field("name", "text", "panel.made_up.name"),
  field("modifier", "number", "panel.made_up.modifier", { minimum: -99, maximum: 99 }),
  field("rounds", "number", "panel.made_up.rounds", {
    minimum: 1,
    maximum: 999,
    hint: { key: "panel.made_up.rounds.hint" },
  }),
];

/**
 * @param {Fight} fight
 * @param {Fighter} fighter
 * @param {MadeUpEdits} edits
 */
export function madeUpForm({ context: { t }, formOptions }, fighter, { kept, fresh }) {
  const held = (fighter.made_up ?? []).map(({ name, text }) =>
    field(name, "flag", "", { label: text, default: true }),
  );
  const started = Object.keys(filled(FRESH, fresh)).length > 0;
  const fields = FRESH.map((each) => ({ ...each, required: started && each.id === "name" }));
  return h(
    "fieldset.group",
    { key: "made up" },
    h("legend", null, t("panel.made_up")),
    form(held, kept, formOptions),
    form(fields, fresh, formOptions),
  );
}

/**
 * @param {string} fighter
 * @param {Fighter} state
 * @param {MadeUpEdits} edits
 * @returns {Values[]}
 */
export function madeUpRulings(fighter, state, { kept, fresh }) {
  const lifted = (state.made_up ?? []).filter(({ name }) => kept[name] === false);
  const changes = [
    ...lifted.map(({ name }) => ({ name, active: false })),
    ...(fresh.name ? [filled(FRESH, fresh)] : []),
  ];
  return changes.map((change) => ({ kind: "made_up", fighter, ...change }));
}
