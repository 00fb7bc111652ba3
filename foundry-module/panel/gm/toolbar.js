/** The GM's buttons in the fight's tab. */

/** @import { Fight } from "../fight/index.js" */
import { h } from "../dom.js";
import { once } from "../fight/menu.js";
import { button, iconButton } from "../icons.js";
import { editMap } from "../map/editor/in-fight.js";
import { discard } from "../prepared/in-fight.js";
import {
  act,
  changeSettings,
  closeFight,
  endFight,
  reinforce,
  runUnattended,
  veilArrival,
} from "./fight-dialogs.js";
import { undo } from "./rewind.js";

/** @param {Fight} fight */
export function toolbar(fight) {
  const { context, view, watch, ruleset } = fight;
  const { say, t } = context;
  const going = !view.outcome;
  const paused = Boolean(view.settings?.paused);
  const fighting = view.order.map((id) => view.fighters[id]).filter(({ status }) => status === "active");
  const letRun = Boolean(view.settings?.unattended);
  const unattended = letRun || fighting.every(({ gm }) => gm?.control === "auto");
  /** @type {(key: string, icon: string, act: () => unknown, more?: object) => ReturnType<typeof button>} */
  const tool = (key, icon, act, more) =>
    button(t(`panel.${key}`), act, { key, icon, class: "small", ...more });

  const pause = () => fight.rule({ kind: "settings", settings: { paused: !paused } });
  const pauseKey = paused ? "resume" : unattended ? "stop" : "pause";
  return h(
    "div.toolbar.row",
    { role: "group", "aria-label": t("panel.toolbar") },
    going &&
      tool(pauseKey, paused ? "play" : "pause", pause, {
        key: "pause",
        class: { small: true, primary: paused || unattended },
      }),
    tool("undo", "undo", () => undo(fight)),
    view.gm_menu?.options.map((option) =>
      button(say(view.actions[option.id]?.label), () => act(fight, option), {
        key: `act ${option.id}`,
        icon: "die",
        class: "small",
        disabled: Boolean(option.barred),
        title: say(option.barred),
      }),
    ),
    tool("reinforce", "plus", () => reinforce(fight)),
    going && context.host.maps && tool("map", "map", () => editMap(fight)),
    going && !unattended && tool("unattended", "auto", () => runUnattended(fight)),
    going &&
      letRun &&
      tool("unattended.end", "auto", () =>
        fight.rule({ kind: "settings", settings: { unattended: false, paused: false } }),
      ),
    Object.keys(ruleset.cards).length > 0 &&
      tool("peek", "eye", () => watch.setPeek(!watch.peek), { "aria-pressed": watch.peek }),
    tool("settings", "sliders", () => changeSettings(fight)),
    going ? tool("end", "yield", () => endFight(fight)) : tool("close", "lock", () => closeFight(fight)),
    // In mid-fight it would be a trap: the GM ends the fight first.
    (view.round <= 1 || !going) &&
      button(t("prepared.discard"), () => discard(fight), {
        key: "discard",
        icon: "cross",
        class: "small quiet",
      }),
  );
}

/**
 * Those who will join at the next round.
 * @param {Fight} fight
 */
export function arrivals(fight) {
  const { view, rule } = fight;
  const { t } = fight.context;
  const lines = view.arrivals.map((arrival) => {
    const { id, name, side, visibility } = arrival;
    const about = [side, visibility && t(`panel.visibility.${visibility}`)].filter(Boolean).join(" · ");
    return h(
      "li.spread-out",
      { key: id },
      h("span", null, name, " ", h("span.muted", null, about)),
      h(
        "span.row",
        null,
        iconButton("eye", t("panel.arrivals.veil", { name }), () => veilArrival(fight, arrival)),
        iconButton("cross", t("panel.setup.remove", { name }), () => rule({ kind: "remove", fighter: id })),
      ),
    );
  });
  return (
    lines.length > 0 && h("section.arrivals", null, h("h3", null, t("panel.arrivals")), h("ul", null, lines))
  );
}

/**
 * What can follow a finished fight.
 * @param {Fight} fight
 */
export function sequels({ context, view, watch, request }) {
  const { say, t, games } = context;
  const hasGoneOn = watch.events.some(({ text }) => text.key === "server.event.goes_on");
  const goOn = (hasGoneOn ? [] : view.sequels).map((ruleset) => {
    const game = say(games.rulesets.find(({ id }) => id === ruleset)?.name ?? ruleset);
    return button(
      t("panel.sequel", { game }),
      once(() => request("sequel", { ruleset, close: true })),
      { key: ruleset, class: "primary", icon: "rapier" },
    );
  });
  const prepare = button(t("panel.fight.prepare"), () => context.showTab("setup"));
  return [h("div.row", null, goOn, prepare), goOn.length > 0 && h("p.hint", null, t("panel.sequel.hint"))];
}
