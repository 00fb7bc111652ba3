/** One fighter's options, and then the parameters of the one that he picks. */

/** @import { Field, Menu, Option, OptionOdds } from "../../client/types.js" */
/** @import { Chooser } from "./chooser.js" */
/** @import { Fight } from "./index.js" */
/** @import { Odds } from "./odds.js" */
import { h, ignoreRepeats, painted } from "../dom.js";
import { form, grouped, valueText } from "../form.js";
import { button, icon } from "../icons.js";
import { circumstances } from "./circumstances.js";
import { cardFields, fieldsOf, openChoices, picksOne, takesCell } from "./declaration.js";
import { playableHand } from "./hand.js";
import { oddsLine } from "./odds.js";

/** A field with more choices than this is a dropdown. */
const MOST_BUTTONS = 24;
/** More barred choices than this would bury the open ones: they are listed by reason instead. */
const MOST_BARRED = 3;

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {Odds} odds
 */
export function menuView(fight, chooser, odds) {
  const { fighter, menu, option } = chooser;
  if (!fighter || !menu) return null;
  const target = menu.fields.some(
    (field) => field.kind === "fighter" && openChoices(field).includes(chooser.target ?? ""),
  )
    ? chooser.target
    : null;
  const die = fight.view.prompt?.kind === "die";
  const chances = !die && odds.of(fighter, target, chooser.givenSoFar);
  // The options' elements serve from one question to the next. The forms, which hold what was typed, do not.
  const question = `${fight.view.prompt?.id} ${fighter}`;
  return h(
    "div.menu.flow",
    { "data-question": `${question} ${option?.id ?? ""}`, "aria-busy": chooser.sending },
    target &&
      h(
        "p.aim",
        null,
        icon("prepare"),
        fight.context.t("panel.prompt.target", { name: fight.nameOf(target) }),
      ),
    playableHand(fight, chooser),
    die && dieEntry(fight, chooser, menu, question),
    !die && option && parameters(fight, chooser, option, question),
    chances &&
      h(
        "div.option-groups.flow",
        { class: { aside: option, "odds-outdated": chances.outdated } },
        options(fight, chooser, menu, chances.options),
      ),
    circumstances(fight, chooser, question),
  );
}

/**
 * The later clicks of a double or triple click would answer for the next fighter, or at the next prompt.
 * @param {() => unknown} act
 */
export function once(act) {
  return (/** @type {MouseEvent} */ event) => event.detail < 2 && act();
}

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {Menu} menu
 * @param {Record<string, OptionOdds>} odds
 */
function options(fight, chooser, menu, odds) {
  const { context, view } = fight;
  const group = (/** @type {[string, Option[]]} */ [heading, members]) =>
    h(
      "div.option-group",
      { key: heading, role: "group", "aria-label": heading || null },
      heading && h("h3", null, heading),
      h(
        "div.options",
        null,
        members
          .filter((each) => !each.barred)
          .map((each) => optionButton(fight, chooser, each, odds[each.id])),
      ),
      barredOptions(
        fight,
        members.filter((each) => each.barred),
      ),
    );
  const picked = [chooser.chosen, Boolean(chooser.destination), ...chooser.draft.cards];
  return fight.keep("options", [menu, view.actions, view.map, odds, ...picked], () =>
    grouped(menu.options, ({ id }) => view.actions[id]?.group, context.texts).map(group),
  );
}

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {Option} option
 * @param {OptionOdds | undefined} chance
 */
function optionButton({ context, view }, chooser, option, chance) {
  const { say } = context;
  const action = view.actions[option.id];
  const menu = /** @type {Menu} */ (chooser.menu);
  const dimmed = !chooser.suitsCards(option);
  const lit = !dimmed && (chooser.draft.cards.length > 0 || cardFields(menu, [option]).length > 0);
  const staysPut = Boolean(chooser.destination) && !takesCell(menu, option);
  /** The map shows the path of the option that is pointed at. @param {string | null} id */
  const point = (id) => () => {
    if ((chooser.draft.pointedAt ?? null) === id) return;
    chooser.draft.pointedAt = id;
    if (view.map && !chooser.option) void painted().then(context.refresh);
  };
  return h(
    "button.option",
    {
      key: option.id,
      type: "button",
      class: { [`intent-${action?.intent}`]: true, lit, dimmed },
      "data-action": option.id,
      "aria-current": chooser.chosen === option.id,
      onclick: once(() => chooser.pick(option)),
      onpointerenter: point(option.id),
      onpointerleave: point(null),
      onfocus: point(option.id),
      onblur: point(null),
    },
    h("span.option-name", null, icon(action?.intent), say(action?.label ?? option.id)),
    action?.hint && h("small.hint", null, say(action.hint)),
    staysPut && h("small.option-note", null, context.t("panel.map.stays")),
    option.note && h("small.option-note", null, say(option.note)),
    chance && oddsLine(chance, context),
  );
}

