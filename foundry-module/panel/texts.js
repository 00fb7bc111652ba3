/** @import { Connection } from "../client/connection.js" */
/** @import { Language } from "../client/types.js" */
import { Refusal } from "../client/refusal.js";
import { Texts } from "../client/texts.js";
import PANEL_TEXTS from "../lang/panel.js";

/** A refusal's place may end in one of these, which are the same in every form. */
const FIELD_LABELS = new Map([
  ["name", "panel.name"],
  ["side", "panel.side"],
  ["alias", "panel.alias"],
  ["count", "panel.setup.count"],
  ["title", "panel.setup.title"],
  ["label", "sheet.free.label"],
]);

/**
 * The panel's own texts, which ship with it because it needs them before it has reached a server.
 * @param {Language} language
 * @param {Record<string, string>} [catalogue] The server's texts, if they are at hand.
 */
export function offlineTexts(language, catalogue = {}) {
  return new Texts(language, catalogue, PANEL_TEXTS[language]);
}

/**
 * @param {Connection} connection
 * @param {Language} language
 */
export async function loadTexts(connection, language) {
  const { texts } = await connection.request("catalogue", { lang: language });
  return offlineTexts(language, texts);
}

/**
 * An error, for people. A refusal that came before the catalogue has only its own message.
 * @param {unknown} error
 * @param {Texts} texts
 */
export function explain(error, texts) {
  if (error instanceof Refusal && texts.has(error.text.key)) {
    const reason = texts.render(error.text);
    const label = FIELD_LABELS.get(String(error.place.at(-1)));
    return label ? texts.t("panel.setup.fault", { where: texts.t(label), reason }) : reason;
  }
  return error instanceof Error ? error.message : String(error);
}
