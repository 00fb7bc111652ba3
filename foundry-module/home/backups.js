/** The card that backs up and restores. */

/** @import { Page } from "./page.js" */
import { download, h } from "../panel/dom.js";
import { button } from "../panel/icons.js";
import { send } from "./api.js";
import { card } from "./page.js";

const SUFFIX = ".estoc-backup";

/** @param {Page} page */
export function backupCard(page) {
  const { t, state, chosen, choose, act } = page;
  const backUp = async () => {
    const name = `estoc-${new Date().toLocaleDateString("sv")}${SUFFIX}`;
    download(name, await (await send("backup")).blob(), "application/octet-stream");
  };
  const onchange = (/** @type {any} */ { target }) => {
    choose({ backup: target.files[0] });
    target.value = "";
  };
  const pick = (/** @type {any} */ event) => event.target.closest(".row").querySelector("input").click();
  return card(
    t,
    t("panel.home.backup"),
    "backups",
    h("p", null, t("panel.home.backup.hint", { folder: state.folder })),
    h(
      "div.row",
      null,
      button(t("panel.home.backup.go"), () => act(backUp)),
      button(t("panel.home.restore"), pick, { class: "quiet" }),
      h("input", { type: "file", hidden: true, onchange }),
    ),
    chosen.backup && confirming(page, chosen.backup),
  );
}

/**
 * @param {Page} page
 * @param {File} file
 */
function confirming({ t, choose, restart }, file) {
  const close = () => choose({ backup: undefined });
  return h(
    "div.notice.stack",
    null,
    h("p", null, t("panel.home.restore.confirm", { file: file.name })),
    h(
      "div.row",
      null,
      button(t("panel.home.restore.go"), () => restart(() => send("restore", file).then(close)), {
        class: "danger",
      }),
      button(t("panel.home.cancel"), close),
    ),
  );
}
