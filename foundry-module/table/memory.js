/** What the browser table remembers. Storage may be forbidden, and then a seat lasts until a reload. */

/** Several servers may share an origin, each under a path of its own. */
const PREFIX = `estoc ${new URL(".", location.href).pathname} `;

/**
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * This tab's own value, so that two tabs can hold two seats; else the one that the browser last kept.
 * @param {"key" | "language"} name
 */
export function recall(name) {
  return (
    ifAllowed(() => sessionStorage.getItem(PREFIX + name) ?? localStorage.getItem(PREFIX + name)) || null
  );
}

/**
 * @param {"key" | "language"} name
 * @param {string} value
 * @param {boolean} forNewTabs Whether it replaces the value that new tabs start with, if there is one.
 */
export function remember(name, value, forNewTabs) {
  ifAllowed(() => {
    sessionStorage.setItem(PREFIX + name, value);
    if (forNewTabs || !localStorage.getItem(PREFIX + name)) localStorage.setItem(PREFIX + name, value);
  });
}

/** Forget this tab's key, without falling back on another tab's. */
export function forgetKey() {
  ifAllowed(() => {
    if (localStorage.getItem(`${PREFIX}key`) === recall("key")) localStorage.removeItem(`${PREFIX}key`);
    sessionStorage.setItem(`${PREFIX}key`, "");
  });
}
