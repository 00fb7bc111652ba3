/** A round as one card: the choices, then a line for each event, whose dice unfold on a click. */
/** @import { Texts } from "../../client/texts.js" */
/** @import { FightEvent } from "../../client/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { CardOptions } from "../event-card.js" */
import { h } from "../dom.js";
import { eventDetails, eventMarks, eventProps, headline } from "../event-card.js";

/** @typedef {{ heading?: FightEvent, events: FightEvent[] }} Round */

/** So many moves in a row are folded into one line. */
const MANY_MOVES = 3;

/**
 * Events under the heading of their round, less the rounds in which nothing has happened.
 * An undo starts a card of its own, and so does the closing.
 * @param {FightEvent[]} events
 */
export function byRound(events) {
  /** @type {Round[]} */
  const rounds = [{ events: [] }];
  for (const event of events) {
    if (event.kind === "round") rounds.push({ heading: event, events: [] });
    else if (event.kind === "undo" || event.kind === "close") rounds.push({ events: [event] });
    else rounds[rounds.length - 1].events.push(event);
  }
  return rounds.filter((round) => round.events.length > 0);
}

/**
 * The last so many rounds and at least one before them, if there is one. The fight's opening is left out.
 * @param {FightEvent[]} events
 * @param {number} count
 */
export function lastRounds(events, count) {
  let found = 0;
  const first = events.findLastIndex(
    ({ kind }, index) =>
      kind === "round" && (events[index + 1]?.kind ?? kind) !== kind && ++found > count + 1,
  );
  return byRound(events.slice(Math.max(0, first)).filter(({ kind }) => kind !== "start"));
}

/**
 * What is read of an event while it is folded.
 * @param {FightEvent} event
 * @param {Texts} texts
 */
export function toldLine(event, { tell }) {
  const sentences = (event.tale ?? [headline(event), ...(event.lines ?? [])]).map(tell);
  const ended = (/** @type {string} */ told) => (/[.!?…»”]$/.test(told) ? told : `${told}.`);
  return sentences.length > 1 ? sentences.map(ended).join(" ") : sentences[0];
}

/**
 * @param {Round} round
 * @param {Texts} texts
 * @param {(event: FightEvent) => boolean} isUndone
 * @param {(event: FightEvent) => Child} line Draws one event, or nothing if it is not told yet.
 */
export function roundCard({ heading, events }, texts, isUndone, line) {
  const parts = inRuns(events).map((run) => [
    run[0].reveal && choices(run[0], texts, isUndone(run[0])),
    run.length < MANY_MOVES || !line(run[0]) ? run.map(line) : moves(run, texts, line),
  ]);
  return h(
    "section.log-round",
    { key: events[0].seq },
    heading && h("h3", null, h(isUndone(heading) ? "del" : "span", null, texts.render(heading.text))),
    parts,
  );
}

/**
 * @param {FightEvent} event
 * @param {Texts} texts
 * @param {CardOptions & { unfold?: () => void }} [options] With `unfold`, the dice are left out, and it is called
 *   when they are wanted.
 */
export function eventLine(event, texts, options = {}) {
  const { tale, lines, rolls, cards } = event;
  const told = [
    h(options.undone ? "del.event-text" : "span.event-text", null, toldLine(event, texts)),
    eventMarks(event, texts, options),
  ];
  const why = !options.unfold && [
    tale && h("p.event-headline", null, texts.render(headline(event))),
    eventDetails(tale ? event : { ...event, lines: [] }, texts, options),
  ];
  return h(
    "article.event.told",
    eventProps(event, options),
    rolls || cards || (tale && lines)
      ? h(
          "details",
          { ontoggle: options.unfold },
          h("summary", { title: texts.t("panel.round.why") }, told),
          h("div.why", null, why),
        )
      : h("p", null, told),
    options.tools,
  );
}

/**
 * Each event alone, except that moves which follow one another go together.
 * @param {FightEvent[]} events
 */
export function inRuns(events) {
  /** @type {FightEvent[][]} */
  const runs = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (event.kind === "move" && last?.[0].kind === "move" && !event.reveal) last.push(event);
    else runs.push([event]);
  }
  return runs;
}

/**
 * @param {FightEvent} event
 * @param {Texts} texts
 * @param {boolean} undone
 */
export function choices({ seq, reveal }, { render, t }, undone) {
  return h(
    "p.reveal",
    { key: `reveal-${seq}`, class: { undone } },
    h("span.reveal-heading", null, render(reveal?.heading)),
    reveal?.choices.map(({ action, fighters }) => [
      " ",
      h(
        "span.reveal-choice",
        null,
        h("b", null, t("panel.round.choice", { action })),
        " ",
        fighters.map(render).join(", "),
      ),
    ]),
  );
}

/**
 * @param {FightEvent[]} run
 * @param {Texts} texts
 * @param {(event: FightEvent) => Child} line
 */
function moves(run, { t }, line) {
  return h(
    "details.moves",
    { key: `moves-${run[0].seq}` },
    h("summary", null, t("panel.round.moves", { count: run.length })),
    run.map(line),
  );
}
