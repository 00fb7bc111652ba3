/** Orders in the panel: each question is a dialog of buttons, which the first click closes. */

/** @import { Context } from "../host.js" */
/** @import { Briefing, Change, Labelled } from "./offers.js" */
import { h } from "../dom.js";
import { inWords, offers } from "./offers.js";

/**
 * @param {Context} context
 * @param {string} name Of the recipients.
 * @param {Omit<Briefing, "catalogue" | "texts">} situation
 * @param {string} [note]
 * @returns {Promise<Change | null>}
 */
export async function askOrders(context, name, situation, note = "") {
  const { t, texts, games } = context;
  const { recipients, people } = situation;
  const present = new Set(recipients.map(({ orders }) => inWords(orders, people, texts)));
  const intro = `${t("panel.orders.present", { orders: [...present].join(" / ") })} ${note}`;
  const choices = offers({ ...situation, catalogue: games, texts });
  const offer = await choose(context, t("panel.orders.for", { name }), choices, intro);
  return offer && offer.complete((title, more) => choose(context, title, more));
}

/**
 * @template {Labelled} T
 * @param {Context} context
 * @param {string} title
 * @param {T[]} choices
 * @param {string} [intro]
 * @returns {Promise<T | null>}
 */
async function choose(context, title, choices, intro) {
  /** @type {T | null} */
  let chosen = null;
  const buttons = choices.map((choice) => {
    const { key, label, hint } = choice;
    const onclick = (/** @type {any} */ event) => {
      // The second half of a double click would answer a question that the GM has not read.
      if (event.detail > 1) return;
      chosen = choice;
      event.target.closest("dialog").close();
    };
    return h(
      "button.choice",
      { key, type: "button", "aria-label": label, "aria-description": hint, onclick },
      h("b", null, label),
      hint && h("small", null, hint),
    );
  });
  const body = () => [intro && h("p.hint", null, intro), h("div.orders-choices", null, buttons)];
  await context.dialog({ title, wide: true, body });
  return chosen;
}
