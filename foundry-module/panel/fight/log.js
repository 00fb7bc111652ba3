/** @import { Texts } from "../../client/texts.js" */
/** @import { FightEvent } from "../../client/types.js" */
/** @import { Description } from "../dom.js" */
/** @import { Fight } from "./index.js" */
import { h } from "../dom.js";
import { eventCard } from "../event-card.js";
import { amendRoll, undo } from "../gm/rewind.js";
import { button, iconButton } from "../icons.js";

const ROUNDS_AT_A_TIME = 12;
const LATEST_EVENTS = 3;

/** What has happened: round by round. It stays scrolled to the newest event. */
export class Log {
  #shown = ROUNDS_AT_A_TIME;
  /**
   * Unchanged cards keep their description, which rendering then skips.
   * @type {WeakMap<FightEvent, { texts: Texts, undone: boolean, ruling: boolean, card: Description }>}
   */
  #cards = new WeakMap();

  /** @param {Fight} fight */
  render(fight) {
    const { say, t, refresh } = fight.context;
    const rounds = byRound(fight.watch.events);
    const sections = rounds.slice(-this.#shown).map(({ heading, events }) =>
      h(
        "section.log-round",
        { key: events[0].seq },
        heading &&
          h("h3", null, h(fight.watch.undone.has(heading.seq) ? "del" : "span", null, say(heading.text))),
        events.map((event) => this.#card(fight, event)),
      ),
    );
    const more = () => {
      this.#shown += ROUNDS_AT_A_TIME;
      refresh();
    };
    return h(
      "section.log",
      { role: "log", tabindex: 0, "aria-label": t("panel.log") },
      h(
        "div.log-rounds",
        null,
        rounds.length > this.#shown && button(t("panel.log.earlier"), more, { class: "quiet" }),
        sections,
        sections.length === 0 && h("p.empty", null, t("panel.log.empty")),
      ),
    );
  }

  /**
   * @param {Fight} fight
   * @param {FightEvent} event
   */
  #card(fight, event) {
    const { texts, t } = fight.context;
    const undone = fight.watch.undone.has(event.seq);
    const ruling = fight.canRule && !undone && event.kind !== "undo";
    const known = this.#cards.get(event);
    if (known?.texts === texts && known.undone === undone && known.ruling === ruling) return known.card;
    const card = eventCard(event, texts, {
      ruleset: fight.ruleset,
      undone,
      tools:
        ruling &&
        Boolean(event.entry) &&
        iconButton("undo", t("panel.undo.from_here"), () => undo(fight, event.entry ?? undefined)),
      rollTools: (roll) =>
        ruling &&
        roll.id &&
        iconButton("amend", t("panel.amend.roll", { name: roll.name }), () => amendRoll(fight, roll)),
    });
    this.#cards.set(event, { texts, undone, ruling, card });
    return card;
  }
}

/**
 * What last befell this seat's fighters, for screens so narrow that the log is out of sight.
 * @param {Fight} fight
 */
export function latest({ context: { say }, watch, view }) {
  const events =
    byRound(watch.events)
      .at(-1)
      ?.events.filter(({ seq }) => !watch.undone.has(seq)) ?? [];
  const own = events.filter(({ actor, target }) => view.mine.some((id) => id === actor || id === target));
  const told = (own.length > 0 ? own : events)
    .slice(-LATEST_EVENTS)
    .map(({ text, lines = [] }) => h("p", null, h("b", null, say(text)), lines.map(say).join(" ")));
  return told.length > 0 && h("div.latest", { "aria-hidden": true }, told);
}

/**
 * Events under the heading of their round, less the rounds in which nothing has happened.
 * @param {FightEvent[]} events
 */
function byRound(events) {
  /** @type {{ heading?: FightEvent, events: FightEvent[] }[]} */
  const rounds = [{ events: [] }];
  for (const event of events) {
    const last = rounds[rounds.length - 1];
    if (event.kind === "round") rounds.push({ heading: event, events: [] });
    else if (event.kind === "undo") rounds.push({ events: [event] });
    else if (event.kind !== "start") last.events.push(event);
  }
  return rounds.filter((round) => round.events.length > 0);
}
