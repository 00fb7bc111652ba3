/** The tab in which the GM sets up a fight. */

/** @import { Ruleset } from "../../client/types.js" */
/** @import { Context, Tab } from "../host.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { EncounterForm, confirmLoss } from "./encounter-form.js";

/**
 * @param {Context} context
 * @param {Ruleset} ruleset
 */
function examples({ t, attempt, open }, { id, examples = {} }) {
  const start = async (/** @type {string} */ name) => {
    const started = await attempt("start_example", { ruleset: id, name });
    if (started) open(started.encounter);
  };
  const buttons = Object.entries(examples).map(([name, title]) =>
    button(title, () => start(name), { key: name, class: "small", icon: "play" }),
  );
  return (
    buttons.length > 0 &&
    h("fieldset.several", null, h("legend", null, t("panel.setup.examples")), h("div.row", null, buttons))
  );
}

/** @param {Context} context */
function create(context) {
  const { t } = context;
  const form = new EncounterForm(context, "setup");
  const start = async () => {
    const started = await form.send("start");
    if (started) context.open(started.encounter);
  };
  const keep = async () => (await form.send("prepared_save")) && context.showTab("prepared");
  const clear = async () => (await confirmLoss(context, t("prepared.clear"))) && form.clear();
  return {
    shown: () => form.shown(),
    destroy: () => form.destroy(),
    takeSelection: () => form.takeSelection(),
    render: () =>
      form.render({
        underGames: (ruleset) => examples(context, ruleset),
        onSubmit: (submitter) => (submitter?.name === "keep" ? keep() : start()),
        buttons: [
          h("button.primary.large", { disabled: !form.hasFighters }, t("panel.setup.start")),
          h("button.button", { name: "keep", disabled: !form.hasFighters }, t("prepared.save_for_later")),
          !form.isBlank && button(t("prepared.clear"), clear, { class: "quiet" }),
        ],
      }),
  };
}

/** @type {Tab} */
export default { id: "setup", label: "panel.tab.setup", roles: ["gm"], create };
