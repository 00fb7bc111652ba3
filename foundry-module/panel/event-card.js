/** @import { Texts } from "../client/texts.js" */
/** @import { Die, FightEvent, Roll, Ruleset, Term } from "../client/types.js" */
/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { cardRow } from "./playing-card.js";

/**
 * @typedef {object} CardOptions
 * @property {Ruleset | null} [ruleset] Without it, cards laid face up are not drawn.
 * @property {boolean} [undone]
 * @property {Child} [tools] Buttons for the whole event.
 * @property {(roll: Roll) => Child} [rollTools]
 */

/** Outlines by number of faces, in a box of 32 by 32. Any other die is a hexagon. */
const DIE_SHAPES = new Map([
  [4, "M16 1 31 29H1z"],
  [6, "M6 3h20l3 3v20l-3 3H6l-3-3V6z"],
  [8, "M16 1l15 15-15 15L1 16z"],
  [10, "M16 1l15 17-15 13L1 18z"],
  [12, "M16 1l15 11-6 18H7L1 12z"],
]);
const HEXAGON = "M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z";

/**
 * An event with all its dice on show.
 * @param {FightEvent} event
 * @param {Texts} texts
 * @param {CardOptions} [options]
 */
export function eventCard(event, texts, options = {}) {
  return h(
    "article.event",
    eventProps(event, options),
    h(
      "header",
      null,
      h(options.undone ? "del.event-text" : "p.event-text", null, texts.render(headline(event))),
      eventMarks(event, texts, options),
      options.tools,
    ),
    eventDetails(event, texts, options),
  );
}

/**
 * @param {FightEvent} event
 * @param {CardOptions} options
 */
export function eventProps({ seq, kind, harms }, { undone }) {
  const wounds = harms?.some((harm) => harm.amount > 0);
  return { key: seq, class: { [`event-${kind}`]: true, undone, wounds }, "data-seq": seq };
}

/**
 * @param {FightEvent} event
 * @param {Texts} texts
 * @param {CardOptions} options
 */
export function eventMarks(event, { t }, { undone }) {
  return [
    undone && h("span.chip", null, t("panel.event.undone")),
    event.private && h("span.chip", { key: "private" }, icon("lock"), t("panel.event.private")),
  ];
}

/**
 * Its cards, its rolls and their results.
 * @param {FightEvent} event
 * @param {Texts} texts
 * @param {CardOptions} options
 */
export function eventDetails(event, texts, { ruleset, rollTools }) {
  return [
    ruleset && event.cards?.length ? cardRow(event.cards, ruleset, texts) : null,
    event.rolls?.map((roll) => rollLine(roll, texts, rollTools?.(roll))),
    event.lines?.map((line) => h("p.event-line", null, texts.render(line))),
  ];
}

/**
 * An event's own text. The closing one shows its hash's first 16 digits, as `estoc log verify` does.
 * @param {FightEvent} event
 */
export function headline({ kind, text }) {
  if (kind !== "close") return text;
  const fours = String(text.params?.hash).match(/.{4}/g) ?? [];
  return { ...text, params: { hash: fours.slice(0, 4).join(" ") } };
}

/**
 * @param {Roll} roll
 * @param {Texts} texts
 * @param {Child} tools
 */
function rollLine(roll, texts, tools) {
  const { render, t } = texts;
  const goal =
    roll.goal == null ? "" : t(roll.under ? "panel.roll.under" : "panel.roll.against", { goal: roll.goal });
  return h(
    "div.roll",
    null,
    h("div.roll-who", null, h("b", null, texts.nameOf(roll)), " ", h("span.muted", null, render(roll.label))),
    h(
      "div.roll-sum",
      null,
      roll.veiled && h("span.muted", null, t("panel.roll.veiled")),
      roll.dice?.map((each) => die(each, texts)),
      roll.under && Boolean(roll.terms?.length) && h("span.muted", null, "≤"),
      roll.terms?.map((each) => term(each, texts.about(each.label, roll), texts)),
      roll.notes?.map((note) => h("b.roll-note", null, render(note))),
    ),
    h("div.roll-total", null, h("b", null, render(roll.total ?? "?")), goal && h("small", null, goal)),
    tools,
  );
}

/**
 * @param {Die} die
 * @param {Texts} texts
 */
function die({ faces, face, source, anew, subtracted, label }, { render, t }) {
  const notes = [source === "entered" && t("panel.roll.entered"), anew && t("panel.roll.anew")].filter(
    Boolean,
  );
  const name = t("panel.roll.die", { faces, face }) + (label ? ` (${render(label)})` : "");
  return [
    subtracted && "−",
    h(
      "span.die",
      { role: "img", "aria-label": name, title: name, class: { entered: source === "entered" } },
      h("svg", { viewBox: "0 0 32 32" }, h("path", { d: DIE_SHAPES.get(faces) ?? HEXAGON })),
      h("span", null, face),
    ),
    notes.length > 0 && h("small.muted", null, notes.join(", ")),
  ];
}

/**
 * @param {Term} term
 * @param {string} label
 * @param {Texts} texts
 */
function term({ value, rule }, label, { render }) {
  const signed = value == null ? "?" : `${value < 0 ? "" : "+"}${render(value)}`;
  return h(
    "span.term",
    { title: rule, class: { minus: (value ?? 0) < 0 } },
    label,
    "\u00a0",
    h("b", null, signed),
  );
}
