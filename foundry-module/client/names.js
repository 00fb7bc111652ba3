/**
 * Fits people's names into sentences: `de Aude` is « d’Aude », and `à Le Vicomte` is « au Vicomte ».
 *
 * A name goes into a template `marked`, between private-use characters. `fit` then finds those marks, and adjusts
 * each name's article and the word before it. The word lists are in the server's catalogue. Its `text/names.py`
 * does the same, and `tests/text/names.json` holds both to the same cases.
 */
/** @import { Language } from "./types.js" */

/** @typedef {{ name: string, gender?: string | null }} Person */

const [OPEN, CLOSE, LIST, END] = "\ue000\ue001\ue002\ue003";
const LIST_AFTER = new RegExp(`(?<![\\p{L}\\d’'])(de|à) ${LIST}(.*?)${END}`, "gsu");
const NAME = new RegExp(`(?:(?<![\\p{L}\\d’'])(de|à|que) )?${OPEN}(.*?)${CLOSE}`, "gisu");
/** How players know a veiled fighter who has no alias. */
const NAMELESS = /^\? (\d*)/;
const WORDS = /^\p{L}+(?:[ ’'-]\p{L}+)*$/u;
const PREPOSITION = /^(?:(?:de|du|des|à|au|aux|en|of|in|with)$|d[’'])/;
const ELIDES = new RegExp(
  "^(?:(?!onz)[aeiouœæ]|y[^aeiou]|h(?:omm|ote|onn|onor|orace|orten|uis|ug(?!uen)|umb|ubert|abit|ect|el[eo]|enri|erc" +
    "|eret|erit|erm|eroi|erv|idal|ilair|ip|y))",
);
const ARTICLE = { fr: /^(?:(?:une?|des|le|la|les) .|l[’'])/i, en: /^(?:an?|the) ./i };
const INDEFINITE = { fr: ["un", "une"], en: ["a", "an"] };
const CONTRACTED = new Map([
  ["de le", "du"],
  ["de les", "des"],
  ["à le", "au"],
  ["à les", "aux"],
]);

/** @param {string} name */
export const marked = (name) => OPEN + name.replace(/[\ue000-\ue003]/g, "") + CLOSE;

/**
 * Marked names, before each of which French repeats the preposition: « à Aude et au Vicomte ».
 * @param {string} names
 */
export const markedList = (names) => LIST + names + END;

/** @param {string} word */
const elides = (word) => ELIDES.test(word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, ""));
/** @param {string} told */
const capitalised = (told) => told.charAt(0).toUpperCase() + told.slice(1);
/** @param {string} told */
const isLower = (told) => told === told.toLowerCase();

export class Names {
  #language;
  #templates;
  /** @type {Map<string, string[]>} */
  #lists = new Map();

  /**
   * @param {Language} language
   * @param {Map<string, string>} templates
   */
  constructor(language, templates) {
    this.#language = language;
    this.#templates = templates;
  }

  /**
   * As the GM typed it. One who has no name is « Une deuxième silhouette ».
   * @param {string} name
   */
  asLabel(name) {
    return NAMELESS.test(name) ? capitalised(this.inProse(name, false)) : name;
  }

  /**
   * A common noun with its article, which is definite once he is `known`. Any other name as it is.
   * @param {string} name
   * @param {boolean} known
   */
  inProse(name, known, isWoman = false) {
    const [stem, rank] = this.#stemAndRank(name);
    const trade = this.#trade(stem);
    if (!trade) {
      // « La Chose » is no surname, as « La Fargue » is.
      const isNoun =
        name.startsWith("La ") && this.#words("feminine_nouns").includes(name.slice(3).toLowerCase());
      return isNoun ? `la ${name.slice(3)}` : name;
    }
    const feminine = trade.feminine || (isWoman && !/^un /i.test(stem));
    const ordinal = rank && this.#words("ordinals")[rank - 1];
    const definite = known || (rank === null ? !isLower(trade.told) : !ordinal);
    const before = ordinal === "premier" && feminine ? "première" : ordinal;
    const told = before ? `${before} ${trade.told}` : rank === null ? trade.told : `${trade.told} ${rank}`;
    if (this.#language === "en") return `${definite ? "the" : /^[aeiou]/.test(told) ? "an" : "a"} ${told}`;
    if (!definite) return `${feminine ? "une" : "un"} ${told}`;
    return elides(told) ? `l’${told}` : `${feminine ? "la" : "le"} ${told}`;
  }

  /**
   * Whether words agree in the feminine: by a noun's gender, else the one that he was given, else his name's.
   * @param {Person} person
   */
  isFeminine({ name, gender }) {
    const [stem] = this.#stemAndRank(name);
    const [, found = "", first] = /** @type {string[]} */ (stem.match(/^(?:(une?|l[ea]) +|l[’'])?([^ ]*)/i));
    const [article, word] = [found.toLowerCase(), first.toLowerCase()];
    if (article === "une" || article === "un") return article === "une";
    if (article !== "le" && this.#words("feminine_nouns").includes(word)) return true;
    if (gender) return gender === "feminine";
    // « La Fargue » is a surname.
    return this.#words("women").includes(word) || (article === "la" && isLower(first));
  }

  /**
   * Replace the marked names with their final forms.
   * @param {string} filled
   */
  fit(filled) {
    if (!filled.includes(OPEN)) return filled;
    const sentence = filled
      .replace(LIST_AFTER, (_, word, names) => names.replaceAll(OPEN, `${word} ${OPEN}`))
      .replace(/[\ue002\ue003]/g, "");
    return sentence.replace(NAME, (_, before, name, at) => {
      if (!before && /(?:^|[.!?…] )$/.test(sentence.slice(0, at)))
        return /[ ’']/.test(name) ? capitalised(name) : name;
      const hasArticle = ARTICLE[this.#language].test(name) && !/^La \p{Lu}/u.test(name);
      const told = hasArticle ? name[0].toLowerCase() + name.slice(1) : name;
      if (!before) return told;
      return this.#language === "fr" ? after(before, told) : `${before} ${told}`;
    });
  }

  /**
   * @param {string} name
   * @returns {[string, number | null]}
   */
  #stemAndRank(name) {
    const nameless = name.match(NAMELESS);
    const stranger = this.#templates.get("names.stranger");
    if (nameless && stranger) return [stranger, Number(nameless[1]) > 1 ? Number(nameless[1]) : null];
    const numbered = name.match(/^(.+) (\d{1,4})$/);
    return numbered ? [numbered[1], Number(numbered[2])] : [name, null];
  }

  /**
   * The name as a common noun, or null. Whatever follows an indefinite article is one.
   * @param {string} name
   */
  #trade(name) {
    if (!WORDS.test(name)) return null;
    const [first, ...others] = name.split(" ");
    const article = others.length > 0 && INDEFINITE[this.#language].includes(first.toLowerCase());
    if (article) return { told: others.join(" "), feminine: first.toLowerCase() === "une" };
    const words = [first.toLowerCase(), ...others];
    const end = words.findIndex((word, index) => index > 0 && PREPOSITION.test(word));
    const noun = end < 0 ? words : words.slice(0, end);
    const english = this.#language === "en";
    const head = noun[english ? noun.length - 1 : 0];
    const isPlain = english
      ? noun.slice(0, -1).every((word) => this.#words("qualifiers").includes(word))
      : noun.every(isLower);
    const feminine = this.#words("feminine_nouns").includes(head);
    return isPlain && (feminine || this.#words("nouns").includes(head))
      ? { told: words.join(" "), feminine }
      : null;
  }

  /** @param {string} part */
  #words(part) {
    const words = this.#lists.get(part) ?? this.#templates.get(`names.${part}`)?.split(" ") ?? [];
    this.#lists.set(part, words);
    return words;
  }
}

/**
 * A French preposition and the name that follows it.
 * @param {string} word
 * @param {string} told
 */
function after(word, told) {
  const [, article, rest] = told.match(/^(\S+) (.+)$/s) ?? [];
  const pair = `${word.toLowerCase()} ${article}`;
  const contracted = CONTRACTED.get(pair);
  if (contracted) return `${isLower(word) ? contracted : capitalised(contracted)} ${rest}`;
  if (pair === "de des") return elides(rest) ? `${word[0]}’${rest}` : `${word} ${rest}`;
  return word.toLowerCase() !== "à" && elides(told) ? `${word.slice(0, -1)}’${told}` : `${word} ${told}`;
}
