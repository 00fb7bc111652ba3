/** @import { FoeOnMap } from "../../client/types.js" */
/** @import { Chooser } from "../fight/chooser.js" */
/** @import { Fight } from "../fight/index.js" */
/** @import { Pace } from "../round/pace.js" */
/** @import { Cell, Point } from "./grid.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Previewed } from "./preview.js" */
/** @import { Token } from "./tokens.js" */
import { h } from "../dom.js";
import { fieldsOf, openChoices, takesCell } from "../fight/declaration.js";
import { once } from "../fight/menu.js";
import { button, iconButton } from "../icons.js";
import { reasonOf } from "../orders/arrows.js";
import { BESIDE } from "./describe.js";
import { Grid, same, wallNear } from "./grid.js";
import { OVERLAYS } from "./overlays.js";
import { Preview, RUN } from "./preview.js";
import { sceneOf } from "./scene-of.js";
import { pathsIn } from "./tokens.js";
import { MapView } from "./view.js";

const DOOR_STATES = ["open", "closed", "locked", "secret"];
/** In cells: a click this near a door is on the door. */
const ON_A_DOOR = 0.25;

/** The map of the fight on show, on which a destination or a target is picked, and the GM rules. */
export class FightMap {
  #fight;
  #chooser;
  #view;
  #preview;
  #pace;
  /** The door that the GM is working, by its index, and the map in which it has that index. */
  #door = { index: -1, map: /** @type {unknown} */ (null) };
  /** @type {string | null} */
  #followed = null;

  /**
   * @param {Fight} fight
   * @param {Chooser} chooser
   * @param {Pace} pace
   */
  constructor(fight, chooser, pace) {
    this.#pace = pace;
    this.#fight = fight;
    this.#chooser = chooser;
    this.#view = new MapView(fight.context);
    this.#preview = new Preview(fight, chooser);
    this.stop = pace.on("told", (events) => this.#view.play(pathsIn(events)));
  }

  render() {
    const [fight, chooser] = [this.#fight, this.#chooser];
    const { view, context } = fight;
    const told = this.#pace.view;
    const basis = [told.map, told.doors, told.order, ...Object.values(told.fighters)];
    const scene = fight.keep("scene", basis, () => sceneOf(told, context));
    if (!scene) return null;
    const known = this.#preview.current();
    const { fighter, target } = chooser;
    const home = view.fighters[fighter ?? view.mine[0]]?.at;
    const element = this.#view.render({
      ...scene,
      home,
      tokens: fight.keep("tokens", [scene, known?.foes, fighter, target], () =>
        scene.tokens.map((token) =>
          this.#dressed(token, known?.foes[token.id], token.id === fighter, token.id === target),
        ),
      ),
      marks: [
        ...(known?.areas ?? []),
        ...(scene.marks ?? []),
        ...OVERLAYS.flatMap((overlay) => overlay(fight, chooser)),
        ...this.#planMarks(known),
      ],
      noteOn: (cell) => {
        const reach =
          known &&
          /** @type {const} */ (["walk", "run"]).find((key) => known[key].some((each) => same(each, cell)));
        return reach ? context.t(`panel.map.reach.${reach}`) : "";
      },
      onPick: this.#pick,
      onCursor: (cell) => this.#workDoor(new Grid(scene.map).centre(cell), BESIDE),
      onEscape: this.#clear,
      canDrag: (id) => fight.canRule || (id === chooser.fighter && this.#mayMove),
      onDrop: (id, cell) =>
        fight.canRule ? void fight.rule({ kind: "move", at: { [id]: cell } }) : this.#pick(cell, null),
    });
    const following = home ? `${fighter} ${home}` : null;
    if (home && following !== this.#followed) this.#view.reveal(home);
    this.#followed = following;
    return h(
      "section.map-column",
      { "aria-label": context.t("panel.map") },
      element,
      h("div.map-bar", { role: "status" }, this.#doorBar() || this.#planBar(known)),
    );
  }

  get #mayMove() {
    const { menu } = this.#chooser;
    return Boolean(menu?.options.some((option) => !option.barred && takesCell(menu, option)));
  }

  /**
   * A token, with how it stands towards the fighter who is choosing.
   * @param {Token} token
   * @param {FoeOnMap | undefined} foe
   * @param {boolean} current
   * @param {boolean} targeted
   * @returns {Token}
   */
  #dressed(token, foe, current, targeted) {
    const fight = this.#fight;
    return {
      ...token,
      classes: { ...token.classes, current, targeted },
      notes: () => [
        ...(token.notes?.() ?? []),
        ...(foe ? this.#foeNotes(foe) : []),
        reasonOf(fight.view, token.id, fight.context.say),
      ],
      badge: foe?.cover ? "defend" : foe && !foe.sight ? "unseen" : token.badge,
    };
  }

  /** @param {FoeOnMap} foe */
  #foeNotes({ metres, approach, sight, cover }) {
    const { t } = this.#fight.context;
    return [
      t("panel.map.metres", { metres }),
      t(`panel.map.approach.${approach}`),
      ...(sight ? [] : [t("panel.map.no_sight")]),
      ...(cover ? [t("panel.map.cover")] : []),
    ];
  }

  /**
   * @param {Previewed | null} known
   * @returns {Mark[]}
   */
  #planMarks(known) {
    const { destination } = this.#chooser;
    const { move, refused, sealed } = known ?? {};
    /** @type {Mark[]} */
    const marks = [];
    if (move) marks.push({ kind: "arrow", path: move.path, tone: sealed ? "sealed" : "plan" });
    if (destination) marks.push({ kind: "ring", at: destination, tone: refused ? "bad" : "plan" });
    return marks;
  }

