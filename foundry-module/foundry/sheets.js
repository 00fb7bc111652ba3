/** From tokens and actors to fighters and their sheets, through the GM's mapping. */
/** @import { Texts } from "../client/texts.js" */
/** @import { Field, Results, Ruleset, Values } from "../client/types.js" */
/** @import { SelectedToken } from "../panel/host.js" */
/** @import { Character, TokenInfo } from "./adapter/tokens.js" */
/** @import { Fights } from "./fights.js" */
import { ITEMS, pathFor } from "./actor-paths.js";
import { word } from "./adapter/interface.js";
import { setting } from "./adapter/settings.js";
import { tokenInfo, selectedTokens } from "./adapter/tokens.js";
import { fightersWithTokens } from "./fights.js";
import { folded, valueAt } from "./util.js";

/** As the protocol bounds `items_match`. */
const [MOST_NAMES, LONGEST_NAME] = [200, 200];

/** @typedef {{ sheet: Values, unplaced: string[] }} Reading What an actor gives, and what has no place in it. */

/** The game last played in this world, or else the last one mapped. */
export const usualGame = () => setting("game") || Object.keys(setting("mappings")).at(-1);

/** @param {TokenInfo} [token] */
const dispositionOf = (token) => (token?.actor?.hero ? "friendly" : (token?.disposition ?? ""));

/**
 * Ids are the tokens' own, which say nothing of a name.
 * @param {Ruleset[]} games All of them: the GM may yet pick another.
 * @param {Fights} fights
 * @param {TokenInfo[]} [selected]
 * @returns {Promise<SelectedToken[]>}
 */
export async function selection(games, fights, selected = selectedTokens()) {
  // Reinforcements join those of their disposition, whatever the GM has named that side.
  const present = fights.underWay.slice(0, 1).flatMap(fightersWithTokens);
  const sideOf = (/** @type {string} */ disposition) =>
    present.find(({ token }) => dispositionOf(tokenInfo(token)) === disposition)?.fighter.side ??
    word(`side.${disposition}`);
  const reader = new ActorReader(fights);
  const memberOf = await castByActor(fights);
  const described = selected.map(async (token) => {
    const { id, uuid, actor, hidden, linked } = token;
    // Copies of a linked token share one actor, and cannot all be that character.
    const unique = linked && selected.filter((other) => other.actor?.uuid === actor?.uuid).length === 1;
    // A copy has his actor's sheets, whatever his token is called.
    const sheets = { ...(actor && !unique && memberOf(actor.id)?.sheets) };
    /** @type {Record<string, string>} */
    const notices = {};
    for (const game of games) {
      const { sheet = {}, unplaced = [] } = actor ? await reader.read(actor, game) : {};
      if (Object.keys(sheet).length) sheets[game.id] = { ...sheets[game.id], ...sheet };
      if (unplaced.length) notices[game.id] = unplacedNotice(token.name, unplaced);
    }
    return /** @type {SelectedToken} */ ({
      id,
      token: uuid,
      name: token.name.trim().slice(0, 110),
      character: unique ? actor?.uuid : uuid,
      hero: actor?.hero ?? false,
      side: sideOf(dispositionOf(token)),
      visibility: hidden ? "hidden" : "open",
      sheets,
      notices,
      warning: word("warning.names", {
        names: [...new Set([token.name, actor?.name ?? token.name])].join(", "),
      }),
    });
  });
  return Promise.all(described);
}

/**
 * What finds the member of the cast who is linked to an actor, by that actor's id.
 * @param {Pick<Fights, "connection">} fights
 */
export async function castByActor({ connection }) {
  /** @type {Results["cast"]} */
  const { characters } = await connection.request("cast");
  return (/** @type {string} */ actor) =>
    characters.find(({ id, links = [] }) => [id, ...links].includes(`Actor.${actor}`));
}

/**
 * @param {string} name
 * @param {string[]} unplaced
 */
export const unplacedNotice = (name, unplaced) =>
  word("mapping.unplaced", { name, things: unplaced.join(", ") });

/** Reads actors' sheets. The server says what the names in a list stand for, once for all who have that list. */
export class ActorReader {
  #source;
  /** @type {Map<string, Promise<Results["items_match"]>>} */
  #asked = new Map();

  /** @param {Pick<Fights, "connection" | "texts">} source */
  constructor(source) {
    this.#source = source;
  }

  /**
   * @param {Character} actor
   * @param {Ruleset} ruleset
   * @param {Record<string, string>} [paths]
   * @returns {Promise<Reading>}
   */
  async read(actor, ruleset, paths = setting("mappings")[ruleset.id]?.sheet ?? {}) {
    const { texts } = this.#source;
    /** @type {Reading} */
    const { sheet, unplaced } = { sheet: {}, unplaced: [] };
    /** Several fields may take from the items. One that none of them takes is unplaced. @type {string[] | undefined} */
    let itemsLeft;
    for (const field of ruleset.sheet) {
      const path = pathFor(actor.data, paths[field.id]);
      const found = path === ITEMS ? actor.items : path && valueAt(actor.data, path);
      if (found == null || found === "") continue;
      const { value, left } =
        field.kind === "list" ? await this.#list(ruleset, field, found) : single(field, found, texts);
      if (value !== undefined) sheet[field.id] = value;
      if (path === ITEMS) itemsLeft = (itemsLeft ?? left).filter((name) => left.includes(name));
      else unplaced.push(...left.map((name) => `${name} (${texts.render(field.label)})`));
    }
    return { sheet, unplaced: [...new Set([...unplaced, ...(itemsLeft ?? [])])] };
  }

  /**
   * @param {Ruleset} ruleset
   * @param {Field} field
   * @param {any} found
   */
  async #list(ruleset, field, found) {
    const names = namesIn(found);
    const body = { ruleset: ruleset.id, field: field.id, names: names.slice(0, MOST_NAMES) };
    const key = JSON.stringify(body);
    const answer = this.#asked.get(key) ?? this.#source.connection.request("items_match", body);
    this.#asked.set(key, answer);
    const { items, unplaced } = await answer;
    return { value: items.length ? items : undefined, left: [...unplaced, ...names.slice(MOST_NAMES)] };
  }
}

/** @param {any} found A collection, or a text with commas. */
function namesIn(found) {
  const names = typeof found === "object" ? Array.from(found, String) : String(found).split(/[,;\n]/);
  return names.map((name) => name.trim().slice(0, LONGEST_NAME)).filter(Boolean);
}

/**
 * The value of a field that is no list, and what was left unused.
 * @param {Field} field
 * @param {any} found
 * @param {Texts} texts
 * @returns {{ value: unknown, left: string[] }}
 */
function single({ kind, choices = [] }, found, texts) {
  const text = String(found);
  if (kind === "text") return { value: text, left: [] };
  if (kind === "flag") return { value: !["", "0", "false", "no", "non"].includes(folded(text)), left: [] };
  if (kind === "number" || kind === "decimal") {
    const number = Number(text.replace(",", "."));
    return Number.isFinite(number) ? { value: number, left: [] } : { value: undefined, left: [text] };
  }
  const choiceOf = (/** @type {string} */ name) =>
    choices.find(({ value, label }) => [value, texts.render(label)].map(folded).includes(folded(name)));
  const names = namesIn(found);
  const taken = names.find(choiceOf);
  return { value: taken && choiceOf(taken)?.value, left: names.filter((name) => name !== taken) };
}
