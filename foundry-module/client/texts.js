/** @import { Language, Values } from "./types.js" */

const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;

/** Catalogues of one language. All that it renders is plain text, never markup. */
export class Texts {
  #templates;

  /**
   * @param {Language} language
   * @param {...Record<string, string>} catalogues Templates by key; a later one wins.
   */
  constructor(language, ...catalogues) {
    this.language = language;
    this.#templates = new Map(catalogues.flatMap((catalogue) => Object.entries(catalogue)));
  }

  /** @param {string} key */
  has(key) {
    return this.#templates.has(key);
  }

  /** @type {(key: string, params?: Values) => string} */
  t = (key, params = {}) =>
    (this.#templates.get(key) ?? key).replace(PLACEHOLDER, (_, name, one, many) => {
      if (one === undefined) return this.render(params[name] ?? "?");
      return this.#isSingular(params[name]) ? one : many;
    });

  /**
   * A `Text`, or any parameter of one.
   * @type {(value: any) => string}
   */
  render = (value) => {
    if (Array.isArray(value)) return value.map(this.render).join(", ");
    if (typeof value === "number") {
      const digits = String(Number(value.toPrecision(10))).replace("-", "−");
      return this.language === "fr" ? digits.replace(".", ",") : digits;
    }
    if (typeof value !== "object" || value === null) return String(value ?? "");
    return "fighter" in value ? value.name : this.t(value.key, value.params);
  };

  /** @param {unknown} value */
  #isSingular(value) {
    const number = Array.isArray(value) ? value.length : value;
    if (typeof number !== "number") return false;
    return this.language === "fr" ? Math.abs(number) < 2 : Math.abs(number) === 1;
  }
}

/**
 * The language to use for a tag such as `fr-CA`.
 * @param {string} tag
 * @returns {Language}
 */
export function languageFor(tag) {
  return tag.toLowerCase().startsWith("fr") ? "fr" : "en";
}
