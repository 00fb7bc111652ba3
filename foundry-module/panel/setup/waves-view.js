/** @import { Ruleset } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Lineup } from "./lineup.js" */
import { h } from "../dom.js";
import { field, form } from "../form.js";
import { button, iconButton } from "../icons.js";
import { lineupView } from "./lineup-view.js";

const FIELDS = [
  field("name", "text", "waves.name", { required: true }),
  field("round", "number", "waves.round", { minimum: 2, maximum: 100_000 }),
];

/**
 * Those who come later, wave by wave.
 * @param {Lineup} lineup
 * @param {Ruleset} ruleset
 * @param {Context} context
 */
export function wavesView(lineup, ruleset, context) {
  const { t, texts, refresh } = context;
  const waves = lineup.waves.map((wave) =>
    h(
      "section.wave.stack",
      { key: wave.key, "aria-label": wave.name },
      h(
        "header",
        null,
        form(FIELDS, wave, { texts, onChange: refresh }),
        iconButton("cross", t("waves.remove", { wave: wave.name }), () => lineup.removeWave(wave)),
      ),
      lineupView(lineup, ruleset, context, undefined, wave.key),
    ),
  );
  return h(
    "section.sheet.stack",
    { key: "waves" },
    h("h2", null, t("waves.title")),
    waves.length > 0 && h("p.hint", null, t("waves.hint")),
    waves,
    h(
      "div.row",
      null,
      button(t("waves.add"), () => lineup.addWave(), { icon: "plus" }),
    ),
  );
}
