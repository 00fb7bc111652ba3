/** The fields of what is the same in every game: how a fighter is run, and how the table is. */

/** @import { Field, Pilot } from "../../client/types.js" */
import { choicesOf, field } from "../form.js";

/** @param {string} key */
const hint = (key) => ({ hint: { key: `${key}.hint` } });

export const VISIBILITY = [
  field("visibility", "choice", "panel.visibility", {
    default: "open",
    choices: choicesOf("panel.visibility", ["open", "veiled", "hidden"]),
    ...hint("panel.visibility"),
  }),
  field("alias", "text", "panel.alias"),
  field("health_hidden", "flag", "panel.health_hidden"),
];

export const GENDER = field("gender", "choice", "panel.gender", {
  choices: choicesOf("core.gender", ["feminine", "masculine"]),
  ...hint("panel.gender"),
});

export const HERO = field("hero", "flag", "panel.hero");

export const SETTINGS = [
  field("timer", "number", "panel.settings.timer", {
    minimum: 1,
    maximum: 3600,
    ...hint("panel.settings.timer"),
  }),
  field("pace", "decimal", "panel.settings.pace", {
    minimum: 0,
    maximum: 60,
    ...hint("panel.settings.pace"),
  }),
  field("round_limit", "number", "panel.settings.round_limit", { minimum: 1, maximum: 100_000 }),
  field("consult", "flag", "panel.settings.consult"),
  field("guard_heroes", "flag", "panel.settings.guard_heroes"),
  field("players_see_odds", "flag", "panel.settings.players_see_odds"),
];

/**
 * Who answers for a fighter, and who rolls his dice.
 * @param {Pilot[]} pilots
 * @param {string} [chosen] The pilot whose hint is shown.
 * @returns {Field[]}
 */
export function controlFields(pilots, chosen) {
  return [
    field("control", "choice", "panel.control", {
      choices: choicesOf("panel.control", ["manual", "suggest", "auto"]),
    }),
    field("pilot", "choice", "panel.pilot", {
      choices: pilots.map(({ id, label }) => ({ value: id, label })),
      hint: pilots.find(({ id }) => id === chosen)?.hint,
    }),
    field("by_hand", "flag", "panel.by_hand"),
  ];
}

/** @param {string[]} known Offered as the user types. */
export function sideField(known) {
  return field("side", "text", "panel.side", { required: true, choices: known.map((value) => ({ value })) });
}
