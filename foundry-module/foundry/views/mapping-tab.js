/** The panel's tab where the GM says, once a game, which of an actor's data fill a sheet and which bars follow. */
/** @import { Field, Results, Ruleset } from "../../client/types.js" */
/** @import { Context, Tab } from "../../panel/host.js" */
/** @import { Mapping } from "../adapter/settings.js" */
/** @import { Reading } from "../sheets.js" */
/** @import { Character } from "../adapter/tokens.js" */
import { h } from "../../panel/dom.js";
import { valueText } from "../../panel/form.js";
import { ITEMS, guessPath, isBar, pathFor, pathsIn, scoresIn, withPath } from "../actor-paths.js";
import { hasOwnSystem } from "../adapter/actors.js";
import { word } from "../adapter/interface.js";
import { setting, store } from "../adapter/settings.js";
import { characters, selectedTokens } from "../adapter/tokens.js";
import { ActorReader, unplacedNotice, usualGame } from "../sheets.js";
import { unlessRefused } from "../util.js";

/** @returns {Tab} */
export function mappingTab() {
  return {
    id: "actors",
    label: word("mapping.tab"),
    // The own system's actors need no mapping.
    roles: hasOwnSystem() ? [] : ["gm"],
    create: (context) => new MappingView(context),
  };
}

