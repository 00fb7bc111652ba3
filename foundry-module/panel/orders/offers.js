/** The orders that the GM may give, and the questions that complete them. The panel and a tabletop's HUD share it. */

/** @import { Texts } from "../../client/texts.js" */
/** @import { Orders, OrdersChoice, Values } from "../../client/types.js" */
/** @import { Cell } from "../map/grid.js" */

/**
 * @typedef {{ id: string, name: string, side: string, orders?: Orders | null }} Person
 * @typedef {{ orders?: OrdersChoice[], order_conditions?: OrdersChoice[] }} Catalogue As `rulesets` lists them.
 *
 * @typedef {object} Briefing Who is being given orders, and in what fight.
 * @property {Person[]} recipients Of one side.
 * @property {Person[]} people All those whom an order may name.
 * @property {number} round
 * @property {boolean} mapped The fight is played on a map.
 * @property {(title: string) => Promise<Cell | null>} [pickCell]
 * @property {Catalogue} catalogue
 * @property {Texts} texts
 *
 * @typedef {(present: Orders | null | undefined) => Orders} Change
 * @typedef {{ key: string, label: string, hint?: string }} Labelled
 * @typedef {<T extends Labelled>(title: string, choices: T[]) => Promise<T | null>} Ask Null if the GM gives up.
 */

/**
 * @template T
 * @typedef {Labelled & { complete: (ask: Ask) => Promise<T | null> }} Offer
 */

const ROUNDS_OFFERED = 12;

/**
 * A new order replaces the former one with its condition. A condition is added to what each has.
 * @param {Briefing} briefing
 * @returns {Offer<Change>[]}
 */
export function offers(briefing) {
  const { t } = briefing.texts;
  const orders = clauses(briefing, briefing.catalogue.orders).map((offer) => ({
    ...offer,
    complete: async (/** @type {Ask} */ ask) => {
      const order = await offer.complete(ask);
      return order && (() => order);
    },
  }));
  const add = {
    key: "when",
    label: t("panel.orders.when"),
    hint: t("panel.orders.when.hint"),
    complete: (/** @type {Ask} */ ask) => askCondition(briefing, ask),
  };
  /** @type {Offer<Change>} */
  const drop = {
    key: "no-when",
    label: t("panel.orders.when.drop"),
    complete: async () => (present) => ({ ...present, when: null, then: null }),
  };
  return [...orders, add, ...(briefing.recipients.some((each) => each.orders?.when) ? [drop] : [])];
}

/**
 * The recipients, by the orders that a change leaves them. He whom they name, to be guarded or to fall, keeps his own.
 * @param {Person[]} recipients
 * @param {Change} change
 * @returns {{ fighters: string[], orders: Orders }[]}
 */
export function shareOut(recipients, change) {
  /** @type {Map<string, { fighters: string[], orders: Orders }>} */
  const groups = new Map();
  for (const { id, orders: present } of recipients) {
    const orders = change(present);
    if ([orders, orders.when, orders.then].some((clause) => clause?.fighter === id)) continue;
    const key = JSON.stringify(orders);
    groups.set(key, { orders, fighters: [...(groups.get(key)?.fighters ?? []), id] });
  }
  return [...groups.values()];
}

/**
 * @param {Orders | null | undefined} orders
 * @param {Person[]} people
 * @param {Texts} texts
 */
export function inWords(orders, people, { t }) {
  const words = (/** @type {Values} */ { kind = "attack", fighter, cell, round }) => {
    const name = fighter && (people.find(({ id }) => id === fighter)?.name ?? "?");
    const what = name ?? round ?? (cell && `[${cell.join(", ")}]`);
    return what ? t(`orders.${kind}.of`, { what }) : t(`orders.${kind}`);
  };
  const now = words(orders ?? {});
  if (!orders?.when || !orders.then) return now;
  return t("orders.switch", { now, when: words(orders.when), then: words(orders.then) });
}

/**
 * @param {Briefing} briefing
 * @param {Ask} ask
 * @returns {Promise<Change | null>}
 */
async function askCondition(briefing, ask) {
  const { catalogue, texts } = briefing;
  const choose = async (/** @type {string} */ key, /** @type {OrdersChoice[] | undefined} */ kinds) =>
    (await ask(texts.t(key), clauses(briefing, kinds)))?.complete(ask);
  const when = await choose("panel.orders.ask.when", catalogue.order_conditions);
  const then = when && (await choose("panel.orders.ask.then", catalogue.orders));
  return then ? (present) => ({ ...present, when, then }) : null;
}

/**
 * Each kind that can be given here: as it stands, and with what it takes.
 * @param {Briefing} briefing
 * @param {OrdersChoice[]} [kinds]
 * @returns {Offer<any>[]}
 */
function clauses(briefing, kinds = []) {
  const { t, render } = briefing.texts;
  return kinds
    .filter(({ needs_map }) => briefing.mapped || !needs_map)
    .flatMap(({ id: kind, label, hint, takes, key, required }) => {
      const bare = { key: kind, label: render(label), hint: render(hint), complete: async () => ({ kind }) };
      const pick = takes && picker(briefing, takes, bare.label);
      const complete = async (/** @type {Ask} */ ask) => {
        const value = pick && (await pick(ask));
        return value ? { kind, [String(key)]: value } : null;
      };
      const longer = required
        ? { ...bare, label: `${bare.label}…`, complete }
        : {
            key: `${kind}.of`,
            label: t(`panel.orders.${kind}.of`),
            hint: t(`panel.orders.pick.${takes}`),
            complete,
          };
      return [...(required ? [] : [bare]), ...(pick ? [longer] : [])];
    });
}

/**
 * The way to ask for what a clause takes, if there is any to be had.
 * @param {Briefing} briefing
 * @param {string} takes
 * @param {string} label Of the clause.
 * @returns {((ask: Ask) => Promise<unknown>) | undefined}
 */
function picker(briefing, takes, label) {
  const { mapped, pickCell, texts } = briefing;
  const title = texts.t(`panel.orders.ask.${takes}`, { label });
  if (takes === "cell") return mapped && pickCell ? () => pickCell(title) : undefined;
  const choices = takes === "round" ? comingRounds(briefing) : candidates(briefing, takes);
  return choices.length > 0 ? async (ask) => (await ask(title, choices))?.value : undefined;
}

/**
 * @param {Briefing} briefing
 * @returns {(Labelled & { value: unknown })[]}
 */
function comingRounds({ round }) {
  const rounds = Array.from({ length: ROUNDS_OFFERED }, (_, index) => round + 1 + index);
  return rounds.map((value) => ({ key: String(value), label: String(value), value }));
}

/**
 * @param {Briefing} briefing
 * @param {string} takes
 * @returns {(Labelled & { value: unknown })[]}
 */
function candidates({ people, recipients }, takes) {
  const [{ id: first, side }] = recipients;
  return people
    .filter(({ id }) => recipients.length > 1 || id !== first)
    .filter((each) => takes === "fighter" || (each.side === side) === (takes === "friend"))
    .map(({ id, name }) => ({ key: id, label: name, value: id }));
}
