/** What stands around every tab: the top bar, the connection's banner, and notices. */

/** @import { PanelContext } from "./context.js" */
/** @import { Tab } from "./host.js" */
import { h } from "./dom.js";
import { button, icon, iconButton } from "./icons.js";
import { manualLink } from "./manual.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * @param {PanelContext} context
 * @param {Tab[]} tabs
 * @param {Tab | undefined} shown
 */
export function topBar(context, tabs, shown) {
  const { connection, t } = context;
  const { state } = connection.status;
  const seat = connection.welcome?.seat;
  const main = tabs.filter(({ id }) => context.host.mainTabs?.includes(id) ?? true);
  const others = tabs.filter((tab) => !main.includes(tab));
  return h(
    "header.top-bar",
    null,
    h("h1.brand", null, icon("rapier"), "Estoc"),
    tabs.length > 1 && tabList(context, main, shown),
    tabs.length > 1 && others.length > 0 && otherTabs(context, others, shown),
    h(
      "div.top-status",
      null,
      h(
        "span.light",
        { class: state, role: "status", title: t(`panel.state.${state}`) },
        h("span.sr-only", null, t(`panel.state.${state}`)),
        seat && h("span.seat-name", null, seat.name),
      ),
      help(context, shown),
      context.host.status?.(context),
    ),
  );
}

/**
 * @param {PanelContext} context
 * @param {Tab | undefined} shown
 */
function help({ t, host, isGm }, shown) {
  const server = host.manualAt?.();
  const topic = shown?.id === "fight" && !isGm ? "player" : (shown?.id ?? "contents");
  return server && manualLink(t, topic, { server });
}

/**
 * @param {PanelContext} context
 * @param {Tab[]} tabs
 * @param {Tab | undefined} shown
 */
function tabList(context, tabs, shown) {
  const view = context.watch?.view;
  const called = Object.keys(view?.menus ?? {}).some((id) => !view?.answers[id]) && !context.isGm;
  const buttons = tabs.map((tab, index) => {
    const onkeydown = (/** @type {any} */ event) => {
      if (!(event.key in ARROWS)) return;
      const next = (index + ARROWS[event.key] + tabs.length) % tabs.length;
      event.target.parentNode.children[next].focus();
      context.showTab(tabs[next].id);
    };
    const selected = tab === shown;
    const props = {
      key: tab.id,
      type: "button",
      role: "tab",
      "aria-selected": selected,
      tabindex: selected || (index === 0 && !tabs.some((each) => each === shown)) ? 0 : -1,
    };
    return h(
      "button",
      { ...props, onkeydown, onclick: () => context.showTab(tab.id) },
      context.t(tab.label),
      tab.id === "fight" && !selected && called && h("span.call", null, context.t("panel.your_turn")),
    );
  });
  return h("div.tabs-bar", { role: "tablist" }, buttons);
}

/**
 * @param {PanelContext} context
 * @param {Tab[]} tabs
 * @param {Tab | undefined} shown
 */
function otherTabs({ t, showTab }, tabs, shown) {
  const value = tabs.find((tab) => tab === shown)?.id ?? "";
  const onchange = (/** @type {any} */ event) => showTab(event.target.value);
  return h(
    "select.other-tabs",
    { "aria-label": t("panel.tab.more"), class: { chosen: Boolean(value) }, value, onchange },
    h("option", { value: "", hidden: true }, t("panel.tab.more")),
    tabs.map(({ id, label }) => h("option", { key: id, value: id }, t(label))),
  );
}

/** @param {PanelContext} context */
export function banner(context) {
  const { connection, t } = context;
  const hosts = context.host.banner?.(context);
  if (hosts) return h("div.banner", null, hosts);
  const { state, refusal } = connection.status;
  if (state === "online" || state === "stopped" || (state === "connecting" && !connection.welcome))
    return null;
  const lost = t(connection.welcome ? "panel.state.lost" : "panel.state.unreachable");
  return h(
    "div.banner",
    null,
    h(
      "p.notice.error.spread-out",
      { role: "alert" },
      h("span", null, refusal ? context.explain(refusal) : lost),
      state !== "refused" && button(t("panel.state.retry"), () => connection.start(), { class: "small" }),
    ),
  );
}

/** @param {PanelContext} context */
export function notice({ notice, dismiss, t }) {
  return h(
    "div.toasts",
    { role: "alert" },
    notice &&
      h(
        "p.toast",
        { class: notice.kind },
        h("span", null, notice.message),
        iconButton("cross", t("panel.dismiss"), dismiss),
      ),
  );
}