class MappingView {
  #ruleset = "";
  /** Changes are stored one after the other, each on top of the last. */
  #saving = Promise.resolve();
  /** What the sample actor gives, and from what. @type {Reading & { from?: string }} */
  #preview = { sheet: {}, unplaced: [] };

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
  }

  render() {
    const { games, watch, say } = this.context;
    const wanted = this.#ruleset || watch?.ruleset?.id || usualGame();
    const ruleset = games.rulesets.find(({ id }) => id === wanted) ?? games.rulesets.at(0);
    const everybody = characters();
    const sample = selectedTokens()[0]?.actor ?? everybody.find(({ hero }) => hero) ?? everybody.at(0);
    if (!ruleset || !sample) return h("p.empty", null, word("mapping.noActor"));
    const choose = (/** @type {string} */ id) => {
      this.#ruleset = id;
      this.context.refresh();
    };
    const names = games.rulesets.map(({ id, name }) => [id, say(name)]);
    return h(
      "div.stack",
      null,
      h("label.field", null, h("span", null, word("mapping.game")), select(names, ruleset.id, choose)),
      this.#bars(ruleset, sample),
      this.#sheet(ruleset, sample),
    );
  }

  /**
   * @param {Ruleset} ruleset
   * @param {Character} sample
   */
  #sheet(ruleset, sample) {
    const { texts, say } = this.context;
    const paths = scoresIn(sample.data).map(({ path }) => path);
    const { sheet: values, unplaced } = this.#read(ruleset, sample);
    const fieldRow = (/** @type {Field} */ field) => {
      const value = field.id in values ? valueText(field, values[field.id], { texts }) : "";
      const items = field.choices?.length ? [[ITEMS, word("mapping.items")]] : [];
      const mapped = mappingOf(ruleset).sheet[field.id];
      const choose = (/** @type {string} */ path) =>
        this.#change(ruleset, "sheet", (old) => ({
          ...old,
          [field.id]: withPath(sample.data, old[field.id], path),
        }));
      const choices = [...items, ...paths.map((path) => [path, path])];
      return row(field.id, say(field.label), choices, pathFor(sample.data, mapped) ?? mapped, choose, value);
    };
    const guess = () => unlessRefused(this.#guess(ruleset, sample));
    return h(
      "section.sheet.stack",
      { key: "sheet" },
      h("h2", null, word("mapping.sheet")),
      h("p.muted", null, word("mapping.sheetHint", { name: sample.name })),
      h(
        "div.row",
        null,
        h("button", { type: "button", key: "guess", onclick: guess }, word("mapping.guess")),
        h(
          "button",
          { type: "button", key: "copy", onclick: () => this.#copyHeroes(ruleset) },
          word("mapping.copy"),
        ),
      ),
      unplaced.length > 0 && h("p.notice", { key: "unplaced" }, unplacedNotice(sample.name, unplaced)),
      h("div.estoc-mapping", { key: "rows" }, ruleset.sheet.map(fieldRow)),
    );
  }

  /**
   * The last reading, while another is made if the actor or the mapping has changed.
   * @param {Ruleset} ruleset
   * @param {Character} sample
   */
  #read(ruleset, sample) {
    const from = JSON.stringify([
      ruleset.id,
      mappingOf(ruleset).sheet,
      scoresIn(sample.data).map(({ value }) => String(value)),
      sample.items,
    ]);
    if (from !== this.#preview.from) {
      this.#preview = { sheet: {}, unplaced: [], from };
      const keep = (/** @type {Reading} */ reading) => {
        if (from === this.#preview.from) this.#preview = { ...reading, from };
        this.context.refresh();
      };
      void unlessRefused(new ActorReader(this.context).read(sample, ruleset).then(keep));
    }
    return this.#preview;
  }

  /**
   * Fill in what is not mapped yet, for the sample and then for one actor of each other type.
   * @param {Ruleset} ruleset
   * @param {Character} sample
   */
  async #guess(ruleset, sample) {
    const { connection, texts, notify } = this.context;
    /** @type {Results["sheet_game"]} */
    const { ceilings = [] } = await connection.request("sheet_game", { ruleset: ruleset.id });
    const others = new Map(characters().map((actor) => [actor.type, actor]));
    others.delete(sample.type);
    const reader = new ActorReader(this.context);
    const paths = { ...mappingOf(ruleset).sheet };
    for (const actor of [sample, ...others.values()]) {
      const scores = scoresIn(actor.data);
      for (const field of ruleset.sheet.filter(({ id }) => !pathFor(actor.data, paths[id]))) {
        const hasItems =
          field.kind === "list" && (await reader.read(actor, ruleset, { [field.id]: ITEMS })).sheet[field.id];
        const path = hasItems ? ITEMS : guessPath(field, scores, texts, ceilings.includes(field.id));
        if (path) paths[field.id] = withPath(actor.data, paths[field.id], path);
      }
    }
    this.#change(ruleset, "sheet", () => paths);
    notify(
      word("mapping.matched", {
        count: String(Object.keys(paths).length),
        all: String(ruleset.sheet.length),
      }),
    );
  }

  /**
   * A game's gauges are known from a fight's view alone.
   * @param {Ruleset} ruleset
   * @param {Character} sample
   */
  #bars(ruleset, sample) {
    const { watch, say } = this.context;
    const fighters = watch?.ruleset?.id === ruleset.id ? Object.values(watch.view.fighters) : [];
    const labels = new Map(Object.keys(mappingOf(ruleset).bars).map((id) => [id, id]));
    for (const { id, label } of fighters.flatMap(({ gauges }) => gauges ?? [])) labels.set(id, say(label));
    const all = pathsIn(sample.data);
    const bars = all.filter(({ value }) => isBar(value)).map(({ path }) => path);
    const numbers = all.filter(
      ({ path, value }) => typeof value === "number" && !bars.some((bar) => path.startsWith(`${bar}.`)),
    );
    const choices = [...bars, ...numbers.map(({ path }) => path)].map((path) => [path, path]);
    return h(
      "section.sheet.stack",
      { key: "bars" },
      h("h2", null, word("mapping.bars")),
      h("p.muted", null, word(labels.size ? "mapping.barsHint" : "mapping.noGauge")),
      h(
        "div.estoc-mapping",
        null,
        [...labels].map(([id, label]) => {
          const choose = (/** @type {string} */ path) =>
            this.#change(ruleset, "bars", (old) => ({ ...old, [id]: path }));
          return row(id, label, choices, mappingOf(ruleset).bars[id], choose, "");
        }),
      ),
    );
  }

  /**
   * @param {Ruleset} ruleset
   * @param {keyof Mapping} part
   * @param {(old: Record<string, string>) => Record<string, string>} change
   */
  #change({ id }, part, change) {
    const save = () => {
      const all = setting("mappings");
      const old = all[id] ?? { sheet: {}, bars: {} };
      const paths = Object.entries(change(old[part])).filter(([, path]) => path);
      return store("mappings", { ...all, [id]: { ...old, [part]: Object.fromEntries(paths) } });
    };
    this.#saving = this.#saving
      .then(save)
      .catch((error) => this.context.notify(this.context.explain(error), "error"));
  }

  /** @param {Ruleset} ruleset */
  async #copyHeroes(ruleset) {
    const { attempt, notify } = this.context;
    const reader = new ActorReader(this.context);
    const heroes = [];
    /** @type {string[]} */
    const notices = [];
    for (const actor of characters().filter(({ hero }) => hero)) {
      const { sheet, unplaced } = await reader.read(actor, ruleset);
      heroes.push({ id: actor.uuid, name: actor.name, hero: true, sheets: { [ruleset.id]: sheet } });
      if (unplaced.length) notices.push(unplacedNotice(actor.name, unplaced));
    }
    if (heroes.length && !(await attempt("cast_save", { characters: heroes }))) return;
    const copied = word("mapping.copied", { count: String(heroes.length) });
    if (!notices.length) return notify(copied);
    await this.context.dialog({ title: copied, body: () => notices.map((text) => h("p", null, text)) });
  }
}

/** @type {(ruleset: Ruleset) => Mapping} */
const mappingOf = ({ id }) => setting("mappings")[id] ?? { sheet: {}, bars: {} };

/**
 * @param {string} key
 * @param {string} label
 * @param {string[][]} choices
 * @param {string | undefined} path It is offered even if this actor lacks it.
 * @param {(path: string) => void} choose
 * @param {string} preview
 */
function row(key, label, choices, path, choose, preview) {
  const kept = path && !choices.some(([value]) => value === path) ? [[path, path]] : [];
  const control = select([["", "—"], ...kept, ...choices], path ?? "", choose, label);
  return h("label", { key }, h("span", null, label), control, h("output.muted", null, preview));
}

/**
 * @param {string[][]} choices Values and their labels.
 * @param {string} value
 * @param {(value: string) => void} choose
 * @param {string} [label]
 */
function select(choices, value, choose, label) {
  const onchange = (/** @type {any} */ event) => choose(event.target.value);
  const options = choices.map(([key, text]) => h("option", { key, value: key }, text));
  return h("select", { value, onchange, "aria-label": label }, options);
}
