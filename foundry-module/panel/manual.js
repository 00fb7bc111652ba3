/** Links to the manual, which the server serves. Each topic's page, in each language, is in the catalogue. */

/** @import { Texts } from "../client/texts.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * It opens beside the game, always in the same tab.
 * @param {Texts["t"]} t
 * @param {string} topic
 * @param {{ server?: string, label?: string }} [options] The server's address, if it is not the page's own.
 *   With no label, the link is a question mark.
 */
export function manualLink(t, topic, { server = "", label } = {}) {
  const href = `${server}manual/${t(`panel.manual.${topic}`)}`;
  const named = !label && { title: t("panel.manual"), "aria-label": t("panel.manual") };
  return h("a.manual-link", { href, target: "estoc-manual", ...named }, label ?? icon("help"));
}
