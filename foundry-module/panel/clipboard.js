/**
 * Select a field's text, and copy it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {boolean} False if the browser refused: the user can still copy the selection himself.
 */
export function copyText(field) {
  field.select();
  // Pages served over plain http have no `navigator.clipboard`. The panel may be in a window of its own.
  return field.ownerDocument.execCommand("copy");
}
