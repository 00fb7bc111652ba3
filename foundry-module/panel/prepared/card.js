/** @import { PreparedSummary } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { h } from "../dom.js";
import { grouped } from "../form.js";
import { button } from "../icons.js";

/**
 * One prepared encounter in the list.
 * @param {Context} context
 * @param {PreparedSummary} summary
 * @param {Record<string, () => unknown>} actions By the end of their label's key. The first is the main one.
 */
export function card({ t, say, texts, games }, summary, actions) {
  const { id, title, ruleset, fighters, notes, launched } = summary;
  const game = say(games.rulesets.find((each) => each.id === ruleset)?.name ?? ruleset);
  const starting = grouped(
    fighters.filter(({ wave }) => !wave),
    ({ side }) => side,
    texts,
  );
  const waves = grouped(
    fighters.filter(({ wave }) => wave),
    ({ wave }) => wave,
    texts,
  );
  /** @type {(group: (typeof waves)[number], kind: string) => ReturnType<typeof h>} */
  const line = ([heading, members], kind) =>
    h(
      "div",
      { key: `${kind} ${heading}`, class: kind },
      h("dt", null, heading),
      h("dd", null, members.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(", ")),
    );
  const date =
    launched && new Date(launched * 1000).toLocaleDateString(texts.language, { dateStyle: "long" });
  const buttons = Object.entries(actions).map(([key, act], index) =>
    button(
      t(`prepared.${key}`),
      act,
      index ? { key, class: "small" } : { key, class: "primary", icon: "play" },
    ),
  );
  return h(
    "section.prepared-card.sheet.stack",
    { key: id, "aria-label": title },
    h(
      "header.row",
      null,
      h("h2", null, title),
      title !== game && h("span.muted", null, game),
      summary.has_map && h("span.chip", { key: "map" }, t("prepared.has_map")),
      date && h("span.chip.good", { key: "launched" }, t("prepared.launched_on", { date })),
    ),
    h(
      "dl",
      null,
      starting.map((each) => line(each, "starting")),
      waves.map((each) => line(each, "later")),
    ),
    notes && h("p.gm-notes", null, notes),
    h("div.row", null, buttons),
  );
}
