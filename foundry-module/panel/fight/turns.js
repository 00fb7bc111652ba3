/** For whom the user is choosing, and who has yet to answer. */

/** @import { Prompt } from "../../client/types.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Fight } from "./index.js" */
import { h } from "../dom.js";
import { button, icon } from "../icons.js";
import { suggested } from "../orders/arrows.js";
import { once } from "./menu.js";

/** More names than this would push the options out of sight. */
const MOST_NAMES = 12;
/** So many of a crowd are named. */
const FIRST_NAMES = 4;

/**
 * @param {Fight} fight
 * @param {Prompt} prompt
 * @param {Chooser} chooser
 */
export function turns(fight, prompt, chooser) {
  const { fighter } = chooser;
  return fight.keep("turns", [fight.view, fighter], () =>
    h(
      "div.turns.row",
      null,
      whoChooses(fight, chooser),
      (fight.context.isGm && defaults(fight, prompt, fighter)) || late(fight, prompt, fighter),
    ),
  );
}

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 */
function whoChooses(fight, chooser) {
  const { context, view, nameOf } = fight;
  const { answerable, fighter } = chooser;
  const listedAbove = suggested(view);
  const shown = answerable.filter(
    (id) => id === fighter || (view.fighters[id]?.gm?.control !== "auto" && !listedAbove.includes(id)),
  );
  if (shown.length === 0) return null;
  const label = context.t("panel.prompt.for");
  const choice = (/** @type {string} */ id) =>
    h(
      "button.choice",
      {
        key: id,
        type: "button",
        class: { chosen: id === fighter },
        "aria-pressed": id === fighter,
        onclick: () => chooser.choose(id),
      },
      h("span", null, view.answers[id] && icon("check"), nameOf(id)),
    );
  return h(
    "div.who.row",
    { role: "group", "aria-label": label },
    h("span.muted", null, label),
    shown.length > MOST_NAMES ? dropdown(fight, chooser, shown, label) : shown.map(choice),
  );
}

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {string[]} fighters
 * @param {string} label
 */
function dropdown({ view, nameOf, keep }, chooser, fighters, label) {
  const options = fighters.map((id) => {
    const text = view.answers[id] ? `${nameOf(id)} ✓` : nameOf(id);
    return keep(`who ${id}`, [text], () => h("option", { key: id, value: id }, text));
  });
  const onchange = (/** @type {any} */ event) => chooser.choose(event.target.value);
  const nobody = !chooser.fighter && h("option", { value: "", hidden: true });
  return h("select", { "aria-label": label, value: chooser.fighter, onchange }, nobody, options);
}

/**
 * @param {Fight} fight
 * @param {Prompt} prompt
 * @param {string | null} choosing
 */
function late({ context: { t }, view, nameOf }, prompt, choosing) {
  const awaited = prompt.fighters.filter((id) => !view.answers[id] && !view.suggestions[id]);
  const choosingStill = awaited.includes(choosing ?? "");
  if (awaited.length === 0 || choosingStill) return null;
  const named = (awaited.length > MOST_NAMES ? awaited.slice(0, FIRST_NAMES) : awaited).map(nameOf);
  const count = awaited.length - named.length;
  const names = count > 0 ? t("panel.prompt.waiting.more", { names: named, count }) : named;
  return h("p.late", null, icon("wait"), t("panel.prompt.waiting", { names }));
}

/**
 * For the GM: who is late, and a click that plays the default for each hero, or for all his own people.
 * A crowd of heroes goes together too, but for the one who is on show.
 * @param {Fight} fight
 * @param {Prompt} prompt
 * @param {string | null} choosing
 */
function defaults({ context: { t }, view, nameOf, request }, prompt, choosing) {
  const awaited = prompt.fighters.filter(
    (id) => !view.answers[id] && view.fighters[id]?.gm?.control === "manual",
  );
  const heroes = awaited.filter((id) => view.fighters[id].hero);
  const isAlone = (/** @type {string} */ id) => heroes.length <= MOST_NAMES || id === choosing;
  const groups = [
    ...heroes.filter(isAlone).map((id) => [id]),
    heroes.filter((id) => !isAlone(id)),
    awaited.filter((id) => !view.fighters[id].hero),
  ].filter((fighters) => fighters.length > 0);
  const buttons = groups.map((fighters) => {
    const several = view.fighters[fighters[0]].hero ? "panel.prompt.heroes" : "panel.prompt.others";
    const name = fighters.length > 1 ? t(several, { count: fighters.length }) : nameOf(fighters[0]);
    const play = once(() => request("answer_default", { prompt: prompt.id, fighters }));
    return button(name, play, {
      key: fighters[0],
      class: "small quiet",
      "aria-label": t("panel.prompt.by_default.for", { name }),
    });
  });
  return (
    buttons.length > 0 &&
    h("p.late.row", null, h("span", null, icon("wait"), t("panel.prompt.by_default")), buttons)
  );
}
