/** @import { Context } from "../host.js" */
import { download, h } from "../dom.js";
import { button } from "../icons.js";
import { fetchFile, reporting } from "./exporting.js";

/**
 * Exporting and deleting the whole campaign.
 * @param {Context} context
 */
export function campaignTools(context) {
  const { t } = context;
  const save = async () => {
    const { name, type, text } = await fetchFile(context, "export_campaign", {});
    download(name, text, type);
  };
  return h(
    "details.chronicle-campaign",
    null,
    h("summary", null, t("chronicle.ui.campaign")),
    h("p.muted", null, t("chronicle.ui.campaign.hint")),
    h(
      "div.row",
      null,
      button(t("chronicle.ui.campaign.export"), () => reporting(context, save)),
      button(t("chronicle.ui.campaign.delete"), () => confirmDeletion(context), { class: "danger" }),
    ),
  );
}

/** @param {Context} context */
function confirmDeletion({ t, dialog, connection }) {
  let name = "";
  const title = t("chronicle.ui.campaign.delete");
  const warning = t("chronicle.ui.campaign.warning", { name: connection.welcome?.campaign.name });
  const oninput = (/** @type {any} */ event) => (name = event.target.value);
  return dialog({
    title,
    body: () => h("label.field", null, h("span", null, warning), h("input", { type: "text", oninput })),
    actions: [{ label: title, kind: "danger", run: () => connection.request("delete_campaign", { name }) }],
  });
}
