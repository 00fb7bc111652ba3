/** For the GM, beside a token's HUD: its pilot's suggestion, and orders for it or for its whole side. */
/** @import { Values } from "../../client/types.js" */
/** @import { Ask, Briefing, Catalogue, Change, Labelled, Offer } from "../../panel/orders/offers.js" */
/** @import { Fights, Found } from "../fights.js" */
import { h } from "../../panel/dom.js";
import { reasonOf } from "../../panel/orders/arrows.js";
import { giveOrders, situationOf, takesOrders } from "../../panel/orders/in-fight.js";
import { inWords, offers } from "../../panel/orders/offers.js";
import { closeHud, notify, word } from "../adapter/interface.js";
import { cellPicker } from "../map/marks.js";
import { hudButton } from "./hud-button.js";

export class OrdersHud {
  #fights;
  #draw;
  /** Asked for when a HUD first needs it. @type {Catalogue | undefined} */
  #catalogue;
  /** @type {{ title: string, choices: Labelled[], answer: (choice: any) => void } | null} */
  #question = null;

  /**
   * @param {Fights} fights
   * @param {() => void} draw
   */
  constructor(fights, draw) {
    this.#fights = fights;
    this.#draw = draw;
  }

  /** Give up the order that is half given. */
  forget() {
    this.#question?.answer(null);
  }

  /** @param {Found} found */
  render(found) {
    const { watch, id, fighter } = found;
    const { view } = watch;
    if (!fighter.gm || fighter.status !== "active" || view.outcome || !takesOrders(view, id)) return null;
    if (!this.#catalogue) void this.#load();
    const { texts } = this.#fights;
    const orders = inWords(fighter.gm.orders, situationOf(view).people, texts);
    const reason = reasonOf(view, id, texts.render);
    return h(
      "section.estoc-hud-orders",
      { "aria-label": texts.t("panel.orders.for", { name: fighter.name }) },
      h("p.estoc-hud-heading", null, texts.t("panel.orders.are", { orders })),
      reason && h("p", null, h("i", null, reason)),
      this.#question ? this.#asking(this.#question) : this.#offers(found),
    );
  }

  async #load() {
    this.#catalogue = {};
    this.#catalogue = await this.#fights.attempt("rulesets", {});
    if (this.#catalogue) this.#draw();
  }

  /** @param {Found} found */
  #offers(found) {
    const { watch, id, fighter } = found;
    const { view } = watch;
    const { texts } = this.#fights;
    const situation = situationOf(view);
    const side = situation.people.filter((each) => each.side === fighter.side && takesOrders(view, each.id));
    const pickCell = cellPicker(view.map?.scene);
    const known = {
      ...situation,
      texts,
      catalogue: this.#catalogue ?? {},
      pickCell: pickCell && (() => (closeHud(), pickCell())),
    };
    const forHim = { ...known, recipients: side.filter((each) => each.id === id) };
    const forAll = { ...known, recipients: side };
    const alone = side.length === 1;
    return offers(forHim).map((offer) => {
      const { key, label, hint } = offer;
      const give = () => this.#give(found, forHim, offer, fighter.name);
      const shared = () => offers(forAll).find((each) => each.key === key) ?? offer;
      const toAll = word("hud.orderToSide", { order: label, side: fighter.side });
      return h(
        "div.estoc-hud-order",
        { key },
        hudButton(label, give, { title: hint, "aria-label": word("hud.order", { order: label }) }),
        !alone &&
          hudButton(word("hud.side"), () => this.#give(found, forAll, shared(), fighter.side), {
            title: toAll,
            "aria-label": toAll,
          }),
      );
    });
  }

  /** @param {{ title: string, choices: Labelled[], answer: (choice: any) => void }} question */
  #asking({ title, choices, answer }) {
    const buttons = choices.map((choice) =>
      hudButton(choice.label, () => answer(choice), { key: choice.key, title: choice.hint }),
    );
    return [
      h("p", null, title),
      h("div.estoc-hud-options", null, buttons),
      hudButton(word("hud.back"), () => answer(null), { class: "estoc-hud-more" }),
    ];
  }

  /** @type {Ask} */
  #ask = (title, choices) =>
    new Promise((resolve) => {
      const answer = (/** @type {any} */ choice) => {
        this.#question = null;
        resolve(choice);
        this.#draw();
      };
      this.#question = { title, choices, answer };
      this.#draw();
    });

  /**
   * @param {Found} found
   * @param {Briefing} briefing
   * @param {Offer<Change>} offer
   * @param {string} name Of the recipients.
   */
  async #give({ watch }, { recipients, people, texts }, offer, name) {
    const change = await offer.complete(this.#ask);
    if (!change) return;
    closeHud();
    const rule = (/** @type {Values} */ ruling) => this.#fights.rule(watch, ruling);
    if (!(await giveOrders(watch.view, recipients, change, rule))) return;
    const orders = inWords(change(recipients[0].orders), people, texts);
    notify(texts.t("orders.ruling", { fighters: name, orders }), "info");
  }
}
