/**
 * Use the browser's storage, which its user may have forbidden. Null if he has.
 * @template T
 * @param {() => T} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
