/** The tab in which a fight is followed and played. */

/** @import { Ruleset, Values } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Context, Tab } from "../host.js" */
import { Memo, h } from "../dom.js";
import { reinforce } from "../gm/fight-dialogs.js";
import { sequels, toolbar } from "../gm/toolbar.js";
import { button, icon } from "../icons.js";
import { FightMap } from "../map/fight-map.js";
import { pickCell } from "../map/pick-cell.js";
import { sceneOf } from "../map/scene-of.js";
import { cardName } from "../playing-card.js";
import { Pace } from "../round/pace.js";
import { board } from "../scene.js";
import { castColumn } from "./cast-column.js";
import { Chooser } from "./chooser.js";
import { Countdown } from "./countdown.js";
import { GM } from "./declaration.js";
import { idleHands } from "./hand.js";
import { Log, latest } from "./log.js";
import { Odds } from "./odds.js";
import { promptView } from "./prompt.js";

/** The fight on show, with what its parts all need. Its functions are bound. */
export class Fight {
  /** @type {Memo<any>} */
  #kept = new Memo();

  /**
   * @param {Context} context
   * @param {Watch} watch
   */
  constructor(context, watch) {
    this.context = context;
    this.watch = watch;
  }

  get view() {
    return this.watch.view;
  }

  get ruleset() {
    return /** @type {Ruleset} */ (this.watch.ruleset);
  }

  get canRule() {
    return this.context.isGm && !this.view.closed;
  }

  get formOptions() {
    const { texts, refresh, host } = this.context;
    const pickCell = this.view.map && host.maps ? this.pickCell : undefined;
    return { texts, onChange: refresh, nameOf: this.nameOf, pickCell };
  }

  /**
   * A part of the page, which is built and drawn again only when its basis, the language or the seat's rights change.
   * @template T
   * @param {string} key
   * @param {unknown[]} basis All else that `build` reads, compared by identity.
   * @param {() => T} build
   * @returns {T}
   */
  keep = (key, basis, build) => this.#kept.of(key, [this.context.texts, this.canRule, ...basis], build);

  /**
   * Ask for a cell of the map. Null if the user gives up.
   * @param {string} title
   * @param {[number, number] | null} [current]
   */
  pickCell = (title, current) =>
    pickCell(this.context, () => sceneOf(this.view, this.context), title, current);

  /** A fighter's name, or a card's. @param {string} id */
  nameOf = (id) =>
    id === GM
      ? this.context.t("panel.role.gm")
      : id in this.view.fighters
        ? this.context.texts.nameOf(this.view.fighters[id])
        : cardName(id, this.ruleset, this.context.texts);

  /**
   * A request about this fight, whose refusal is shown as a notice.
   * @param {string} type
   * @param {Values} [body]
   */
  request = (type, body) => this.context.attempt(type, { encounter: this.watch.encounter, ...body });

  /**
   * A request about this fight, whose refusal is thrown: for dialogs, which show it themselves.
   * @param {string} type
   * @param {Values} [body]
   */
  requestOrThrow = (type, body) =>
    this.context.connection.request(type, { encounter: this.watch.encounter, ...body });

  /** @param {Values} ruling */
  rule = (ruling) => this.request("ruling", { ruling });
}

/** All that the tab remembers of one fight. */
class FightPage {
  #log = new Log();
  #odds;
  #countdown;
  #map;
  #pace;

  /** @param {Fight} fight */
  constructor(fight) {
    const { context, watch } = fight;
    this.fight = fight;
    this.chooser = new Chooser(context, watch);
    this.#odds = new Odds(context, watch);
    this.#pace = new Pace(watch);
    this.#pace.on("told", context.refresh);
    this.#map = new FightMap(fight, this.chooser, this.#pace);
    this.#countdown = new Countdown(context, watch);
  }

