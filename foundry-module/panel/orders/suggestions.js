/** The pilots' suggestions, for the GM to change or approve. */

/** @import { Answer } from "../../client/types.js" */
/** @import { Chooser } from "../fight/chooser.js" */
/** @import { Fight } from "../fight/index.js" */
import { h } from "../dom.js";
import { once } from "../fight/menu.js";
import { button, icon, iconButton } from "../icons.js";
import { reasonOf, suggested } from "./arrows.js";

const LURK = "lurk";

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {(fighter: string, answer: Answer) => string} answerText
 */
export function suggestionsView(fight, chooser, answerText) {
  const { context, view, nameOf } = fight;
  const { say, t } = context;
  const waiting = suggested(view);
  if (waiting.length === 0) return null;
  const changing = waiting.filter((id) => id === chooser.fighter);
  const line = (/** @type {string} */ id) =>
    h(
      "li",
      { key: id, "data-suggestion": id },
      h(
        "span",
        null,
        h("b", null, nameOf(id)),
        " · ",
        answerText(id, withoutDestination(view.suggestions[id])),
        view.suggestions[id].reveals &&
          h("span.chip.bad", null, icon("mask"), t("panel.suggestions.reveals")),
        h("small.hint", null, reasonOf(view, id, say)),
      ),
      changing.length > 0
        ? iconButton("undo", t("panel.suggestions.back"), () => chooser.choose(""))
        : iconButton("quill", t("panel.suggestions.change", { name: nameOf(id) }), () => chooser.choose(id)),
      iconButton("check", t("panel.suggestions.approve", { name: nameOf(id) }), () => approve(fight, [id])),
    );
  return h(
    "section.suggestions",
    { "aria-label": t("panel.suggestions") },
    h(
      "header.spread-out",
      null,
      h("h3", null, t("panel.suggestions")),
      button(
        t("panel.suggestions.approve_all", { count: waiting.length }),
        once(() => approve(fight, waiting)),
        { class: "primary", icon: "check" },
      ),
    ),
    // The others make room for the options of the one who is being changed.
    h("ul", null, (changing.length > 0 ? changing : waiting).map(line)),
  );
}

/**
 * The arrow shows it better than a cell's numbers would.
 * @param {Answer} answer
 * @returns {Answer}
 */
function withoutDestination(answer) {
  return { ...answer, params: { ...answer.params, to: null } };
}

/**
 * Asks first, if that would show the players somebody hidden.
 * @param {Fight} fight
 * @param {string[]} fighters
 */
function approve({ context: { t, dialog }, view, nameOf, request, requestOrThrow }, fighters) {
  const prompt = view.prompt?.id;
  const hidden = fighters.filter((id) => view.suggestions[id].reveals);
  if (hidden.length === 0) return request("approve", { prompt, fighters });
  const keepHidden = async () => {
    const answers = Object.fromEntries(hidden.map((fighter) => [fighter, { action: LURK }]));
    await requestOrThrow("answers", { prompt, answers });
    const others = fighters.filter((id) => !hidden.includes(id));
    if (others.length > 0) await requestOrThrow("approve", { prompt, fighters: others });
  };
  const mayLurk = hidden.every((id) => view.menus[id]?.options.some((option) => option.id === LURK));
  const params = { names: hidden.map(nameOf), count: hidden.length };
  return dialog({
    title: t("panel.suggestions.reveal.title"),
    body: () => h("p", null, t("panel.suggestions.reveal", params)),
    actions: [
      ...(mayLurk ? [{ label: t("panel.suggestions.reveal.keep"), run: keepHidden }] : []),
      {
        label: t("panel.suggestions.reveal.go"),
        kind: "danger",
        run: () => requestOrThrow("approve", { prompt, fighters }),
      },
    ],
  });
}
