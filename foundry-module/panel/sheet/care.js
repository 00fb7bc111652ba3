/** The dialog in which the GM grants rest or treatment, to one hero or to several. */

/** @import { Sheet, Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Game } from "./sheet-view.js" */
import { h } from "../dom.js";
import { choicesOf, field, filled, form } from "../form.js";
import { SECRET, isUnknown } from "./rolling.js";

const KIND = field("kind", "choice", "sheet.care.kind", {
  default: "rest",
  choices: choicesOf("sheet.care.kind", ["rest", "treatment"]),
});

/**
 * @param {Context} context
 * @param {Game} game
 * @param {Sheet[]} party Those who have a sheet for that game.
 * @param {"rest" | "treatment"} kind
 */
export function giveCare({ t, texts, refresh, dialog, connection }, { ruleset }, party, kind) {
  const names = new Map(party.map(({ character, name }) => [String(character), name]));
  const choices = [...names.keys()].map((value) => ({ value }));
  const who = field("characters", "fighters", "sheet.care.who", { choices });
  const all = t("sheet.care.all");
  const lasting = new Map(
    party.flatMap(({ gauges }) => gauges.filter((each) => each.lasting)).map((each) => [each.id, each]),
  );
  const gauges = [...lasting.values()].map(({ id, label }) =>
    field(id, "text", "", {
      label: { key: "sheet.care.mends", params: { gauge: label } },
      choices: [{ value: all }],
    }),
  );
  const suffered = [...new Set(party.flatMap(({ conditions }) => conditions))]
    .filter((id) => ruleset.conditions[id]?.lasting)
    .map((value) => ({ value, label: ruleset.conditions[value].label }));
  const lifted = field("conditions", "fighters", "sheet.care.lifts", { choices: suffered });
  /** @type {Values} */
  const values = { characters: [...names.keys()], kind, secret: party.every(isUnknown) };
  /** @type {Values} */
  const amounts = {};
  const options = { texts, onChange: refresh, nameOf: (/** @type {string} */ id) => names.get(id) ?? id };
  const run = () => {
    const given = Object.entries(filled(gauges, amounts));
    if (values.characters.length === 0) throw new Error(t("sheet.care.error.nobody"));
    if (given.length === 0 && !values.conditions?.length) throw new Error(t("sheet.care.error.nothing"));
    const mends = given.map(([id, amount]) => [id, amount.trim().toLowerCase() === all ? "all" : amount]);
    return connection.request("care", { ruleset: ruleset.id, ...values, gauges: Object.fromEntries(mends) });
  };
  return dialog({
    title: t("sheet.care"),
    body: () => [
      h("p.hint", null, t("sheet.care.hint")),
      form([who, KIND], values, options),
      form(gauges, amounts, options),
      suffered.length > 0 && form([lifted], values, options),
      form([SECRET], values, options),
    ],
    actions: [{ label: t("panel.apply"), run }],
  });
}
