/** Small files that travel in a request. */

/** @import { Context } from "./host.js" */

const MAX_BYTES = 1_000_000;

/**
 * Throws what the server would say, before a file too large for a frame is sent.
 * @param {Blob} file
 * @param {Context} context
 */
export function checkSize(file, { t }) {
  if (file.size > MAX_BYTES) throw new Error(t("files.error.too_big", { limit: MAX_BYTES / 1000 }));
}

/** @param {Blob} file */
export async function asBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
