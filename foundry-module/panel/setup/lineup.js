/** @import { Character, Results, Ruleset, Values } from "../../client/types.js" */
/** @import { Context, SelectedToken } from "../host.js" */
/** @import { Ground } from "../orders/in-lineup.js" */
import { Refusal } from "../../client/refusal.js";
import { filled } from "../form.js";
import { finalIds, withIds } from "../orders/row-ids.js";

/**
 * @typedef {object} Row A fighter, or several alike, as the GM is describing him.
 * @property {number} key
 * @property {Values} values Keys of a fighter's description: name, side, count, hero and so on.
 * @property {Record<string, Values>} sheets What the GM has entered, by ruleset.
 * @property {string} [editing] The ruleset whose sheet is on show, if it is not the fight's.
 * @property {boolean} [blank] He came with no scores, so his sheet starts unfolded.
 * @property {string} [character]
 * @property {SelectedToken} [token]
 * @property {Match} [match] For a token, the server's last answer.
 * @property {number} [wave] The key of the wave with which he comes.
 * @property {string} [id] The one that he was saved with.
 * @property {any} [at] Where he stood when he was saved: a cell, or one for each.
 */

/** @typedef {{ key: number, name: string, round?: number | null }} Wave */

/** @typedef {{ name: string, member: string | null }} Match Which member of the cast a token is, by that name. */

/** In place of a tabletop's id, to match a typed row by its name alone. */
const TYPED = " ";
const LONGEST_ID = 60;
const NUMBER = /(?<= )\d+$|(?<= \()\d+(?=\)$)/;
export const MOST_FIGHTERS = 200;

/**
 * An id that the server accepts and that nobody has, even as the stem of `id-1`, `id-2`…
 * @param {string} wish
 * @param {string[]} taken
 */
export function freeId(wish, taken) {
  const plain = wish.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const stem =
    plain
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, LONGEST_ID) ?? "x";
  const clash = (/** @type {string} */ one, /** @type {string} */ other) =>
    one === other || one.replace(/-\d+$/, "") === other;
  let id = stem;
  for (let n = 2; taken.some((other) => clash(id, other) || clash(other, id)); n++)
    id = `${stem.replaceAll("-", "_")}_${n}`;
  return id;
}

/**
 * The highest number among those who bear a name: 3 with `Garde 3`, 1 with a plain `Garde`, else 0.
 * @param {string} name
 * @param {string[]} names
 */
function lastNumber(name, names) {
  const numbers = names
    .filter((other) => other.startsWith(`${name} `))
    .map((other) => Number(other.slice(name.length)) || 0);
  return Math.max(Number(names.includes(name)), ...numbers);
}

/**
 * A token that has a number, as `Garde (2)` or `Garde 2`, keeps it unless a fighter has it.
 * @param {string} name
 * @param {string[]} taken
 * @param {SelectedToken[]} tokens
 */
function renumbered(name, taken, tokens) {
  if (!taken.includes(name)) return name;
  const used = new Set([...taken, ...tokens.map((each) => each.name)]);
  for (let number = 1; ; number++) {
    const free = name.replace(NUMBER, String(number));
    if (!used.has(free)) return free;
  }
}

/** The fighters that the GM is preparing, for a new fight or as reinforcements. */
export class Lineup {
  /** @type {Row[]} */
  rows = [];
  /** @type {Wave[]} */
  waves = [];
  /** @type {Character[]} */
  cast = [];
  /** The fight that they are for, as orders need to know it. @type {Ground} */
  ground = { people: [], round: 1, mapped: false };
  #context;
  #present;
  #added = 0;

  /**
   * @param {Context} context
   * @param {Partial<Record<"ids" | "names" | "tokens" | "characters", string[]>> & { sides?: (string | undefined)[] }} [present]
   *   What the fight already holds. The first two sides are the heroes' and their opponents'.
   */
  constructor(context, { ids = [], names = [], tokens = [], characters = [], sides = [] } = {}) {
    this.#context = context;
    this.#present = { ids, names, tokens, characters, sides };
  }

