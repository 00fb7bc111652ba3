/** The open question: what is asked, of whom, and who has yet to answer. */

/** @import { Answer, Prompt } from "../../client/types.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Fight } from "./index.js" */
/** @import { Odds } from "./odds.js" */
import { h } from "../dom.js";
import { valueText } from "../form.js";
import { button, icon } from "../icons.js";
import { suggestionsView } from "../orders/suggestions.js";
import { fieldsOf } from "./declaration.js";
import { menuView } from "./menu.js";
import { awaitsRuling, stunts } from "./stunts.js";
import { turns } from "./turns.js";
import { ownWords } from "./words.js";

const URGENT_SECONDS = 5;

/**
 * @param {Fight} fight
 * @param {Prompt} prompt
 * @param {{ chooser: Chooser, odds: Odds, secondsLeft: number | null }} state
 */
export function promptView(fight, prompt, { chooser, odds, secondsLeft }) {
  const { say, t, isGm } = fight.context;
  const { fighter } = chooser;
  const paused = fight.view.settings?.paused;
  // The GM may answer for a hero, but it is the player who is called on.
  const called = fighter && !(isGm && fight.view.fighters[fighter]?.hero);
  const reaction = Boolean(prompt.reaction && called && prompt.kind !== "die");
  const answer = fight.view.answers[fighter ?? ""];
  // A question is worded for those who are asked it. One with no id is already worded for the others.
  const onlyWatches = !isGm && prompt.id !== "" && chooser.answerable.length === 0;
  return h(
    "section.prompt.sheet.flow",
    { class: { reaction, idle: !fighter }, "data-prompt": prompt.id, "aria-label": t("panel.prompt") },
    h(
      "header.spread-out",
      null,
      h(
        "h2",
        { tabindex: -1, "data-focus": true, "aria-live": "polite" },
        reaction && h("span.flag", null, t("panel.prompt.reaction")),
        onlyWatches ? t("panel.prompt.watching") : say(prompt.text),
      ),
      secondsLeft !== null &&
        h(
          "span.timer",
          { role: "timer", class: { urgent: secondsLeft <= URGENT_SECONDS } },
          icon("wait"),
          t("panel.prompt.seconds", { seconds: secondsLeft }),
        ),
    ),
    paused && h("p.notice", null, icon("pause"), t(isGm ? "panel.prompt.paused.gm" : "panel.prompt.paused")),
    suggestionsView(fight, chooser, (id, suggestion) => answerText(fight, id, suggestion)),
    stunts(fight),
    turns(fight, prompt, chooser),
    isGm && !fighter && offerToPeek(fight, prompt),
    fighter &&
      typeof answer === "object" &&
      h(
        "p.sealed",
        { role: "status" },
        icon("check"),
        h("span", null, h("b", null, answerText(fight, fighter, answer)), " ", t("panel.prompt.sealed")),
      ),
    (isGm || !paused) &&
      !awaitsRuling(fight, fighter) && [ownWords(fight, chooser), menuView(fight, chooser, odds)],
  );
}

/**
 * @param {Fight} fight
 * @param {string} fighter
 * @param {Answer} answer
 */
function answerText({ context, view, formOptions }, fighter, { action, params }) {
  const menu = view.menus[fighter];
  const option = menu?.options.find(({ id }) => id === action);
  const said = (option ? fieldsOf(menu, option) : []).flatMap((field) => {
    const value = params[field.id];
    if (value == null || (value === field.default && field.kind !== "fighter")) return [];
    const words = valueText(field, value, formOptions);
    return field.choices || field.sets ? words : `${context.say(field.label)} ${words}`;
  });
  const label = context.say(view.actions[action]?.label ?? action);
  return said.length ? `${label} → ${said.join(", ")}` : label;
}

/**
 * For the GM, who would otherwise wonder why a hero who holds cards has no options.
 * @param {Fight} fight
 * @param {Prompt} prompt
 */
function offerToPeek({ context: { t }, view, watch }, prompt) {
  const unseen = prompt.fighters.some(
    (id) => !view.answers[id] && !view.menus[id] && view.fighters[id]?.gm?.control === "manual",
  );
  const peek = button(t("panel.prompt.peek"), () => watch.setPeek(true), { class: "small", icon: "eye" });
  return unseen && !watch.peek && h("p.hint.row", null, t("panel.prompt.unseen_hand"), peek);
}
