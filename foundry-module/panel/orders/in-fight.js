/** Orders for the fighters of a fight under way. */

/** @import { Values, View } from "../../client/types.js" */
/** @import { Fight } from "../fight/index.js" */
/** @import { Change, Person } from "./offers.js" */
import { iconButton } from "../icons.js";
import { askOrders } from "./dialog.js";
import { shareOut } from "./offers.js";

/**
 * What a briefing needs to know of a fight, from the GM's view.
 * @param {View} view
 */
export function situationOf(view) {
  const standing = view.order.filter((id) => view.fighters[id].status === "active");
  /** @type {Person[]} */
  const people = [
    ...standing.map((id) => ({ ...view.fighters[id], id, orders: view.fighters[id].gm?.orders })),
    ...view.arrivals,
  ];
  return { people, round: view.round, mapped: Boolean(view.map) && !view.map_ignored };
}

/**
 * Orders bind pilots alone, so those whom the GM plays by hand go to theirs. A hero stays his player's.
 * @param {View} view
 * @param {Person[]} recipients
 * @param {Change} change
 * @param {(ruling: Values) => Promise<unknown>} rule Gives undefined for a refusal.
 * @returns {Promise<boolean>} Whether all were accepted.
 */
export async function giveOrders(view, recipients, change, rule) {
  const groups = shareOut(recipients, change);
  for (const group of groups) if (!(await rule({ kind: "orders", ...group }))) return false;
  const fighters = groups.flatMap((group) => group.fighters).filter((id) => isPlayedByGm(view, id));
  return fighters.length === 0 || Boolean(await rule({ kind: "control", fighters, control: "suggest" }));
}

/**
 * The flag that gives orders to some of a fight's people, if any of them takes orders.
 * @param {Fight} fight
 * @param {string} name
 * @param {(person: Person) => boolean} isRecipient
 */
export function ordersButton(fight, name, isRecipient) {
  const { context } = fight;
  if (!fight.canRule || fight.view.outcome) return null;
  const people = () => fight.keep("people", [fight.view], () => situationOf(fight.view).people);
  const find = () => people().filter((each) => isRecipient(each) && takesOrders(fight.view, each.id));
  const give = async () => {
    const [{ view }, recipients] = [fight, find()];
    const note = recipients.some(({ id }) => isPlayedByGm(view, id)) ? context.t("panel.orders.handed") : "";
    const pickCell = cellPicker(fight);
    const change = await askOrders(context, name, { ...situationOf(view), recipients, pickCell }, note);
    if (change) await giveOrders(fight.view, recipients, change, fight.rule);
  };
  return find().length > 0 && iconButton("orders", context.t("panel.orders.for", { name }), give);
}

/**
 * On the panel's own map, or else on the host's scene.
 * @param {Pick<Fight, "view" | "context" | "pickCell">} fight
 */
export function cellPicker({ view, context: { host }, pickCell }) {
  const { scene } = view.map ?? {};
  if (host.maps) return pickCell;
  return scene ? host.cellPicker?.(scene) : undefined;
}

/**
 * @param {View} view
 * @param {string} id
 */
export function takesOrders({ fighters, settings }, id) {
  return !fighters[id]?.hero || fighters[id].gm?.control !== "manual" || Boolean(settings?.unattended);
}

/**
 * @param {View} view
 * @param {string} id
 */
function isPlayedByGm({ fighters }, id) {
  return fighters[id]?.gm?.control === "manual" && !fighters[id].hero;
}
