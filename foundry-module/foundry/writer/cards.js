/** A round as a chat message: real rolls, flags for the module to draw, and plain content for anybody else. */
/** @import { Texts } from "../../client/texts.js" */
/** @import { FightEvent, Roll, Text, Values } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Round } from "../../panel/round/card.js" */
/** @import { Message } from "../adapter/chat.js" */
import { h, toElement } from "../../panel/dom.js";
import { cardName } from "../../panel/playing-card.js";
import { toldLine } from "../../panel/round/card.js";
import { derivedId, inertHtml } from "../util.js";

/**
 * The id depends on the first event's text too: after a backup is restored, another can have the same `seq`.
 * @param {Watch} watch
 * @param {Round} round
 */
export function messageId({ encounter }, { events: [{ seq, text, rolls = [] }] }) {
  const faces = rolls.flatMap(({ dice = [] }) => dice.map(({ face }) => face));
  return derivedId("round", encounter, seq, text.key, ...faces);
}

/**
 * @param {Watch} watch
 * @param {Round} round
 */
export function undoneIn(watch, { heading, events }) {
  return [...(heading ? [heading] : []), ...events]
    .map(({ seq }) => seq)
    .filter((seq) => watch.undone.has(seq));
}

/**
 * Its rolls only ever grow, even after an undo: Dice So Nice throws those that an update adds.
 * @param {Watch} watch The public stream.
 * @param {Round} round
 * @param {Texts} texts
 * @returns {Message}
 */
export function messageFor(watch, round, texts) {
  const { heading, events } = round;
  const rolls = events.flatMap((event) => event.rolls ?? []).filter(({ dice }) => dice?.length);
  const lines = events.map((event) => plainLine(watch, event, texts));
  const title = heading && h("p", null, h("strong", null, texts.render(heading.text)));
  return {
    id: messageId(watch, round),
    alias: watch.title || "Estoc",
    content: inertHtml(toElement(h("div", null, title, lines))),
    rolls: rolls.map((roll) => rollData(roll, texts)),
    card: { round, struck: undoneIn(watch, round), deck: deckOf(watch, events) },
  };
}

/**
 * @param {Watch} watch
 * @param {FightEvent} event
 * @param {Texts} texts
 */
function plainLine(watch, event, texts) {
  const line = toldLine(event, texts);
  const told = watch.undone.has(event.seq) ? h("s", null, line) : line;
  const details = [
    ...(event.cards ? [event.cards.map((id) => cardName(id, watch.ruleset, texts)).join(", ")] : []),
    ...(event.rolls ?? []).map((roll) => rollInWords(roll, texts)),
    ...(event.tale && event.lines ? [event.text, ...event.lines] : []).map(texts.render),
  ].map((each) => h("p", null, each));
  return details.length > 0 ? h("details", null, h("summary", null, told), details) : h("p", null, told);
}

/**
 * @param {Watch} watch
 * @param {FightEvent[]} events
 */
function deckOf({ ruleset }, events) {
  const shown = new Set(events.flatMap(({ cards }) => cards ?? []));
  const cards = Object.entries(ruleset?.cards ?? {}).filter(([id]) => shown.has(id));
  const suits = Object.entries(ruleset?.suits ?? {}).filter(([id]) =>
    cards.some(([, { suit }]) => suit === id),
  );
  return { cards: Object.fromEntries(cards), suits: Object.fromEntries(suits) };
}

/**
 * @param {Roll} roll
 * @param {Texts} texts
 */
function rollInWords(roll, { render, about, nameOf, t }) {
  const { label, dice = [], terms = [], notes = [], total, goal, under } = roll;
  const parts = [
    ...dice.map(({ faces, face, subtracted }) => `d${faces} ${render(subtracted ? -face : face)}`),
    ...terms.map(
      ({ label, value }) => `${about(label, roll)} ${value && value > 0 ? "+" : ""}${render(value ?? "?")}`,
    ),
  ];
  const against = goal == null ? "" : t(under ? "panel.roll.under" : "panel.roll.against", { goal });
  const sum = `${nameOf(roll)} (${render(label)}) ${parts.join(", ")} → ${render(total ?? "?")} ${against}`;
  return [sum.trim(), ...notes.map(render)].join(" · ");
}

/**
 * A roll as Foundry stores one that is already made. Terms are left out unless they add up to its total: they
 * may make the goal instead, or hold a veiled fighter's score.
 * @param {Roll} roll
 * @param {Texts} texts
 */
function rollData({ label, dice = [], terms = [], total, under }, { render }) {
  // A flavor stands between brackets in a formula.
  const options = (/** @type {Text} */ text) => ({ flavor: render(text).replace(/[[\]]/g, "") });
  const thrown = dice.map(({ faces, face, subtracted, label: own }) => ({
    value: subtracted ? -face : face,
    formula: `1d${faces}`,
    term: { class: "Die", number: 1, faces, modifiers: [], results: [{ result: face, active: true }] },
    options: options(own ?? label),
  }));
  const added = terms.map(({ value, label }) => ({ ...constant(value ?? NaN), options: options(label) }));
  const sum = (/** @type {{ value: number }[]} */ parts) => parts.reduce((so, { value }) => so + value, 0);
  const parts = [
    ...(thrown[0].value < 0 ? [constant(0)] : []),
    ...thrown,
    ...(!under && sum(thrown) + sum(added) === total ? added : []),
  ];
  const sign = (/** @type {number} */ value) => (value < 0 ? "-" : "+");
  /** @type {Values[]} */
  const sequence = parts.flatMap(({ value, term, options }) => [
    { class: "OperatorTerm", operator: sign(value), options: {} },
    { ...term, options },
  ]);
  return {
    class: "Roll",
    options: options(label),
    formula: parts
      .flatMap(({ value, formula }) => [sign(value), formula])
      .slice(1)
      .join(" "),
    terms: sequence.slice(1).map((term) => ({ ...term, evaluated: true })),
    total: sum(parts),
    evaluated: true,
  };
}

/** @param {number} value */
function constant(value) {
  const number = Math.abs(value);
  return { value, formula: String(number), term: { class: "NumericTerm", number }, options: {} };
}
