/** The dialog in which the GM writes a game's house rules. */

/** @import { Ruleset } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { h } from "../dom.js";

/**
 * @param {Context} context
 * @param {Ruleset} ruleset
 */
export async function editHouseRules(context, ruleset) {
  const { t, connection } = context;
  const saved = await context.attempt("house_rules", { ruleset: ruleset.id });
  if (!saved) return false;
  let { text } = saved;
  const oninput = (/** @type {any} */ { target }) => {
    text = target.value;
    context.refresh();
  };
  const save = async () => {
    await connection.request("house_rules_save", { ruleset: ruleset.id, text });
    await context.reloadGames();
    context.notify(t(text.trim() ? "cast.rules.saved" : "cast.rules.cleared"));
  };
  // A refusal names a line, and a text area cannot number its own.
  const lines = () => Math.max(8, text.split("\n").length + 1);
  const numbers = () => Array.from({ length: lines() }, (_, index) => index + 1).join("\n");
  return context.dialog({
    title: t("cast.for", { action: t("cast.rules"), name: ruleset.name }),
    wide: true,
    body: () => [
      h("p.hint", null, t("cast.rules.hint")),
      h(
        "div.cast-editor",
        null,
        h("pre.cast-code", { "aria-hidden": true }, numbers()),
        h("textarea.cast-code", {
          "aria-label": t("cast.rules"),
          rows: lines(),
          wrap: "off",
          spellcheck: "false",
          value: text,
          oninput,
        }),
      ),
      h(
        "details",
        null,
        h("summary", null, t("cast.rules.shipped")),
        h("pre.cast-code", { tabindex: 0 }, saved.shipped),
      ),
    ],
    actions: [{ label: t("cast.save"), run: save }],
  });
}
