/** The part of the form in which the GM describes a second set-up. */

/** @import { Orders } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Subject } from "./subjects.js" */
/** @import { Edit, Troop } from "./variant.js" */
import { h } from "../dom.js";
import { button, iconButton } from "../icons.js";
import { askOrders } from "../orders/dialog.js";
import { inWords } from "../orders/offers.js";
import { MOST_FIGHTERS } from "../setup/lineup.js";

const LONGEST_TITLE = 100;

export class Comparison {
  #context;
  /** By subject and troop. @type {Map<string, { count?: number, orders?: Orders }>} */
  #changes = new Map();

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /** @param {Subject} subject */
  render(subject) {
    const { t, refresh } = this.#context;
    const clear = () => {
      this.#changes.clear();
      refresh();
    };
    return h(
      "fieldset.group.balance-variant",
      null,
      h("legend", null, t("panel.versus")),
      h("p.hint", null, t("panel.versus.hint")),
      h(
        "ul",
        null,
        subject.troops.map((troop) => this.#troop(subject, troop)),
      ),
      this.#edits(subject).length > 0 && button(t("panel.versus.clear"), clear, { class: "small quiet" }),
    );
  }

  /**
   * The `versus` of a request and what it is compared with, in words; or null if the GM has changed nothing.
   * @param {Subject} subject
   */
  of(subject) {
    const edits = this.#edits(subject);
    if (edits.length === 0) return null;
    const title = edits.map((edit) => this.#words(subject, edit)).join(" · ");
    const before = edits.map(({ troop, count, orders }) =>
      this.#words(subject, {
        troop,
        count: count === undefined ? count : troop.members.length,
        orders: orders && (troop.members[0].orders ?? {}),
      }),
    );
    const versus = { ...subject.varied(edits), title: [...title].slice(0, LONGEST_TITLE).join("") };
    return { versus, titles: [before.join(" · "), title] };
  }

  /**
   * @param {Subject} subject
   * @param {Edit} edit
   */
  #words({ situation }, { troop, count, orders }) {
    const { t, texts } = this.#context;
    const name = count === undefined ? troop.name : `${count} × ${troop.name}`;
    return orders
      ? t("panel.versus.orders", { name, orders: inWords(orders, situation.people, texts) })
      : name;
  }

  /**
   * @param {Subject} subject
   * @returns {Edit[]}
   */
  #edits(subject) {
    return subject.troops.flatMap((troop) => {
      const { count, orders } = this.#changes.get(subject.key + troop.key) ?? {};
      const other = count === troop.members.length ? undefined : count;
      return other === undefined && !orders ? [] : [{ troop, count: other, orders }];
    });
  }

  /**
   * @param {Subject} subject
   * @param {Troop} troop
   */
  #troop({ key, situation }, troop) {
    const context = this.#context;
    const { t, texts, refresh } = context;
    const { name, members, hero } = troop;
    const change = this.#changes.get(key + troop.key) ?? {};
    const { count = members.length, orders = members[0].orders } = change;
    const set = (/** @type {typeof change} */ more) => {
      this.#changes.set(key + troop.key, { ...change, ...more });
      refresh();
    };
    const step = (/** @type {number} */ by) =>
      set({ count: Math.min(Math.max(0, count + by), MOST_FIGHTERS) });
    const give = async () => {
      const people = situation.people.filter(({ id }) => !members.some((member) => member.id === id));
      const recipients = [{ ...members[0], orders }];
      const changed = await askOrders(context, name, { ...situation, people, recipients });
      if (changed) set({ orders: changed(orders) });
    };
    return h(
      "li",
      { key: troop.key },
      h("span", null, name),
      h(
        "span.row",
        null,
        !hero && [
          iconButton("minus", t("panel.versus.fewer", { name }), () => step(-1)),
          h("output", { class: { changed: count !== members.length } }, count),
          iconButton("plus", t("panel.versus.more", { name }), () => step(1)),
        ],
      ),
      button(inWords(orders, situation.people, texts), give, {
        icon: "orders",
        class: { small: true, changed: Boolean(change.orders) },
        title: t("panel.orders.for", { name }),
      }),
    );
  }
}
