/** Fighters on a map. */

/** @import { Texts } from "../../client/texts.js" */
/** @import { FightEvent, Fighter, View } from "../../client/types.js" */
/** @import { Cell, Grid, Point } from "./grid.js" */
/** @import { Mark } from "./marks.js" */
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { nthSideClass, sideNames } from "../scene.js";
import { same } from "./grid.js";

/**
 * @typedef {object} Token
 * @property {string} id
 * @property {string} name
 * @property {Cell} at
 * @property {string} colour A side's class.
 * @property {() => string[]} [notes] Said after his name, when the cursor is on him.
 * @property {boolean} [down] He is out of the fight.
 * @property {Record<string, boolean>} [classes] For `map.css`.
 * @property {number} [health] From 0 to 1.
 * @property {string} [badge] An icon. Say it in `notes` too.
 */

/** For those whose gauges this seat is not told. */
const HEALTH = { unhurt: 1, scratched: 0.75, wounded: 0.5, grave: 0.25 };

/**
 * @param {View} view
 * @param {Texts} texts
 * @returns {Token[]}
 */
export function tokensOf(view, { t, render, nameOf }) {
  const sides = sideNames(view);
  return view.order.flatMap((id) => {
    const fighter = view.fighters[id];
    const { at, status, hero, visibility, fleeing } = fighter;
    if (!at || status === "fled") return [];
    const down = status !== "active";
    const notes = () => {
      const names = down ? [] : fighter.engaged.flatMap((other) => view.fighters[other] ?? []);
      return [
        render(fighter.fares),
        names.length > 0 ? t("panel.fighter.engaged", { names }) : "",
        fleeing ? t("panel.map.fleeing") : "",
        visibility === "hidden" ? t("panel.visibility.hidden") : "",
      ];
    };
    return {
      id,
      name: nameOf(fighter),
      at,
      down,
      colour: nthSideClass(sides.indexOf(fighter.side)),
      notes,
      classes: { hero, lurking: visibility === "hidden" },
      health: health(fighter),
      badge: fleeing ? "flee" : status === "surrendered" ? "yield" : undefined,
    };
  });
}

/** @param {Fighter} fighter */
function health({ gauges, health }) {
  if (health === "unknown") return undefined;
  const gauge = gauges?.find(({ maximum, rising }) => maximum && !rising);
  return gauge?.maximum ? Math.max(0, Math.min(1, gauge.value / gauge.maximum)) : HEALTH[health];
}

/**
 * A line between each two who are engaged.
 * @param {View} view
 * @param {Grid} grid
 * @returns {Mark}
 */
export function engagements({ order, fighters }, grid) {
  const cellOf = (/** @type {string} */ id) => fighters[id]?.status === "active" && fighters[id].at;
  const lines = order.flatMap((id) =>
    fighters[id].engaged.flatMap((other) => {
      const [here, there] = [cellOf(id), cellOf(other)];
      const toldByOther = other < id && fighters[other]?.engaged.includes(id);
      if (!here || !there || toldByOther) return [];
      return [[grid.centre(here), grid.centre(there)]];
    }),
  );
  return { kind: "lines", lines, tone: "engaged" };
}

/**
 * By fighter, the cells that he crossed in these events.
 * @param {FightEvent[]} events
 */
export function pathsIn(events) {
  /** @type {Map<string, Cell[]>} */
  const paths = new Map();
  for (const { kind, actor, path } of events) {
    if (kind !== "move" || !actor || !path) continue;
    const before = paths.get(actor) ?? [];
    paths.set(actor, same(before.at(-1), path[0]) ? [...before, ...path.slice(1)] : path);
  }
  return paths;
}

/** `G3` for `Garde 3`, `Au` for `Aude de Brissac`. @param {string} name */
function initials(name) {
  const bare = name.replace(/^(une?|l[ea]s?|an?|the) /i, "");
  const letters = [
    ...(name.split(/\s+/).find((word) => /^(?!(Une?|Les|The)$)\p{Lu}.{2}/u.test(word)) ?? bare),
  ];
  return (letters[0] ?? "?").toUpperCase() + (/\d{1,3}$/.exec(name)?.[0] ?? letters[1] ?? "");
}

/** @param {Point} point */
export function placed([x, y]) {
  return `translate(${x}px, ${y}px)`;
}

/**
 * It is drawn a hundred units to the cell, since browsers set a smallest size of text.
 * @param {Token} token
 * @param {Point} point
 */
export function tokenView({ id, name, at, colour, down, classes, health, badge }, point) {
  const hurt = !down && health !== undefined && health < 1;
  return h(
    `g.map-token.${colour}`,
    {
      key: id,
      class: { ...classes, down },
      style: { transform: placed(point) },
      "data-token": id,
      "data-at": String(at),
    },
    h(
      "g.token-body",
      null,
      h("circle.token-shadow", { r: 43, cx: 3, cy: 5 }),
      h("circle.token-halo", { r: 52 }),
      h("circle.token-rim", { r: 42 }),
      h("circle.token-face", { r: 35 }),
      hurt && h("circle.token-wounds", { r: 39, pathLength: 1, "stroke-dasharray": `${1 - health} 1` }),
      h("text", null, initials(name)),
      down && h("path.token-cross", { d: "M-30-30 30 30M30-30-30 30" }),
      badge && badgeView(badge),
    ),
  );
}

/** @param {string} name */
function badgeView(name) {
  return h(
    "g.token-badge",
    { "data-badge": name },
    h("circle", { r: 17, cx: 12, cy: 12 }),
    icon(name).children,
  );
}
