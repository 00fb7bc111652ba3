/** @import { FightEvent, Ruleset, Stream, View } from "./types.js" */
/** @import { Refusal } from "./refusal.js" */
import { Emitter } from "./emitter.js";

/** The sections of a view that change key by key. */
const MAPS = new Set(["fighters", "sheets", "actions", "menus", "answers", "hands", "suggestions"]);

/** @type {View} */
const EMPTY_VIEW = {
  round: 0,
  round_name: null,
  order: [],
  fighters: {},
  sheets: {},
  board: [],
  options: {},
  settings: null,
  outcome: null,
  closed: false,
  prompt: null,
  deadline: null,
  mine: [],
  actions: {},
  menus: {},
  answers: {},
  stunts: [],
  may_stunt: [],
  hands: {},
  arrivals: [],
  removed: [],
  waves: [],
  notes: "",
  discarded: false,
  gm_menu: null,
  suggestions: {},
  sequels: [],
  map: null,
  map_ignored: null,
  doors: null,
};

/**
 * A new view, which shares the sections that did not change.
 * @param {Record<string, any>} changes
 * @param {View} [before] By default, a view with every section empty.
 * @returns {View}
 */
export function applyChanges(changes, before = EMPTY_VIEW) {
  /** @type {any} */
  const after = { ...before };
  for (const [section, change] of Object.entries(changes)) {
    after[section] = MAPS.has(section)
      ? Object.fromEntries(Object.entries({ ...after[section], ...change }).filter(([, v]) => v !== null))
      : change;
  }
  return after;
}

/**
 * @typedef {object} Change
 * @property {FightEvent[]} events Those that are new.
 * @property {View} before
 * @property {boolean} snapshot The view was replaced, and the events may be old news.
 */

/**
 * One fight as one stream tells it, kept up to date across lost sockets. `Connection.watch` makes it.
 * @extends {Emitter<{ change: Change, refused: Refusal }>}
 */
export class Watch extends Emitter {
  title = "";
  /** Null until the first snapshot. @type {Ruleset | null} */
  ruleset = null;
  /** @type {{ open: string, secret: string } | null} */
  commitments = null;
  view = EMPTY_VIEW;
  /** @type {FightEvent[]} */
  events = [];
  /** The `seq` of each event that no longer stands. @type {Set<number>} */
  undone = new Set();
  peek = false;
  /** @type {string | undefined} */
  #history;
  #holders = 0;
  #link;

  /**
   * @param {string} encounter
   * @param {Stream} stream
   * @param {{ follow: () => void, drop: () => void }} link Sends `watch`, and `unwatch`.
   */
  constructor(encounter, stream, link) {
    super();
    this.encounter = encounter;
    this.stream = stream;
    this.#link = link;
  }

  get seq() {
    return this.events.at(-1)?.seq ?? 0;
  }

  /**
   * For the GM: whether the view holds the heroes' hands.
   * @param {boolean} peek
   */
  setPeek(peek) {
    this.peek = peek;
    this.#link.follow();
  }

  hold() {
    this.#holders += 1;
    return this;
  }

  /** Call it once for each `Connection.watch`. The last holder's call stops the watch. */
  release() {
    this.#holders -= 1;
    if (this.#holders === 0) this.#link.drop();
  }

  /** @param {any} frame A `snapshot` or an `update`. */
  receive(frame) {
    const before = this.view;
    const snapshot = frame.type === "snapshot";
    const restored = snapshot && this.seq > 0 && frame.history !== this.#history;
    if (restored || (snapshot && frame.seq < this.seq)) return this.#startOver();
    if (!snapshot && !this.ruleset) return;
    if (snapshot) {
      this.#history = frame.history;
      this.title = frame.title;
      this.ruleset = frame.ruleset;
      this.commitments = frame.commitments;
    }
    this.view = snapshot ? applyChanges(frame.view) : applyChanges(frame.changes, before);
    /** @type {FightEvent[]} */
    const events = (frame.events ?? []).filter((/** @type {FightEvent} */ event) => event.seq > this.seq);
    for (const event of events) this.#record(event);
    this.emit("change", { events, before, snapshot });
  }

  /** @param {FightEvent} event */
  #record(event) {
    this.events.push(event);
    if (!event.undoes) return;
    const [first, last] = event.undoes;
    for (const past of this.events) {
      if (past.seq >= first && past.seq <= last && past.kind !== "undo") this.undone.add(past.seq);
    }
  }

  /** A backup was restored, so the server may have lost events that we have: ask for them all again. */
  #startOver() {
    this.events = [];
    this.undone = new Set();
    this.ruleset = null;
    this.#link.follow();
  }
}
