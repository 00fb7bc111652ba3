/** The stunts that await the GM: a notice for players, and for him the presets with which he rules. */

/** @import { Choice, Stunt, StuntMenu, Values } from "../../client/types.js" */
/** @import { Fight } from "./index.js" */
import { h } from "../dom.js";
import { field, filled, form } from "../form.js";
import { button, icon } from "../icons.js";
import { once } from "./menu.js";

/**
 * What the GM has picked so far.
 * @typedef {{ params: Values, win: Values, costs?: string, target?: string | null }} Picked
 */

const WIN = [
  field("name", "text", "panel.stunt.name"),
  field("amount", "number", "panel.stunt.amount", { minimum: 1, maximum: 99 }),
  field("rounds", "number", "panel.made_up.rounds", { minimum: 1, maximum: 999 }),
];

/** By fight, and then by prompt and fighter. @type {WeakMap<Fight, Map<string, Picked>>} */
const drafts = new WeakMap();

/**
 * Whether that fighter waits for the GM's word. Were he to answer meanwhile, he would let his stunt go.
 * @param {Fight} fight
 * @param {string | null} fighter
 */
export function awaitsRuling({ view }, fighter) {
  return view.stunts.some((stunt) => stunt.fighter === fighter);
}

/** @param {Fight} fight */
export function stunts(fight) {
  const { context, view, nameOf, request } = fight;
  const { t } = context;
  if (view.stunts.length === 0) drafts.delete(fight);
  return view.stunts.map((stunt) => {
    const { fighter, words, menu } = stunt;
    const drop = () => request("stunt", { prompt: view.prompt?.id, fighter, words: null });
    return h(
      "section.stunt.stack",
      { key: `stunt ${fighter}`, "aria-label": t("improvised.stunt") },
      h(
        "header.spread-out",
        { role: "status" },
        h("p", null, icon("other"), t("improvised.event.tries", { fighter: nameOf(fighter), words })),
        view.mine.includes(fighter) &&
          button(t(menu ? "panel.stunt.decline" : "panel.stunt.withdraw"), drop, { class: "small quiet" }),
      ),
      menu ? presets(fight, stunt, menu) : h("p.hint", null, t("panel.stunt.awaited")),
    );
  });
}

/**
 * @param {Fight} fight
 * @param {Stunt} stunt
 * @param {StuntMenu} menu
 */
function presets(fight, stunt, menu) {
  const { context, view, formOptions } = fight;
  const { say, t } = context;
  const picked = draftOf(fight, stunt);
  const others = view.order.filter((id) => {
    const { status, visibility } = view.fighters[id];
    return id !== stunt.fighter && status === "active" && visibility !== "hidden";
  });
  const foe = others.find((id) => view.fighters[id].side !== view.fighters[stunt.fighter].side);
  const target = field("target", "fighter", "core.field.target", {
    choices: others.map((value) => ({ value })),
    default: stunt.target ?? foe,
  });
  const costs = picked.costs ?? menu.costs[0].value;

  const roll = async (/** @type {string} */ kind, /** @type {string} */ difficulty) => {
    const asksCell = menu.needs[kind] === "to" && !stunt.to && formOptions.pickCell;
    const to = asksCell ? await fight.pickCell(t("panel.stunt.cell")) : null;
    if (asksCell && !to) return;
    await fight.rule({
      kind: "stunt",
      fighter: stunt.fighter,
      params: filled(menu.fields, picked.params),
      difficulty,
      wins: { kind, ...filled(WIN, picked.win) },
      costs: { kind: costs },
      target: others.includes(picked.target ?? "") ? picked.target : target.default,
      to,
    });
  };
  const scores = menu.fields.filter(({ kind }) => kind === "choice");
  const rest = menu.fields.filter((each) => !scores.includes(each));

  return [
    scores.map(({ id, label, choices = [], default: usual }) => {
      const current = picked.params[id] ?? usual;
      return oneOf(fight, say(label), choices, current, (value) => {
        picked.params[id] = value === current ? null : value;
      });
    }),
    oneOf(fight, t("panel.stunt.costs"), menu.costs, costs, (value) => (picked.costs = value)),
    h(
      "table.stakes",
      null,
      h("caption", null, t("panel.stunt.wins")),
      menu.wins.map((win) =>
        h(
          "tr",
          { key: win.value },
          h("th", { scope: "row" }, say(win.label)),
          menu.difficulties.map(({ value, label }) => {
            const props = { class: "small", "aria-label": `${say(win.label)}, ${say(label)}` };
            const onclick = once(() => roll(win.value, value));
            return h("td", null, button(say(label), onclick, props));
          }),
        ),
      ),
    ),
    h(
      "details",
      null,
      h(
        "summary",
        null,
        t("panel.stunt.more", { target: fight.nameOf(picked.target ?? target.default ?? "") }),
      ),
      form([target], picked, formOptions),
      form(rest, picked.params, formOptions),
      h("fieldset.group", null, h("legend", null, t("panel.stunt.win")), form(WIN, picked.win, formOptions)),
    ),
  ];
}

/**
 * @param {Fight} fight
 * @param {Stunt} stunt
 */
function draftOf(fight, { fighter }) {
  const known = drafts.get(fight) ?? new Map();
  const key = `${fight.view.prompt?.id} ${fighter}`;
  if (!known.has(key)) drafts.set(fight, known.set(key, { params: {}, win: {} }));
  return /** @type {Picked} */ (known.get(key));
}

/**
 * @param {Fight} fight
 * @param {string} label
 * @param {Choice[]} choices
 * @param {unknown} current
 * @param {(value: string) => unknown} pick
 */
function oneOf({ context }, label, choices, current, pick) {
  const buttons = choices.map(({ value, label: name }) => {
    const onclick = () => {
      pick(value);
      context.refresh();
    };
    const chosen = value === current;
    const props = { key: value, type: "button", class: { chosen }, "aria-pressed": chosen, onclick };
    return h("button.choice", props, context.say(name ?? value));
  });
  return h(
    "div.who.row",
    { key: label, role: "group", "aria-label": label },
    h("span.muted", null, label),
    buttons,
  );
}
