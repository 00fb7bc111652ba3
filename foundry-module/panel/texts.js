/** @import { Connection } from "../client/connection.js" */
/** @import { Language } from "../client/types.js" */
import { Refusal } from "../client/refusal.js";
import { Texts } from "../client/texts.js";
import gm from "./words/gm.js";
import play from "./words/play.js";

/** The panel's own words ship with it, for it must speak before any server does. Each is `[fr, en]`. */
export const WORDS = { ...play, ...gm };

/**
 * The panel's words, with a catalogue if there is one at hand.
 * @param {Language} language
 * @param {Record<string, string>} [catalogue]
 */
export function offlineTexts(language, catalogue = {}) {
  const own = Object.entries(WORDS).map(([key, [fr, en]]) => [
    `panel.${key}`,
    language === "fr" ? fr.replace(/ (?=[:;!?»%])|(?<=«) /g, "\u00a0") : en,
  ]);
  return new Texts(language, catalogue, Object.fromEntries(own));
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
  if (error instanceof Refusal && texts.has(error.text.key)) return texts.render(error.text);
  return error instanceof Error ? error.message : String(error);
}
