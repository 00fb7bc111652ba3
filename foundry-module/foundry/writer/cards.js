/** An event as a chat message: real rolls, flags for the module to draw, and plain content for anybody else. */
/** @import { Texts } from "../../client/texts.js" */
/** @import { FightEvent, Roll, Text, Values } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Message } from "../adapter/chat.js" */
import { h, toElement } from "../../panel/dom.js";
import { cardName } from "../../panel/playing-card.js";
import { derivedId, inertHtml } from "../util.js";

/**
 * The id depends on the event's text too: after a backup is restored, another event can have the same `seq`.
 * @param {Watch} watch
 * @param {FightEvent} event
 */
export function messageId({ encounter }, { seq, text, rolls = [] }) {
  return derivedId(
    encounter,
    seq,
    text.key,
    ...rolls.flatMap(({ dice = [] }) => dice.map(({ face }) => face)),
  );
}

/**
 * @param {Watch} watch The public stream.
 * @param {FightEvent} event
 * @param {Texts} texts
 * @returns {Message}
 */
export function messageFor(watch, event, texts) {
  const undone = watch.undone.has(event.seq);
  const cards = (event.cards ?? []).map((id) => cardName(id, watch.ruleset, texts));
  const lines = [
    h("strong", null, texts.render(event.text)),
    ...(cards.length ? [cards.join(", ")] : []),
    ...(event.rolls ?? []).map((roll) => rollInWords(roll, texts)),
    ...(event.lines ?? []).map(texts.render),
  ];
  const paragraphs = lines.map((line) => h("p", null, undone ? h("s", null, line) : line));
  return {
    id: messageId(watch, event),
    alias: watch.view.fighters[event.actor ?? ""]?.name ?? "Estoc",
    content: inertHtml(toElement(h("div", null, paragraphs))),
    rolls: undone
      ? []
      : (event.rolls ?? []).flatMap((roll) => (roll.dice?.length ? [rollData(roll, texts)] : [])),
    card: { event, undone, deck: deckOf(watch, event) },
  };
}

/**
 * @param {Watch} watch
 * @param {FightEvent} event
 */
function deckOf({ ruleset }, event) {
  const cards = Object.entries(ruleset?.cards ?? {}).filter(([id]) => event.cards?.includes(id));
  const suits = Object.entries(ruleset?.suits ?? {}).filter(([id]) =>
    cards.some(([, { suit }]) => suit === id),
  );
  return { cards: Object.fromEntries(cards), suits: Object.fromEntries(suits) };
}

/**
 * @param {Roll} roll
 * @param {Texts} texts
 */
function rollInWords({ name, label, dice = [], terms = [], total, goal, under }, { render, t }) {
  const parts = [
    ...dice.map(({ faces, face, subtracted }) => `d${faces} ${render(subtracted ? -face : face)}`),
    ...terms.map(
      ({ label, value }) => `${render(label)} ${value && value > 0 ? "+" : ""}${render(value ?? "?")}`,
    ),
  ];
  const against = goal == null ? "" : t(under ? "panel.roll.under" : "panel.roll.against", { goal });
  return `${name} (${render(label)}) ${parts.join(", ")} → ${render(total ?? "?")} ${against}`.trim();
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