  render() {
    const { fight, chooser } = this;
    const { context, view, ruleset } = fight;
    const state = { chooser, odds: this.#odds, secondsLeft: this.#countdown.secondsLeft() };
    const map = this.#map.render();
    const log = this.#log.render(fight, this.#pace);
    return h(
      "div.fight",
      { key: fight.watch.encounter, class: { "with-map": map, untold: this.#log.isEmpty } },
      h(
        "header.fight-head",
        null,
        heading(fight),
        fight.canRule && fight.keep("toolbar", [view, ruleset, fight.watch.peek], () => toolbar(fight)),
      ),
      castColumn(fight, this.#pace.view, chooser.fighter),
      map,
      h(
        "div.play-column.stack",
        null,
        latest(fight, this.#pace),
        board(view, ruleset, context.texts),
        view.prompt ? promptView(fight, view.prompt, state) : !this.#pace.isTelling && outcome(fight),
        idleHands(fight, view.settings?.paused && !context.isGm ? null : chooser.fighter),
      ),
      log,
    );
  }

  destroy() {
    this.#countdown.stop();
    this.#map.stop();
    this.#pace.stop();
  }
}

/** @param {Fight} fight */
function heading({ context, watch, view, ruleset }) {
  const { say, t, connection } = context;
  const others = connection.encounters.filter(({ id }) => id !== watch.encounter);
  const onchange = (/** @type {any} */ event) => context.open(event.target.value);
  return h(
    "div.fight-title",
    null,
    h("h2", null, watch.title),
    view.round_name && !view.outcome && h("span.round", null, say(view.round_name)),
    watch.title !== say(ruleset.name) && h("span.muted", null, say(ruleset.name)),
    others.length > 0 &&
      h(
        "select.other-fights",
        { "aria-label": t("panel.fight.others"), onchange },
        h("option", { value: "" }, t("panel.fight.others")),
        others.map(({ id, title }) => h("option", { key: id, value: id }, title)),
      ),
  );
}

/** @param {Fight} fight */
function outcome(fight) {
  const { context, view, watch } = fight;
  const readRecap = () => context.showRecap(watch.encounter);
  return h(
    "section.outcome.sheet.stack",
    { role: "status" },
    icon("swords"),
    h(
      "h2",
      { tabindex: -1, "data-focus": true },
      context.say(view.outcome?.text ?? { key: "panel.fight.stopped" }),
    ),
    view.closed && h("p.muted", null, context.t("panel.fight.closed")),
    button(context.t("panel.fight.recap"), readRecap, { icon: "scroll" }),
    context.isGm && sequels(fight),
  );
}

/** @param {Context} context */
function noFight({ t, isGm, showTab, connection }) {
  return h(
    "div.empty.stack",
    null,
    icon("swords"),
    h("p", null, t(isGm ? "panel.fight.none.gm" : "panel.fight.none")),
    isGm && button(t("panel.fight.prepare"), () => showTab("setup"), { class: "primary" }),
    isGm && button(t("prepared.title"), () => showTab("prepared")),
    connection.welcome?.seat.role === "player" &&
      button(t("sheet.mine"), () => showTab("sheet"), { icon: "scroll" }),
  );
}

/** @param {Context} context */
function create(context) {
  /** @type {FightPage | null} */
  let page = null;
  /** What the host asked for before the fight's snapshot was in. @type {((page: FightPage) => void) | null} */
  let wish = null;

  return {
    render() {
      const { watch } = context;
      if (watch !== page?.fight.watch) {
        page?.destroy();
        page = watch && new FightPage(new Fight(context, watch));
      }
      if (!page?.fight.ruleset)
        return page ? h("p.empty", null, context.t("panel.state.connecting")) : noFight(context);
      wish?.(page);
      wish = null;
      return page.render();
    },

    /**
     * @param {string} token
     * @param {string} [action]
     */
    focusToken(token, action) {
      wish = ({ fight, chooser }) => {
        const id = chooser.answerable.find((each) => fight.view.fighters[each]?.token === token);
        if (!id) return;
        chooser.choose(id);
        const option = chooser.menu?.options.find((each) => each.id === action);
        if (option) chooser.pick(option);
      };
    },

    reinforce() {
      wish = ({ fight }) => void reinforce(fight);
    },

    destroy: () => page?.destroy(),
  };
}

/** @type {Tab} */
export default { id: "fight", label: "panel.tab.fight", create };
