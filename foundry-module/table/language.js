/** The language of the browser table and of the home page. */

import { languageFor } from "../client/texts.js";
import { button } from "../panel/icons.js";
import { recallLanguage, rememberLanguage } from "./memory.js";

let language = languageFor(recallLanguage() ?? navigator.language);
document.documentElement.lang = language;

export function pageLanguage() {
  return language;
}

/** @param {() => unknown} changed */
export function languageSwitch(changed) {
  const other = language === "fr" ? "en" : "fr";
  const change = () => {
    document.documentElement.lang = language = other;
    rememberLanguage(language);
    changed();
  };
  return button(other === "fr" ? "Français" : "English", change, { lang: other, class: "quiet small" });
}