  /** @param {Previewed | null} known */
  #planBar(known) {
    const { context, view, nameOf, canRule } = this.#fight;
    const { t, say } = context;
    const { destination, target, menu, option } = this.#chooser;
    const foe = known?.foes[target ?? ""];
    const told = [
      target && h("b", null, nameOf(target), foe && ` · ${this.#foeNotes(foe).join(" · ")}.`),
      known?.refused ? h("span.refused", null, say(known.refused)) : known?.move?.notes.map(say).join(" "),
      target && this.#barredAt(target),
    ].filter(Boolean);
    if (told.length === 0 && !destination) {
      const key = view.map_ignored ? "ignored" : this.#mayMove ? "how" : "how.look";
      return h("p.muted", null, t(`panel.map.${key}`), canRule && ` ${t("panel.map.how.gm")}`);
    }
    const run = menu?.options.find(({ id, barred }) => id === RUN && !barred);
    const mayGo = run && destination && !option && !known?.refused;
    return [
      h(
        "p",
        null,
        told.flatMap((part) => [part, " "]),
      ),
      mayGo &&
        button(
          t("panel.map.go"),
          once(() => this.#chooser.pick(run)),
          { class: "small primary" },
        ),
      Boolean(destination || target) && iconButton("cross", t("panel.map.clear"), this.#clear),
    ];
  }

  /** The options that cannot be aimed at him, by reason. @param {string} target */
  #barredAt(target) {
    const { context, view } = this.#fight;
    const { menu } = this.#chooser;
    /** @type {Map<string, string[]>} */
    const reasons = new Map();
    for (const option of menu?.options ?? []) {
      const field = menu && fieldsOf(menu, option).find(({ kind }) => kind === "fighter");
      const reason = context.say(field?.choices?.find(({ value }) => value === target)?.barred);
      if (reason)
        reasons.set(reason, [...(reasons.get(reason) ?? []), context.say(view.actions[option.id]?.label)]);
    }
    const lines = [...reasons].map(([reason, names]) => context.t("panel.map.barred", { names, reason }));
    return lines.length > 0 && h("span.refused", null, lines.join(" "));
  }

  #doorBar() {
    const { context, view, rule, canRule } = this.#fight;
    const { index: door, map } = this.#door;
    const now = canRule && map === view.map && view.doors?.[door];
    if (!now) return null;
    const buttons = DOOR_STATES.map((state) =>
      button(
        context.t(`panel.map.door.${state}`),
        () => state === now || rule({ kind: "door", door, state }),
        {
          key: state,
          class: "small",
          "aria-pressed": state === now,
        },
      ),
    );
    return [h("div.row", null, buttons), iconButton("cross", context.t("panel.dismiss"), this.#clear)];
  }

  /**
   * @param {Point | null} point
   * @param {number} reach
   * @returns {boolean} Whether the GM has a door there.
   */
  #workDoor(point, reach) {
    const { view, canRule, context } = this.#fight;
    const index = canRule && point ? wallNear(view.map?.walls ?? [], point, reach, "door") : -1;
    if (index !== this.#door.index || view.map !== this.#door.map) context.refresh();
    this.#door = { index, map: view.map };
    return index >= 0;
  }

  #clear = () => {
    const { draft } = this.#chooser;
    const hadAny = Boolean(draft.destination || draft.target) || this.#door.index >= 0;
    if (this.#door.index < 0) draft.destination = draft.target = null;
    this.#workDoor(null, 0);
    this.#fight.context.refresh();
    return hadAny;
  };

  /** @type {(cell: Cell, point: Point | null) => void} */
  #pick = (cell, point) => {
    if (this.#workDoor(point, ON_A_DOOR)) return;
    const chooser = this.#chooser;
    const { order, fighters } = this.#fight.view;
    const who = order.find((id) => fighters[id].status === "active" && same(fighters[id].at, cell));
    if (!who) {
      if (this.#mayMove) chooser.aim({ destination: same(cell, chooser.destination) ? null : cell });
    } else if (who === chooser.fighter) {
      this.#clear();
    } else if (this.#isFoe(who)) {
      chooser.aim({ target: who === chooser.target && !chooser.option ? null : who });
    } else if (chooser.answerable.includes(who)) {
      chooser.choose(who);
    }
  };

  /** @param {string} id */
  #isFoe(id) {
    const { menu, option } = this.#chooser;
    const asked = menu && option ? fieldsOf(menu, option).flatMap(openChoices) : [];
    const { fighters } = this.#fight.view;
    const chooser = fighters[this.#chooser.fighter ?? ""];
    return asked.includes(id) || Boolean(chooser && chooser.side !== fighters[id].side);
  }
}
