/** @import { FightEvent } from "../../client/types.js" */
/** @import { Description } from "../dom.js" */
/** @import { Pace } from "../round/pace.js" */
/** @import { Fight } from "./index.js" */
import { Memo, h } from "../dom.js";
import { amendRoll, undo } from "../gm/rewind.js";
import { button, iconButton } from "../icons.js";
import { choices, eventLine, lastRounds, roundCard, toldLine } from "../round/card.js";

/** The log shows so many rounds at a time: fewer of a crowd's, which are long. */
const ROUNDS = { few: 12, crowd: 3 };
const CROWD = 20;
const LATEST_EVENTS = 3;

/** What has happened: round by round. It stays scrolled to the newest event. */
export class Log {
  /** As last rendered. */
  isEmpty = true;
  #pages = 1;
  /** @type {Memo<Description>} */
  #lines = new Memo();
  /** @type {Memo<Description>} */
  #rounds = new Memo();
  /** Dice are drawn only once they are asked for, being nine tenths of a log. @type {Set<FightEvent>} */
  #unfolded = new Set();

  /**
   * @param {Fight} fight
   * @param {Pace} pace
   */
  render(fight, pace) {
    const shown = this.#pages * (fight.view.order.length < CROWD ? ROUNDS.few : ROUNDS.crowd);
    const basis = [...toldSoFar(fight, pace), shown, this.#unfolded.size];
    return fight.keep("log", basis, () => this.#build(fight, pace, shown));
  }

  /**
   * @param {Fight} fight
   * @param {Pace} pace
   * @param {number} shown How many rounds.
   */
  #build(fight, pace, shown) {
    const { t, texts, refresh } = fight.context;
    const { undone } = fight.watch;
    const rounds = lastRounds(pace.events, shown);
    const { next } = pace;
    const sections = rounds.slice(-shown).map((round) => {
      const last = round.events[round.events.length - 1];
      const basis = [last, last.seq < next, texts, undone.size, this.#unfolded.size, fight.canRule];
      return this.#rounds.of(round.events[0].seq, basis, () =>
        roundCard(
          round,
          texts,
          ({ seq }) => undone.has(seq),
          (event) => event.seq < next && this.#line(fight, event),
        ),
      );
    });
    this.isEmpty = sections.length === 0;
    const more = () => {
      this.#pages += 1;
      refresh();
    };
    return h(
      "section.log",
      { role: "log", tabindex: 0, "aria-label": t("panel.log") },
      h(
        "div.log-rounds.flow",
        null,
        rounds.length > shown && button(t("panel.log.earlier"), more, { class: "quiet" }),
        sections,
        skipButton(fight, pace),
        this.isEmpty && h("p.empty", null, t("panel.log.empty")),
      ),
    );
  }

  /**
   * @param {Fight} fight
   * @param {FightEvent} event
   */
  #line(fight, event) {
    const { texts, t, refresh } = fight.context;
    const undone = fight.watch.undone.has(event.seq);
    const ruling = fight.canRule && !undone && event.kind !== "undo";
    const isUnfolded = this.#unfolded.has(event);
    const unfold = () => {
      this.#unfolded.add(event);
      refresh();
    };
    return this.#lines.of(event.seq, [event, texts, undone, ruling, isUnfolded], () =>
      eventLine(event, texts, {
        ruleset: fight.ruleset,
        unfold: isUnfolded ? undefined : unfold,
        undone,
        tools:
          ruling &&
          (event.entry ?? 0) > 1 &&
          iconButton("undo", t("panel.undo.from_here"), () => undo(fight, event.entry ?? undefined)),
        rollTools: (roll) =>
          ruling &&
          roll.id &&
          iconButton("amend", t("panel.amend.roll", { name: roll }), () => amendRoll(fight, roll)),
      }),
    );
  }
}

/**
 * For screens so narrow that the log is out of sight: the round as it is told, and then what befell this seat.
 * @param {Fight} fight
 * @param {Pace} pace
 */
export function latest(fight, pace) {
  return fight.keep("latest", [...toldSoFar(fight, pace), fight.view.mine], () => latestLines(fight, pace));
}

/**
 * The basis of whatever shows the events.
 * @param {Fight} fight
 * @param {Pace} pace
 */
function toldSoFar({ watch }, { events, next, isTelling }) {
  return [events, next, isTelling, watch.undone.size];
}

/**
 * @param {Fight} fight
 * @param {Pace} pace
 */
function latestLines(fight, pace) {
  const { context, watch, view } = fight;
  const { next, isTelling } = pace;
  const round = lastRounds(pace.events, 1).at(-1);
  const events = round?.events.filter(({ seq }) => seq < next && !watch.undone.has(seq)) ?? [];
  const own = events.filter(({ actor, target }) => view.mine.some((id) => id === actor || id === target));
  const told = (own.length > 0 && !isTelling ? own : events)
    .slice(-LATEST_EVENTS)
    .map((event) => h("p", { key: event.seq }, toldLine(event, context.texts)));
  const revealed = round?.events.find(({ seq, reveal }) => seq === next && reveal);
  if (revealed) told.push(choices(revealed, context.texts, false));
  return (
    Boolean(round) &&
    h("div.latest", null, h("div", { "aria-hidden": true }, told.toReversed()), skipButton(fight, pace))
  );
}

/**
 * @param {Fight} fight
 * @param {Pace} pace
 */
function skipButton({ context: { t } }, pace) {
  const props = { key: "skip", class: "small skip", title: t("panel.round.skip.hint") };
  return pace.isTelling && button(t("panel.round.skip"), pace.skip, props);
}
