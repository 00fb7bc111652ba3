/** Going back: undo, and a modifier added after the roll. */

/** @import { FightEvent, Roll, Values } from "../../client/types.js" */
/** @import { Fight } from "../fight/index.js" */
import { h } from "../dom.js";
import { eventCard } from "../event-card.js";
import { field, filled, form } from "../form.js";

const AMENDMENT = [
  field("value", "number", "panel.amend.value", { required: true, minimum: -999, maximum: 999 }),
  field("reason", "text", "panel.amend.reason"),
];

/**
 * Show what would go, and then undo it.
 * @param {Fight} fight
 * @param {number} [from] A journal entry. By default, the last that holds an event.
 */
export async function undo(fight, from) {
  const { t, texts, dialog } = fight.context;
  /** @type {{ entry: number, events: FightEvent[], more: number, answers: number } | undefined} */
  const preview = await fight.request("undo_preview", { entry: from });
  if (!preview) return;
  const { entry } = preview;
  const told = preview.events.filter((event) => event.kind !== "round");
  const choice = (/** @type {string} */ dice) => ({
    label: t(`panel.undo.${dice}`),
    run: () => fight.requestOrThrow("undo", { entry, dice }),
  });
  await dialog({
    title: t("panel.undo.title"),
    body: () => [
      h("p", null, t("panel.undo.preview", { events: told.length + preview.more, answers: preview.answers })),
      h(
        "div.preview",
        { tabindex: 0 },
        told.map((event) => eventCard(event, texts, { ruleset: fight.ruleset })),
      ),
    ],
    actions: [choice("keep"), { ...choice("anew"), kind: "danger" }],
  });
}

/**
 * @param {Fight} fight
 * @param {Roll} roll
 */
export function amendRoll(fight, roll) {
  const { t, dialog } = fight.context;
  /** @type {Values} */
  const values = {};
  return dialog({
    title: t("panel.amend.roll", { name: roll.name }),
    body: () => [h("p.hint", null, t("panel.amend.hint")), form(AMENDMENT, values, fight.formOptions)],
    actions: [
      {
        label: t("panel.apply"),
        run: () => fight.requestOrThrow("amend", { roll: roll.id, ...filled(AMENDMENT, values) }),
      },
    ],
  });
}
