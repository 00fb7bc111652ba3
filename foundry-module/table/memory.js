/** What the browser table remembers. Storage may be forbidden, and then a seat lasts until a reload. */

import { ifAllowed } from "../panel/storage.js";

/** Several servers may share an origin, each under a path of its own. */
const PREFIX = `estoc ${new URL(".", location.href).pathname} `;

const [KEY, GM_KEY, HOME_KEY, LANGUAGE, GUIDE] = ["key", "gm key", "home key", "language", "guide"].map(
  (name) => PREFIX + name,
);

/** This tab's own key, so that two tabs can hold two seats. A new tab takes a GM's before a player's. */
export function recallKey() {
  return ifAllowed(
    () => sessionStorage.getItem(KEY) ?? localStorage.getItem(GM_KEY) ?? localStorage.getItem(KEY),
  );
}

/**
 * @param {string} key
 * @param {boolean} isGm
 */
export function rememberKey(key, isGm) {
  ifAllowed(() => {
    sessionStorage.setItem(KEY, key);
    localStorage.setItem(isGm ? GM_KEY : KEY, key);
  });
}

/** Forget this tab's key, without falling back on another tab's. */
export function forgetKey() {
  const key = recallKey();
  ifAllowed(() => {
    for (const name of [KEY, GM_KEY]) if (localStorage.getItem(name) === key) localStorage.removeItem(name);
    sessionStorage.setItem(KEY, "");
  });
}

/** Only a browser that `estoc open` has opened has one. */
export function recallHomeKey() {
  return ifAllowed(() => localStorage.getItem(HOME_KEY));
}

/** @param {string} key */
export function rememberHomeKey(key) {
  ifAllowed(() => localStorage.setItem(HOME_KEY, key));
}

export function recallLanguage() {
  return ifAllowed(() => sessionStorage.getItem(LANGUAGE) ?? localStorage.getItem(LANGUAGE));
}

/** @param {string} language */
export function rememberLanguage(language) {
  ifAllowed(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(LANGUAGE, language)));
}

/** @typedef {{ done: string[], hidden: boolean }} GuideProgress */

/** @returns {GuideProgress} */
export function recallGuide() {
  return ifAllowed(() => JSON.parse(localStorage.getItem(GUIDE) ?? "null")) ?? { done: [], hidden: false };
}

/** @param {GuideProgress} progress */
export function rememberGuide(progress) {
  ifAllowed(() => localStorage.setItem(GUIDE, JSON.stringify(progress)));
}