/**
 * @param {Fight} fight
 * @param {Option[]} barred
 */
function barredOptions({ context: { say, texts }, view }, barred) {
  const lines = grouped(barred, (option) => option.barred, texts).map(([reason, those]) => {
    const names = those.map(({ id }) =>
      h(
        "span.chip",
        { "data-barred": id, title: say(view.actions[id]?.hint) },
        icon("lock"),
        say(view.actions[id]?.label ?? id),
      ),
    );
    return h("li", null, names, " ", reason);
  });
  return lines.length > 0 && h("ul.barred", null, lines);
}

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {Option} option
 * @param {string} question
 */
function parameters(fight, chooser, option, question) {
  const { say, t } = fight.context;
  const action = fight.view.actions[option.id];
  const { open } = chooser.parameters(option);
  const fromHand = open.find((field) => field.kind === "cards");
  const asked = open.filter((field) => field !== fromHand);
  const lone = open.length === 1 && open[0].required && showsAsButtons(open[0]);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    void chooser.send(option);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    // A tabletop would close its windows too.
    event.stopPropagation();
    chooser.back();
  };
  return h(
    "form.parameters.flow.takes-focus",
    { key: `${question} ${option.id}`, onsubmit, onkeydown },
    h("h3.option-name", null, icon(action?.intent), say(action?.label ?? option.id)),
    action?.hint && h("p.hint", null, say(action.hint)),
    fromHand && h("p", null, say(fromHand.hint ?? { key: "panel.hand.pick" })),
    asked.filter(showsAsButtons).map((field) => choiceButtons(fight, chooser, field, lone ? option : null)),
    form(
      asked.filter((field) => !showsAsButtons(field)),
      chooser.draft.values,
      fight.formOptions,
    ),
    h(
      "div.row",
      null,
      !lone &&
        h(
          "button.primary",
          { disabled: Boolean(fromHand?.required), onclick: ignoreRepeats },
          t("panel.prompt.confirm"),
        ),
      button(t("panel.prompt.back"), () => chooser.back(), { class: "quiet" }),
    ),
  );
}

/** @param {Field} field */
function showsAsButtons(field) {
  return picksOne(field) && (field.choices?.length ?? 0) <= MOST_BUTTONS;
}

/**
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {Field} field
 * @param {Option | null} completes The option that a click sends, if nothing else is left to ask.
 */
function choiceButtons({ context, view, formOptions }, chooser, field, completes) {
  const { say } = context;
  const { values } = chooser.draft;
  const { choices = [] } = field;
  const closed = choices.filter(({ barred }) => barred);
  const listed = closed.length > MOST_BARRED ? closed : [];
  const reasons = grouped(listed, ({ barred }) => barred, context.texts).map(([reason, those]) => {
    const names = those.map(({ value }) => valueText(field, value, formOptions));
    return h("li", null, icon("lock"), " ", context.t("panel.map.barred", { names, reason }));
  });
  const buttons = choices
    .filter((choice) => !listed.includes(choice))
    .map(({ value, barred }) => {
      const chosen = values[field.id] === value;
      const fighter = field.kind === "fighter" ? view.fighters[value] : undefined;
      const choose = () => {
        values[field.id] = chosen && !field.required ? field.default : value;
        return completes ? chooser.send(completes) : context.refresh();
      };
      return h(
        "button.choice",
        {
          key: value,
          type: "button",
          class: { chosen },
          "aria-pressed": completes ? null : chosen,
          disabled: Boolean(barred),
          onclick: completes ? once(choose) : choose,
        },
        h("span", null, valueText(field, value, formOptions)),
        h("small", null, barred ? say(barred) : fighter && say(fighter.fares)),
      );
    });
  return h(
    "fieldset.several",
    { key: field.id },
    h("legend", null, say(field.label)),
    h("div.row", null, buttons),
    reasons.length > 0 && h("ul.barred", null, reasons),
    field.hint && h("small.hint", null, say(field.hint)),
  );
}

/**
 * A die rolled by hand: its face is asked for at once, since that is why the player is here.
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {Menu} menu
 * @param {string} question
 */
function dieEntry({ context, view, formOptions }, chooser, menu, question) {
  const typed = menu.options.find((option) => option.fields?.length) ?? menu.options[0];
  const label = (/** @type {Option} */ option) => context.say(view.actions[option.id]?.label);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    void chooser.send(typed);
  };
  return h(
    "form.die-entry.row.takes-focus",
    { key: question, onsubmit },
    form(fieldsOf(menu, typed), chooser.draft.values, formOptions),
    h("button.primary", null, label(typed)),
    menu.options
      .filter((other) => other !== typed)
      .map((other) =>
        button(
          label(other),
          once(() => chooser.send(other)),
          { icon: "die" },
        ),
      ),
  );
}