  /** @returns {string[]} */
  get sides() {
    return [...new Set([...this.#present.sides, ...this.rows.map((row) => row.values.side)].filter(Boolean))];
  }

  /** @param {{ rows: Row[], waves: Wave[] }} saved */
  restore({ rows, waves }) {
    Object.assign(this, { rows, waves });
    this.#added = Math.max(this.#added, ...[...rows, ...waves].map(({ key }) => key + 1));
  }

  addWave() {
    const name = this.#context.t("waves.nth", { number: this.waves.length + 1 });
    this.waves.push({ key: this.#added++, name });
    this.#context.refresh();
  }

  /** Its fighters stay, and are there from the start. @param {Wave} wave */
  removeWave(wave) {
    this.waves = this.waves.filter((other) => other !== wave);
    for (const row of this.rows) if (row.wave === wave.key) row.wave = undefined;
    this.#context.refresh();
  }

  async loadCast() {
    const found = await this.#context.connection.request("cast").catch(() => null);
    /** @type {typeof this.cast} */
    const characters = found?.characters ?? [];
    this.cast = characters.filter(({ id }) => !this.#present.characters.includes(id));
    await this.#rematch(this.rows.filter(({ token }) => token));
  }

  /** Typed rows, and tokens new to the cast, are matched by name: ask again about those that were renamed. */
  matchRenamed() {
    return this.#rematch(
      this.rows.filter(
        ({ match, character, values }) => (match || !character) && match?.name !== (values.name ?? ""),
      ),
    );
  }

  /** @param {Row[]} rows */
  async #rematch(rows) {
    const matches = await this.#match(
      rows.map(({ character = TYPED, values }) => ({ character, name: values.name })),
    );
    rows.forEach((row, index) => (row.match = matches[index]));
    this.#context.refresh();
  }

  /**
   * Ask the server which members these are. If it refuses, `keptSheet` goes by `character` alone.
   * @param {{ character?: string, name?: string }[]} tokens
   * @returns {Promise<Match[]>}
   */
  async #match(tokens) {
    const characters = tokens.flatMap(({ character: id, name = "" }) => (id ? { id, name } : []));
    /** @type {Results["cast_match"] | null} */
    const answer = characters.length
      ? await this.#context.connection.request("cast_match", { characters }).catch(() => null)
      : null;
    return tokens.map(({ character, name = "" }) => ({
      name,
      member: (character && answer?.members.shift()) || null,
    }));
  }

  /**
   * @param {Values} values
   * @param {Partial<Row>} [more]
   */
  add(values, more) {
    const usual = { control: values.hero ? "manual" : "suggest", pilot: this.#usualPilot() };
    const side = values.side || this.#usualSide(Boolean(values.hero));
    this.rows.push({ key: this.#added++, values: { ...usual, ...values, side }, sheets: {}, ...more });
    this.#context.refresh();
  }

  /** @param {Row} row */
  remove(row) {
    this.rows = this.rows.filter((other) => other !== row);
    this.#context.refresh();
  }

  /**
   * @param {Character} character
   * @param {number} [wave]
   */
  addCharacter({ id, name, side, hero, count }, wave) {
    this.add({ name, side, hero, count }, { character: id, wave });
  }

  /**
   * Add the host's selected tokens, less those that are in already. Namesakes are numbered.
   * @param {Ruleset} ruleset
   * @param {number} [wave]
   * @returns {Promise<number>} How many were added.
   */
  async addSelection(ruleset, wave) {
    const selected = (await this.#context.host.selection?.(ruleset)) ?? [];
    const fresh = selected.filter((token) => !this.#has(token));
    const names = this.#numberedNames(fresh);
    const matches = await this.#match(
      fresh.map(({ character }, index) => ({ character, name: names[index] })),
    );
    for (const [index, token] of fresh.entries()) {
      // A second click may have added it while the server was answering.
      if (this.#has(token)) continue;
      const { hero = false, side, character } = token;
      // A wave's tokens are hidden only because they have not come yet.
      const visibility = wave === undefined ? token.visibility : "open";
      const match = matches[index];
      const isFirst = token === fresh.find((other) => other.name === token.name);
      const blank = isFirst && !token.sheets?.[ruleset.id] && !match.member;
      this.add(
        { name: match.name, hero, side, visibility },
        { token, character, match, blank, wave, sheets: structuredClone(token.sheets ?? {}) },
      );
    }
    return fresh.length;
  }

  /** @param {SelectedToken} selected */
  #has({ token }) {
    return this.#present.tokens.includes(token) || this.rows.some((row) => row.token?.token === token);
  }

  /** @param {SelectedToken[]} tokens */
  #numberedNames(tokens) {
    const taken = [...this.#present.names, ...this.rows.map((row) => row.values.name ?? "")];
    return tokens.map(({ name }) => {
      const last = lastNumber(name, [
        ...taken,
        ...tokens.map((each) => each.name).filter((other) => other !== name),
      ]);
      const isShared = last > 0 || tokens.filter((other) => other.name === name).length > 1;
      const inOurWay = isShared ? `${name} ${last + 1}` : name;
      const numbered = NUMBER.test(name) ? renumbered(name, taken, tokens) : inOurWay;
      taken.push(numbered);
      return numbered;
    });
  }

  /**
   * The rows of other tokens that bear the same name.
   * @param {Row} row
   */
  namesakes(row) {
    return this.rows.filter((other) => other !== row && row.token && other.token?.name === row.token.name);
  }

  /**
   * The member of the cast whose name the GM has typed for somebody else, if that member is not in already.
   * @param {Row} row
   */
  namesakeInCast(row) {
    const member = !row.character && row.match?.name === row.values.name && row.match?.member;
    const absent = this.cast.filter(({ id }) => !this.rows.some((other) => other.character === id));
    return absent.find(({ id, count }) => id === member && count === 1);
  }

  /**
   * The sheet that the cast keeps for him, over which the GM's entries are laid.
   * @param {Row} row
   * @param {string} ruleset
   */
  keptSheet(row, ruleset) {
    const member = (row.token && row.match?.member) || row.character;
    return this.cast.find(({ id }) => id === member)?.sheets[ruleset] ?? {};
  }

  /**
   * The rows as `start` and `join` take them.
   * @param {Ruleset} ruleset
   * @param {string | null} [scene] The tabletop's, if it is the fight's map: each stands where his token does.
   * @returns {Values[]}
   */
  specs(ruleset, scene) {
    const tokens = this.rows.flatMap(({ token }) => token?.token ?? []);
    const cells = scene ? this.#context.host.cellsOfTokens?.(scene, tokens) : undefined;
    const taken = [...this.#present.ids, ...this.rows.flatMap(({ id }) => id ?? [])];
    const entries = this.#entries().map(({ row, values }) => {
      const id = row.id ?? freeId(row.token?.id ?? values.name ?? "", taken);
      taken.push(id);
      return { row, values, id };
    });
    const ids = finalIds(entries);
    return entries.map(({ row, values, id }) => {
      const { [ruleset.id]: sheet, ...sheets } = this.#enteredSheets(row);
      const { token, gauges } = row.token ?? {};
      const spec = {
        id,
        at: (token && cells?.[token]) ?? (scene ? row.at : undefined),
        ...values,
        orders: withIds(values.orders, ids),
        sheet,
        sheets,
        token,
        gauges,
        character: row.character,
        wave: this.waves.find(({ key }) => key === row.wave)?.name,
      };
      return Object.fromEntries(Object.entries(spec).filter(([, value]) => value != null && value !== ""));
    });
  }

  /**
   * A refusal, with the fighter and the field that its place points to.
   * @param {unknown} error
   * @param {Ruleset} ruleset
   */
  explain(error, ruleset) {
    const { explain, say, t } = this.#context;
    const place = error instanceof Refusal ? error.place : [];
    const row = this.#entries()[Number(place.find((step) => typeof step === "number"))]?.row;
    const faulty = [...ruleset.sheet, ...ruleset.options].find(({ id }) => place.slice(1).includes(id));
    const where = [
      row && (row.values.name?.trim() || t("panel.setup.unnamed")),
      faulty && say(faulty.label),
    ].filter(Boolean);
    return where.length > 0 ? t("panel.setup.fault", { where, reason: explain(error) }) : explain(error);
  }

  /**
   * The rows as they are sent. Extras are numbered on from their namesakes, in the fight or in earlier rows.
   * @returns {{ row: Row, values: Values }[]}
   */
  #entries() {
    const names = [...this.#present.names];
    return this.rows.map((row) => {
      const { name = "", count } = row.values;
      const isSomebody = row.token || this.cast.some(({ id, count }) => id === row.character && count === 1);
      const next = lastNumber(name, names) + 1;
      const values = { ...row.values };
      if (count > 1) {
        if (next > 1) values.first_number = next;
        names.push(`${name} ${(values.first_number ?? 1) + count - 1}`);
      } else {
        if (next > 1 && name && !isSomebody) values.name = `${name} ${next}`;
        names.push(values.name ?? "");
      }
      return { row, values };
    });
  }

  /** @param {Row} row */
  #enteredSheets(row) {
    const touched = this.#context.games.rulesets.filter(
      ({ id }) => Object.keys(row.sheets[id] ?? {}).length > 0,
    );
    return Object.fromEntries(
      touched.map(({ id, sheet }) => [id, filled(sheet, { ...this.keptSheet(row, id), ...row.sheets[id] })]),
    );
  }

  /** @param {boolean} hero */
  #usualSide(hero) {
    const alike = this.rows.findLast((row) => Boolean(row.values.hero) === hero);
    const fallback = this.#context.t(hero ? "panel.setup.side.heroes" : "panel.setup.side.foes");
    return alike?.values.side || this.#present.sides[hero ? 0 : 1] || fallback;
  }

  #usualPilot() {
    const { pilots } = this.#context.games;
    return (pilots.find(({ id }) => id === "tactician") ?? pilots[0])?.id;
  }
}
