/** @import { Field } from "../../client/types.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Fight } from "./index.js" */
import { h } from "../dom.js";
import { grouped } from "../form.js";
import { cardName, cardRow, playingCard } from "../playing-card.js";
import { setsWith } from "./declaration.js";

/**
 * The hand of the fighter who is choosing. Playable cards are lit, and the others say why not.
 * @param {Fight} fight
 * @param {Chooser} chooser
 */
export function playableHand({ context, view, ruleset }, chooser) {
  const cards = view.hands[chooser.fighter ?? ""];
  if (!cards) return null;
  const { texts, t } = context;
  const { cardFields: fields, draft } = chooser;
  const fits = (/** @type {string[]} */ together) =>
    fields.some((field) => setsWith(field, together).length > 0);
  const whyNot = (/** @type {string} */ card) => texts.render(barredBecause(fields, card));

  const buttons = cards.map((card) => {
    const playable = fits([card]);
    const raised = draft.cards.includes(card);
    const props = {
      key: card,
      type: "button",
      class: { lit: playable && fits([...draft.cards, card]), raised },
      "data-card": card,
      "aria-pressed": raised,
      "aria-disabled": !playable,
      "aria-description": playable ? null : whyNot(card),
      onclick: (/** @type {MouseEvent} */ event) => playable && event.detail < 2 && chooser.pickCard(card),
    };
    return h("button.held-card", props, playingCard(card, ruleset, texts));
  });
  const barred = fields.length > 0 ? cards.filter((card) => !fits([card])) : [];
  return h(
    "div.hand",
    { role: "group", "aria-label": t("panel.hand") },
    h("div.card-row", null, buttons),
    grouped(barred, whyNot, texts).map(([reason, those]) =>
      h(
        "p.hint",
        null,
        t("panel.hand.barred", { cards: those.map((card) => cardName(card, ruleset, texts)), reason }),
      ),
    ),
  );
}

/**
 * The other hands that this seat may see.
 * @param {Fight} fight
 * @param {string | null} choosing
 */
export function idleHands({ context, view, ruleset }, choosing) {
  const holders = view.order.filter((id) => id !== choosing && view.hands[id]);
  return holders.map((id) =>
    h(
      "section.hand.sheet",
      { key: id },
      h("h3", null, context.t("panel.hand.of", { name: view.fighters[id].name })),
      cardRow(view.hands[id], ruleset, context.texts),
    ),
  );
}

/**
 * @param {Field[]} fields
 * @param {string} card
 */
function barredBecause(fields, card) {
  const choice = fields
    .flatMap((field) => field.choices ?? [])
    .find(({ value, barred }) => value === card && barred);
  return choice?.barred ?? fields[0]?.hint ?? { key: "panel.hand.not_now" };
}
