/** Tells new events one after another, and keeps fighters as they were until their part is told. */
/** @import { Fighter, FightEvent, View } from "../../client/types.js" */
/** @import { Change, Watch } from "../../client/watch.js" */
import { Emitter } from "../../client/emitter.js";
import { Memo } from "../dom.js";
import { inRuns } from "./card.js";

/** In milliseconds: the time to read a line, and the most that all those which wait may take. */
const A_LINE = 1500;
const AT_MOST = 12_000;
/** In a crowd, several lines are told at once, rather than faster than this. */
const QUICKEST = 600;

/** For the health of somebody whose fall is yet to be told. */
const NO_WORD = { key: "" };

/** @typedef {{ events: FightEvent[], reveals?: FightEvent }} Beat A line, several moves, or the choices. */

const wantsNoMotion = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * It holds back only what is drawn. The prompt and its menus are always the live ones.
 * @extends {Emitter<{ told: FightEvent[] }>}
 */
export class Pace extends Emitter {
  #watch;
  #unfollow;
  #isInstant;
  /** @type {Beat[]} */
  #beats = [];
  /** @type {Map<string, Fighter>} */
  #held = new Map();
  #delay = A_LINE;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Memo<FightEvent[]>} */
  #events = new Memo();
  /** @type {Memo<View>} */
  #view = new Memo();

  /** @param {Watch} watch */
  constructor(watch, isInstant = wantsNoMotion) {
    super();
    this.#watch = watch;
    this.#isInstant = isInstant;
    this.#unfollow = watch.on("change", (change) => this.#receive(change));
  }

  get isTelling() {
    return this.#beats.length > 0;
  }

  /** The `seq` of the first event that is not told yet. */
  get next() {
    return this.#beats.find(({ events }) => events.length > 0)?.events[0].seq ?? Infinity;
  }

  /** The events that are told, and one more if the choices before it are. The same list until more is told. */
  get events() {
    const { next } = this;
    const { events } = this.#watch;
    const isRevealed = (/** @type {FightEvent} */ event) => event.reveal && this.#beats[0].reveals !== event;
    const last = events.findLastIndex(
      (event) => event.seq < next || (event.seq === next && isRevealed(event)),
    );
    return this.#events.of(null, [events, last], () => events.slice(0, last + 1));
  }

  /** The view as far as it is told. It stays the same object until it changes, and so does each fighter. */
  get view() {
    const { view } = this.#watch;
    if (this.#held.size === 0) return view;
    return this.#view.of(null, [view, ...this.#held.values()], () => {
      const fighters = { ...view.fighters };
      this.#held.forEach((fighter, id) => id in fighters && (fighters[id] = fighter));
      return { ...view, fighters };
    });
  }

  skip = () => this.#tell(this.#beats.length);

  stop() {
    clearTimeout(this.#timer);
    this.#unfollow();
  }

  /** @param {Change} change */
  #receive({ events, before, snapshot }) {
    if (snapshot) return this.skip();
    if (events.length === 0) return;
    const wasTelling = this.isTelling;
    for (const id of events.flatMap(concerned)) {
      if (!this.#held.has(id) && before.fighters[id]) this.#held.set(id, before.fighters[id]);
    }
    for (const run of inRuns(events)) {
      const last = this.#beats.at(-1);
      if (run[0].reveal) this.#beats.push({ events: [], reveals: run[0] });
      if (run[0].kind === "round" && last) last.events.push(...run);
      else this.#beats.push({ events: run });
    }
    this.#delay = Math.min(A_LINE, AT_MOST / this.#beats.length);
    if (this.#isInstant() || cannotWait(events)) this.skip();
    else if (!wasTelling) this.#tell(1);
  }

  /** @param {number} count */
  #tell(count) {
    clearTimeout(this.#timer);
    const told = this.#beats.splice(0, count).flatMap(({ events }) => events);
    const waiting = this.#beats.flatMap(({ events }) => events);
    const awaited = new Set(waiting.flatMap(concerned));
    const toldOf = new Set(told.flatMap(concerned));
    for (const [id, fighter] of this.#held) {
      const now = this.#watch.view.fighters[id];
      if (!now || !awaited.has(id)) this.#held.delete(id);
      else if (toldOf.has(id)) this.#held.set(id, advanced(id, fighter, now, told, waiting));
    }
    const together = Math.ceil(QUICKEST / this.#delay);
    if (this.isTelling) this.#timer = setTimeout(() => this.#tell(together), Math.max(QUICKEST, this.#delay));
    this.emit("told", told);
  }
}

/**
 * What the GM does is not kept waiting, and neither is what came before it. An answer given in somebody's place is
 * a ruling too, but the round that it sets off is told like any other.
 * @param {FightEvent[]} events
 */
function cannotWait(events) {
  const choices = events.findIndex(({ reveal }) => reveal);
  return events.some(
    ({ kind }, index) => kind === "undo" || kind === "close" || (kind === "ruling" && index >= choices),
  );
}

/** @param {FightEvent} event */
function concerned({ actor, target, harms = [] }) {
  return [actor, target, ...harms.map(({ to }) => to)].flatMap((id) => id ?? []);
}

/**
 * A fighter on his way to how he stands `now`, once some more events are told.
 * @param {string} id
 * @param {Fighter} fighter
 * @param {Fighter} now
 * @param {FightEvent[]} told
 * @param {FightEvent[]} waiting
 * @returns {Fighter}
 */
function advanced(id, fighter, now, told, waiting) {
  const harmsIn = (/** @type {FightEvent[]} */ events) =>
    events.flatMap(({ harms = [] }) => harms.filter(({ to }) => to === id));
  const own = told.filter(({ actor }) => actor === id);
  if (own.some(({ status }) => status === now.status)) fighter = { ...now, at: fighter.at };
  const at = own.findLast(({ path }) => path)?.path?.at(-1);
  if (at) fighter = { ...fighter, at };
  const harm = harmsIn(told).reduce((sum, { amount }) => sum + amount, 0);
  if (harm === 0) return fighter;
  if (harmsIn(waiting).length === 0) {
    const words =
      now.status === fighter.status ? { health: now.health, fares: now.fares } : { fares: NO_WORD };
    return { ...fighter, ...words, gauges: now.gauges };
  }
  // More is to come. Harm is counted in the unit of the first gauge, which never passes where it ends.
  const [first, ...others] = fighter.gauges ?? [];
  const left = (now.gauges?.[0].value ?? NaN) - first?.value;
  if (!left) return fighter;
  const value = first.value + Math.sign(left) * Math.min(harm, Math.abs(left));
  return { ...fighter, gauges: [{ ...first, value, reading: null }, ...others] };
}
