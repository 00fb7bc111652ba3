/** @import { Chooser } from "./chooser.js" */
/** @import { Fight } from "./index.js" */
import { h } from "../dom.js";
import { form, showing, valueText } from "../form.js";
import { button } from "../icons.js";

/**
 * The parameters that are the GM's. They go with his own answer, or stand for whoever answers.
 * @param {Fight} fight
 * @param {Chooser} chooser
 * @param {string} question
 */
export function circumstances({ context, view, formOptions, rule }, chooser, question) {
  const fighter = /** @type {string} */ (chooser.fighter);
  const offered = chooser.menu?.fields.filter((field) => chooser.isCircumstance(field)) ?? [];
  const fields = [...new Map(offered.map((field) => [field.id, field])).values()];
  if (fields.length === 0) return null;
  const { t } = context;
  const { draft } = chooser;
  const standing = view.fighters[fighter].gm?.circumstances ?? {};
  const keep = async (/** @type {Record<string, unknown>} */ values) => {
    if (Object.keys(values).length && (await rule({ kind: "circumstances", fighter, values })))
      draft.circumstances = {};
    context.refresh();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    void keep(draft.circumstances);
  };
  // Else the page would move on to the next fighter when this one's player answers.
  const stay = () => chooser.choose(fighter);
  const unfold = () => {
    draft.unfolded = true;
    stay();
  };
  const kept = Object.keys(standing);
  const inForce = fields.filter(({ id }) => id in standing);
  return h(
    "details.circumstances",
    { key: question },
    h(
      "summary",
      { onclick: unfold },
      t("panel.circumstances"),
      inForce.map((field) =>
        h(
          "span.chip.secret",
          null,
          `${context.say(field.label)} ${valueText(field, standing[field.id], formOptions)}`,
        ),
      ),
    ),
    draft.unfolded &&
      h(
        "form.stack",
        { onsubmit },
        h("p.hint", null, t("panel.circumstances.hint")),
        form(showing(fields, standing), draft.circumstances, {
          ...formOptions,
          onChange: stay,
          openFlags: Boolean(view.map),
        }),
        h(
          "div.row",
          null,
          h("button.small", null, t("panel.circumstances.keep")),
          kept.length > 0 &&
            button(
              t("panel.circumstances.clear"),
              () => keep(Object.fromEntries(kept.map((id) => [id, null]))),
              { class: "small quiet" },
            ),
        ),
      ),
  );
}
