/** Files that come over the protocol, since a tunnelled player cannot reach the server by HTTP. */

/** @import { Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { copyText } from "../clipboard.js";
import { download, h } from "../dom.js";
import { button } from "../icons.js";

/** @typedef {{ log: string, view: string }} Subject */

const SESSION_FORMATS = ["html", "md", "discord", "csv"];
const CUT = /^-----8<-----$/m;

/**
 * @param {Context} context
 * @param {string} request One that answers in chunks.
 * @param {Values} body
 * @returns {Promise<{ name: string, type: string, text: string, warning?: string }>}
 */
export async function fetchFile({ connection }, request, body) {
  let text = "";
  const result = await connection.request(request, body, { onChunk: (chunk) => (text += chunk) });
  return { name: result.file_name, type: result.media_type, text, warning: result.warning };
}

/**
 * Do some work, and show the user what goes wrong with it.
 * @param {Context} context
 * @param {() => Promise<unknown>} work
 */
export async function reporting({ notify, explain, refresh }, work) {
  await work().catch((error) => notify(explain(error), "error"));
  refresh();
}

/**
 * @param {Context} context
 * @param {string} label
 * @param {string[]} values Each is named by the text `{label}.{value}`.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function select({ t }, label, values, chosen, choose) {
  const options = values.map((value) => h("option", { value }, t(`${label}.${value}`)));
  const onchange = (/** @type {any} */ event) => choose(event.target.value);
  return h(
    "label.field",
    { key: label },
    h("span", null, t(label)),
    h("select", { value: chosen, onchange }, options),
  );
}

/**
 * @param {Context} context
 * @param {Subject} subject
 * @param {boolean} isFight Only a fight has a proof.
 */
export function offerExport(context, subject, isFight) {
  const { t, texts, isGm, dialog } = context;
  const asked = { ...subject, format: "html", brief: false, lang: texts.language };
  const formats = isFight ? [...SESSION_FORMATS, "jsonl"] : SESSION_FORMATS;
  const onchange = (/** @type {any} */ event) => (asked.brief = !event.target.checked);
  const body = () => [
    select(context, "chronicle.ui.format", formats, asked.format, (value) => (asked.format = value)),
    isGm &&
      select(context, "chronicle.ui.view", ["players", "gm"], asked.view, (value) => (asked.view = value)),
    h(
      "label.check",
      null,
      h("input", { type: "checkbox", checked: true, onchange }),
      t("chronicle.ui.detailed"),
    ),
  ];
  const run = async () => {
    const { name, type, text, warning } = await fetchFile(context, "export", asked);
    if (warning) context.notify(warning, "error");
    if (asked.format === "discord") void showPieces(context, text.split(CUT));
    else download(name, text, `${type};charset=utf-8`);
  };
  return dialog({
    title: t("chronicle.ui.export"),
    body,
    actions: [{ label: t("chronicle.ui.export"), run }],
  });
}

/**
 * @param {Context} context
 * @param {string[]} pieces
 */
function showPieces({ t, dialog, refresh }, pieces) {
  const copied = new Set();
  /** @type {(index: number, area: HTMLTextAreaElement) => void} */
  const copy = (index, area) => {
    if (copyText(area)) copied.add(index);
    refresh();
  };
  const body = () =>
    pieces.map((piece, index) => {
      const label = t("chronicle.ui.piece", { number: index + 1, count: pieces.length });
      const onclick = (/** @type {any} */ event) =>
        copy(index, event.target.closest(".chronicle-piece").querySelector("textarea"));
      const action = t(copied.has(index) ? "chronicle.ui.copied" : "chronicle.ui.copy");
      return h(
        "div.chronicle-piece",
        null,
        h("div.spread-out", null, h("b", null, label), button(action, onclick, { class: "small" })),
        h("textarea", { readonly: true, rows: 5, "aria-label": label, value: piece.trim() }),
      );
    });
  return dialog({ title: t("chronicle.ui.format.discord"), body, wide: true });
}
