/** @import { Language, Values } from "./types.js" */
/** @import { Person } from "./names.js" */
import { Names, marked, markedList } from "./names.js";

const PLACEHOLDER = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;

/** The parameter for somebody who is seen for the first time: « un garde », and not « le garde ». */
const NEWCOMER = "newcomer";

/** @type {(value: any) => boolean} */
const isFighter = (value) => typeof value === "object" && value !== null && "name" in value;

/** Catalogues of one language. All that it renders is plain text, never markup. */
export class Texts {
  #templates;
  #names;

  /**
   * @param {Language} language
   * @param {...Record<string, string>} catalogues Templates by key; a later one wins.
   */
  constructor(language, ...catalogues) {
    this.language = language;
    this.#templates = new Map(catalogues.flatMap((catalogue) => Object.entries(catalogue)));
    this.#names = new Names(language, this.#templates);
  }

  /** @param {string} key */
  has(key) {
    return this.#templates.has(key);
  }

  /** @type {(key: string, params?: Values) => string} */
  t = (key, params = {}) => this.render({ key, params });

  /**
   * A `Text`, or any parameter of one. Whatever has a `name` stands for a fighter.
   * @type {(value: any) => string}
   */
  render = (value) => this.#names.fit(this.#fill(value, false));

  /**
   * The same, as prose: `Garde 2` is « le deuxième garde ».
   * @type {(value: any) => string}
   */
  tell = (value) => this.#names.fit(this.#fill(value, true));

  /**
   * A text that agrees with a fighter whom it does not name, as a condition does.
   * @type {(value: any, fighter: Person) => string}
   */
  about = (value, fighter) => this.#names.fit(this.#fill(value, false, fighter));

  /**
   * What a fighter is called on a card or in a list.
   * @type {(fighter: Person) => string}
   */
  nameOf = ({ name }) => this.#names.asLabel(name);

  /**
   * With fighters' names marked.
   * @param {any} value
   * @param {boolean} prose
   * @param {any} [subject] The `fighter` of the text around it.
   * @returns {string}
   */
  #fill(value, prose, subject) {
    if (Array.isArray(value)) return this.#list(value, prose, subject);
    if (typeof value === "number") {
      const digits = String(Number(value.toPrecision(10))).replace("-", "−");
      return this.language === "fr" ? digits.replace(".", ",") : digits;
    }
    if (typeof value !== "object" || value === null) return String(value ?? "");
    if (isFighter(value)) return this.#name(value, prose, true);
    const { key, params = {} } = value;
    const template = this.#templates.get(key) ?? key;
    if (!value.params && !template.includes("{")) return template;
    const twin = Object.values(params).includes("?") ? this.#templates.get(`${key}.veiled`) : undefined;
    const fighter = params.fighter ?? subject;
    /** @type {(whole: string, name: string, first?: string, second?: string) => string} */
    const substitute = (_, name, first, second = "") => {
      const param = name === "fighter" ? fighter : params[name];
      if (first !== undefined)
        return (isFighter(param) ? this.#names.isFeminine(param) : this.#isSingular(param)) ? first : second;
      if (name === NEWCOMER && isFighter(param)) return this.#name(param, prose, false);
      return this.#fill(params[name] ?? "?", prose, fighter);
    };
    return (twin ?? template).replace(PLACEHOLDER, substitute);
  }

  /**
   * @param {unknown[]} values
   * @param {boolean} prose
   * @param {unknown} subject
   */
  #list(values, prose, subject) {
    const told = values.map((each) => this.#fill(each, prose, subject));
    if (!prose || told.length < 2) return told.join(", ");
    const params = { first: told.slice(0, -1).join(", "), last: told.at(-1) };
    const series = this.#fill({ key: "names.and", params }, prose);
    return isFighter(values[0]) ? markedList(series) : series;
  }

  /**
   * @param {Person} fighter
   * @param {boolean} prose
   * @param {boolean} known
   */
  #name(fighter, prose, known) {
    const names = this.#names;
    return marked(
      prose ? names.inProse(fighter.name, known, names.isFeminine(fighter)) : this.nameOf(fighter),
    );
  }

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
