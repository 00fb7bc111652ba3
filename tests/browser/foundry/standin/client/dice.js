/** Rolls that can only be rebuilt from data: the stand-in has no dice to roll. */
import { only } from "./core.js";

const KEYS = {
  Die: ["number", "faces", "modifiers", "results"],
  OperatorTerm: ["operator"],
  NumericTerm: ["number"],
};

function valueOf(term) {
  only(term.class, term, "class", "evaluated", "options", ...KEYS[term.class]);
  if (!term.evaluated) throw new Error("A roll's terms must be all evaluated, or none");
  if (term.class !== "Die") return term.number;
  const shown = term.results.filter(({ result, active }) => active && result >= 1 && result <= term.faces);
  if (shown.length !== term.number) throw new Error(`Faulty results for ${term.number}d${term.faces}`);
  return shown.reduce((sum, { result }) => sum + result, 0);
}

/** Terms and operators must alternate, starting and ending with a term. */
function sum(terms) {
  const alternate = terms.every((term, index) => (term.class === "OperatorTerm") === (index % 2 === 1));
  if (!alternate || terms.length % 2 === 0) throw new Error("These terms make no formula");
  const signs = { "+": 1, "-": -1 };
  const signed = (term, index) => (valueOf(term) ?? 0) * (signs[terms[index - 1]?.operator] ?? 1);
  return terms.reduce((total, term, index) => total + signed(term, index), 0);
}

export class Roll {
  #data;

  static fromJSON(json) {
    const data = JSON.parse(json);
    only("Roll", data, "class", "formula", "total", "evaluated", "terms", "options");
    if (data.class !== "Roll")
      throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    if (sum(data.terms) !== data.total) throw new Error(`${data.formula} does not make ${data.total}`);
    if (!/^[\dd +-]+$/.test(data.formula)) throw new Error(`Foundry would parse the formula ${data.formula}`);
    if (data.terms.some((term) => /[[\]]/.test(term.options?.flavor ?? ""))) {
      throw new Error("A flavor stands between brackets in a formula, and cannot hold any");
    }
    const roll = Object.assign(new Roll(), { formula: data.formula, total: data.total, terms: data.terms });
    roll.#data = data;
    return roll;
  }

  get dice() {
    return this.terms.filter((term) => term.class === "Die");
  }

  toJSON() {
    return this.#data;
  }
}

/** Like Dice So Nice, it throws the dice of a new message, or those that an update adds, and hides the card. */
export const dice3d = {
  shown: [],
  /** How many of each message's rolls it has seen. */
  seen: new Map(),
  /** Dice that never stop. */
  stuck: false,
  hides: (message) => dice3d.stuck && message.rolls.length > 0,
  throwFor(message) {
    const dice = message.rolls.slice(this.seen.get(message.id) ?? 0).flatMap((roll) => roll.dice);
    this.seen.set(message.id, message.rolls.length);
    this.shown.push(...dice.flatMap(({ faces, results }) => results.map(({ result }) => [faces, result])));
  },
};
