/** Orders for fighters who are being prepared. */

/** @import { Orders } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Lineup, Row } from "../setup/lineup.js" */
/** @import { Briefing } from "./offers.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { askOrders } from "./dialog.js";
import { inWords, shareOut } from "./offers.js";
import { peopleOf } from "./row-ids.js";

/**
 * The fight that a line-up is for. Its `people` are those who are in it already.
 * @typedef {Pick<Briefing, "people" | "round" | "mapped" | "pickCell">} Ground
 */

/**
 * A row's orders, with a button for it and one for its whole side.
 * @param {Lineup} lineup
 * @param {Row} row
 * @param {Context} context
 */
export function ordersLine(lineup, row, context) {
  const { t, texts } = context;
  const { hero, control, orders, side } = row.values;
  if (hero && control === "manual" && !orders) return null;
  const members = (/** @type {Row} */ each) => peopleOf(each, t("panel.setup.unnamed"));
  const people = [...lineup.ground.people, ...lineup.rows.flatMap(members)];
  const give = async (/** @type {string} */ name, /** @type {Row[]} */ rows) => {
    // Those of a row share their orders, so none of them can be named in them.
    const own = rows.filter((each) => rows.length === 1 || each.values.count > 1).flatMap(members);
    const others = people.filter(({ id }) => !own.some((each) => each.id === id));
    const recipients = rows.map((each) => members(each)[0]);
    const change = await askOrders(context, name, { ...lineup.ground, people: others, recipients });
    for (const { fighters, orders } of change ? shareOut(recipients, change) : [])
      rows
        .filter((_, index) => fighters.includes(recipients[index].id))
        .forEach((each) => obey(each, orders));
    context.refresh();
  };
  const name = row.values.name || t("panel.setup.unnamed");
  const comrades = lineup.rows.filter(({ values }) => values.side === side && (hero || !values.hero));
  const named = [orders, orders?.when, orders?.then].flatMap((clause) => clause?.fighter ?? []);
  return h(
    "div.orders-line.row",
    { key: "orders" },
    button(t("panel.orders.are", { orders: inWords(orders, people, texts) }), () => give(name, [row]), {
      icon: "orders",
      class: "small",
      title: t("panel.orders.for", { name }),
    }),
    comrades.length > 1 &&
      button(t("panel.orders.side"), () => give(side, comrades), { key: "side", class: "small quiet" }),
    named.some((who) => !people.some(({ id }) => id === who)) && h("p.notice", null, t("panel.orders.lost")),
  );
}

/**
 * @param {Row} row
 * @param {Orders} orders
 */
function obey({ values }, orders) {
  const [lurked, lurks] = [values.orders, orders].map((each) => each?.kind === "ambush");
  if (lurks && !lurked) values.visibility = "hidden";
  if (lurked && !lurks && values.visibility === "hidden") values.visibility = "open";
  if (values.control === "manual" && !values.hero) values.control = "suggest";
  values.orders = orders;
}
