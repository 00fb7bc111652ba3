/** Small tools that know nothing of Foundry. */
/** @import { Values } from "../client/types.js" */
import { Refusal } from "../client/refusal.js";

/**
 * An id in Foundry's form that every tab derives alike, so that doing a thing twice makes one document.
 * It is a 128-bit FNV-1a hash, since a page served over plain http has no SHA.
 * @param {...(string | number)} parts
 */
export function derivedId(...parts) {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const byte of new TextEncoder().encode(JSON.stringify(parts))) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * 0x1000000000000000000013bn);
  }
  return hash.toString(36).padStart(16, "0").slice(-16);
}

/**
 * @param {() => void} action
 * @param {number} delay In milliseconds.
 */
export function debounced(action, delay) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}

/**
 * Calls made while the task runs have it run once more, afterwards.
 * @param {() => Promise<unknown>} task It must not throw.
 */
export function oneAtATime(task) {
  let [due, busy] = [false, false];
  return async () => {
    due = true;
    if (busy) return;
    busy = true;
    while (due) {
      due = false;
      await task();
    }
    busy = false;
  };
}

/**
 * For a request that nobody waits on, and that is made again when things change.
 * @param {Promise<any>} request
 */
export function unlessRefused(request) {
  return request.catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    console.warn("Estoc:", error.message);
  });
}

/**
 * @param {Values} data
 * @param {string} path Keys with dots between them.
 * @returns {any}
 */
export function valueAt(data, path) {
  return path.split(".").reduce((value, key) => value?.[key], data);
}

/**
 * For comparing names: no accents, case, spaces or punctuation.
 * @param {string} text
 */
export function folded(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * Foundry turns `[[1d6]]`, `@UUID[…]` and addresses in stored HTML into rolls and links, however they are
 * escaped. An invisible word joiner breaks those patterns and leaves the text as it reads.
 * @param {HTMLElement} element It is changed.
 * @returns {string} Its content, as HTML.
 */
export function inertHtml(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    node.nodeValue = (node.nodeValue ?? "").replace(/\[|\/\//g, "\u2060$&");
  }
  // eslint-disable-next-line no-restricted-properties -- It is read, not written.
  return element.innerHTML;
}

/**
 * In a document of its own, where nothing loads or runs.
 * @param {string} html
 */
export const parseHtml = (html) => new DOMParser().parseFromString(html, "text/html").body;
