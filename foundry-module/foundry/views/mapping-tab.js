/** The panel's tab where the GM says, once a game, which of an actor's data fill a sheet and which bars follow. */
/** @import { Field, Ruleset } from "../../client/types.js" */
/** @import { Context, Tab } from "../../panel/host.js" */
/** @import { Mapping } from "../adapter/settings.js" */
/** @import { Character } from "../adapter/tokens.js" */
import { h } from "../../panel/dom.js";
import { valueText } from "../../panel/form.js";
import { word } from "../adapter/interface.js";
import { setting, store } from "../adapter/settings.js";
import { characters, selectedTokens } from "../adapter/tokens.js";
import { ITEMS, guessPath, isBar, pathsIn, sheetOf, usualGame } from "../sheets.js";

/** @returns {Tab} */
export function mappingTab() {
  return {
    id: "actors",
    label: word("mapping.tab"),
    roles: ["gm"],
    create: (context) => new MappingView(context),
  };
}

class MappingView {
  #ruleset = "";
  /** Changes are stored one after the other, each on top of the last. */
  #saving = Promise.resolve();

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
    const paths = pathsIn(sample.data).flatMap(({ path, value }) => (isBar(value) ? [] : path));
    const values = sheetOf(sample, ruleset, texts);
    const row = (/** @type {Field} */ field) => {
      const value = field.id in values ? valueText(field, values[field.id], { texts }) : "";
      const items = field.choices?.length ? [[ITEMS, word("mapping.items")]] : [];
      return this.#row(
        ruleset,
        "sheet",
        field.id,
        say(field.label),
        [...items, ...paths.map((path) => [path, path])],
        value,
      );
    };
    const guess = () => {
      const guesses = ruleset.sheet.map((field) => [field.id, guessPath(field, paths, texts)]);
      this.#change(ruleset, "sheet", (old) => ({ ...Object.fromEntries(guesses), ...old }));
    };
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
      h("div.estoc-mapping", null, ruleset.sheet.map(row)),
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
    const labels = new Map(Object.keys(setting("mappings")[ruleset.id]?.bars ?? {}).map((id) => [id, id]));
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
        [...labels].map(([id, label]) => this.#row(ruleset, "bars", id, label, choices, "")),
      ),
    );
  }

  /**
   * @param {Ruleset} ruleset
   * @param {keyof Mapping} part
   * @param {string} key
   * @param {string} label
   * @param {string[][]} choices
   * @param {string} preview
   */
  #row(ruleset, part, key, label, choices, preview) {
    const path = setting("mappings")[ruleset.id]?.[part][key] ?? "";
    const kept = path && !choices.some(([value]) => value === path) ? [[path, path]] : [];
    const choose = (/** @type {string} */ chosen) =>
      this.#change(ruleset, part, (old) => ({ ...old, [key]: chosen }));
    const control = select([["", "—"], ...kept, ...choices], path, choose, label);
    return h("label", { key }, h("span", null, label), control, h("output.muted", null, preview));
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
    const { attempt, notify, texts } = this.context;
    const heroes = characters()
      .filter(({ hero }) => hero)
      .map((actor) => {
        return {
          id: actor.uuid,
          name: actor.name,
          hero: true,
          sheets: { [ruleset.id]: sheetOf(actor, ruleset, texts) },
        };
      });
    if (heroes.length && !(await attempt("cast_save", { characters: heroes }))) return;
    notify(word("mapping.copied", { count: String(heroes.length) }));
  }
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
