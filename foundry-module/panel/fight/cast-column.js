/** The fighters' cards with their buttons, and those who are yet to come. */

/** @import { View } from "../../client/types.js" */
/** @import { SceneTools } from "../scene.js" */
/** @import { Fight } from "./index.js" */
import { h } from "../dom.js";
import { valueText } from "../form.js";
import { setControl } from "../gm/fight-dialogs.js";
import { ruleOnFighter } from "../gm/fighter-dialog.js";
import { arrivals } from "../gm/toolbar.js";
import { iconButton } from "../icons.js";
import { ordersButton, takesOrders } from "../orders/in-fight.js";
import { reserves } from "../prepared/in-fight.js";
import { sides } from "../scene.js";

/**
 * @param {Fight} fight
 * @param {View} told The view, as far as the round is told.
 * @param {string | null} current The fighter for whom the user is choosing.
 */
export function castColumn(fight, told, current) {
  const { context, view, ruleset, keep } = fight;
  /** @type {SceneTools} */
  const tools = {
    current,
    fighter: (id) => fighterButtons(fight, id),
    keep: (id, basis, build) =>
      keep(`card ${id}`, [takesOrders(view, id), view.sheets[id], view.outcome, ...basis], build),
    side: (side, members) =>
      fight.canRule && [
        ordersButton(fight, side, (each) => each.side === side),
        iconButton("auto", context.t("panel.control.side", { side }), () => setControl(fight, side, members)),
      ],
  };
  return keep("cast", [told, ruleset, current], () =>
    h("div.cast-column", null, sides(told, ruleset, context.texts, tools), arrivals(fight), reserves(fight)),
  );
}

/**
 * @param {Fight} fight
 * @param {string} id
 */
function fighterButtons(fight, id) {
  const { context, view, ruleset } = fight;
  const { name } = view.fighters[id];
  const sheet = view.sheets[id];
  const body = () => {
    const scores = ruleset.sheet.filter((field) => sheet[field.id] != null && String(sheet[field.id]) !== "");
    const rows = scores.map((field) =>
      h(
        "div",
        null,
        h("dt", null, context.say(field.label)),
        h("dd", null, valueText(field, sheet[field.id], fight.formOptions)),
      ),
    );
    return h("dl.scores", null, rows);
  };
  return [
    sheet &&
      iconButton("scroll", context.t("panel.fighter.sheet", { name }), () =>
        context.dialog({ title: name, body }),
      ),
    ordersButton(fight, name, (each) => each.id === id),
    fight.canRule &&
      iconButton("quill", context.t("panel.rule.on", { name }), () => ruleOnFighter(fight, id)),
  ];
}
