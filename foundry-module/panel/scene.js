/** The sides, their fighters and the board, as any view tells them. */

/** @import { Texts } from "../client/texts.js" */
/** @import { Fighter, Gauge, Part, Ruleset, View } from "../client/types.js" */
/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";
import { grouped } from "./form.js";
import { icon } from "./icons.js";
import { cardRow } from "./playing-card.js";

const SIDE_COLOURS = 4;

/**
 * @typedef {object} SceneTools
 * @property {(id: string) => Child} [fighter] Buttons on a fighter.
 * @property {(side: string, members: string[]) => Child} [side] Buttons on a side.
 * @property {string | null} [current] The fighter for whom the user is choosing.
 * @property {(id: string, basis: unknown[], build: () => Child) => Child} [keep] Spares an unchanged card.
 */

/**
 * Everything, with nothing to click.
 * @param {View} view
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 */
export function scene(view, ruleset, texts) {
  return h("div.scene.stack", null, sides(view, ruleset, texts), board(view, ruleset, texts));
}

/**
 * The names of the sides, in order of appearance.
 * @param {View} view
 */
export function sideNames(view) {
  return [...new Set(view.order.map((id) => view.fighters[id].side))];
}

/**
 * The class that gives a side its colour.
 * @param {View} view
 * @param {string | undefined} side
 */
export function sideClass(view, side) {
  return side === undefined ? "" : nthSideClass(sideNames(view).indexOf(side));
}

/** @param {number} index Of a side, in order of appearance. */
export function nthSideClass(index) {
  return `side-${index % SIDE_COLOURS}`;
}

/**
 * @param {View} view
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 * @param {SceneTools} [tools]
 */
export function sides(view, ruleset, texts, tools = {}) {
  const card = (/** @type {string} */ id) => {
    const build = () => fighterCard(id, view, ruleset, texts, tools);
    const fighter = view.fighters[id];
    const foes = fighter.engaged.map((other) => view.fighters[other]?.name);
    const choosing = [view.prompt?.fighters.includes(id), id in view.answers, tools.current === id];
    return tools.keep?.(id, [fighter, ruleset, texts, ...choosing, ...foes], build) ?? build();
  };
  const sections = grouped(view.order, (id) => view.fighters[id].side, texts).map(([side, members]) =>
    h(
      "section.side",
      { key: side, class: sideClass(view, side), "aria-label": side },
      h("header", null, h("h3", null, side), tools.side?.(side, members)),
      h("ul", null, members.map(card)),
    ),
  );
  return h("div.sides", null, sections);
}

/**
 * @param {string} id
 * @param {View} view
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 * @param {SceneTools} tools
 */
function fighterCard(id, view, ruleset, texts, tools) {
  const { t } = texts;
  const fighter = view.fighters[id];
  const active = fighter.status === "active";
  const engaged = fighter.engaged.map((other) => view.fighters[other]).filter(Boolean);
  return h(
    "li.fighter",
    { key: id, class: { down: !active, current: tools.current === id }, "data-fighter": id },
    h(
      "header",
      null,
      h("b.name", null, texts.nameOf(fighter)),
      declaration(id, view, texts),
      tools.fighter?.(id),
    ),
    fighter.gauges?.map((each) => gauge(each, texts)),
    h(
      "div.chips",
      null,
      active
        ? h("span.health", { class: fighter.health }, texts.render(fighter.fares))
        : h("span.chip.status", null, texts.render(fighter.fares)),
      chips(fighter, ruleset, texts),
    ),
    active &&
      engaged.length > 0 &&
      h("p.engaged", null, icon("swords"), t("panel.fighter.engaged", { names: engaged })),
  );
}

/**
 * @param {string} id
 * @param {View} view
 * @param {Texts} texts
 */
function declaration(id, view, { t }) {
  if (!view.prompt?.fighters.includes(id)) return null;
  const ready = id in view.answers;
  const label = t(ready ? "panel.fighter.ready" : "panel.fighter.awaited");
  return h(
    "span.declared",
    { class: { ready }, role: "img", "aria-label": label, title: label },
    icon(ready ? "check" : "wait"),
  );
}

/**
 * @param {Gauge} gauge
 * @param {Texts} texts
 */
function gauge({ id, label, value, maximum, rising, reading }, { render }) {
  if (reading) maximum = null;
  const share = maximum ? Math.max(0, Math.min(1, value / maximum)) : 0;
  return h(
    "div.gauge",
    { key: id, class: { rising, low: !rising && share < 0.4 }, "data-gauge": id },
    h("span.gauge-label", null, render(label)),
    h(
      "span.bar",
      { class: { none: !maximum } },
      h("span", { style: { translate: `${share * 100 - 100}%` } }),
    ),
    h("span.gauge-value", null, h("b", null, render(reading ?? value)), maximum ? `/${maximum}` : ""),
  );
}

/**
 * @param {Fighter} fighter
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 */
function chips(fighter, ruleset, { render, about, t }) {
  const { conditions, made_up = [], health_hidden, badges, cards, status, visibility, gm } = fighter;
  return [
    conditions.map((id) => {
      const { label, hint, icon: tone } = ruleset.conditions[id] ?? {};
      const good = tone === "up" || tone === "shield";
      return h(
        "span.chip",
        { class: good ? "good" : "bad", title: hint && render(hint) },
        about(label ?? id, fighter),
      );
    }),
    made_up.map(({ text, modifier }) =>
      h("span.chip", { class: { good: modifier > 0, bad: modifier < 0 } }, render(text)),
    ),
    gm && health_hidden && h("span.chip.secret", null, icon("unseen"), t("improvised.health.unknown")),
    badges.map((badge) => h("span.chip", null, render(badge))),
    cards ? h("span.chip", null, t("panel.fighter.cards", { cards })) : null,
    visibility !== "open" &&
      h(
        "span.chip.secret",
        null,
        icon("mask"),
        gm?.alias ?? "",
        gm?.alias && " · ",
        t(`panel.visibility.${visibility}`),
      ),
    gm &&
      gm.control !== "manual" &&
      h("span.chip.secret", null, icon("auto"), t(`panel.control.${gm.control}.short`)),
    gm?.orders_text &&
      status === "active" &&
      h("span.chip.secret.orders", null, icon("orders"), render(gm.orders_text)),
    gm?.next_side && h("span.chip.secret", null, t("panel.fighter.turns", { side: gm.next_side })),
  ];
}

/**
 * @param {View} view
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 */
export function board(view, ruleset, texts) {
  const parts = view.board.map((part) => {
    const label = texts.render(part.label);
    if (part.kind === "note") return h("p.board-note", null, label);
    if (part.kind === "track")
      return h("figure.track", null, h("figcaption", null, label), track(part, view, texts));
    if (part.kind !== "spread") return null;
    return h("figure.spread", null, h("figcaption", null, label), cardRow(part.cards ?? [], ruleset, texts));
  });
  return parts.length > 0 && h("section.board.sheet", { "aria-label": texts.t("panel.board") }, parts);
}

/**
 * @param {Part} part
 * @param {View} view
 * @param {Texts} texts
 */
function track({ places = [], markers = {}, current }, view, { render }) {
  const steps = places.map((place, index) => {
    const here = Object.keys(markers).filter((id) => markers[id] === index && id in view.fighters);
    return h(
      "li",
      { "aria-current": index === current ? "step" : null, class: { occupied: here.length > 0 } },
      h("span.place", null, render(place)),
      here.map((id) =>
        h("span.marker", { class: sideClass(view, view.fighters[id].side) }, render(view.fighters[id])),
      ),
    );
  });
  return h("ol", null, steps);
}
