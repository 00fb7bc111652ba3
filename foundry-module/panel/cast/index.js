/** The tab in which the GM keeps the campaign's characters, and its house rules. */

/** @import { Character, Ruleset } from "../../client/types.js" */
/** @import { Context, Tab } from "../host.js" */
import { h } from "../dom.js";
import { field, form } from "../form.js";
import { HouseRules } from "../house-rules/index.js";
import { button } from "../icons.js";
import { confirmRemoval, editCharacter, editWounds, sheetInWords, woundChips } from "./character.js";
import { importList } from "./import.js";

class CastTab {
  #context;
  #houseRules;
  /** Null until the server has answered. @type {Character[] | null} */
  #characters = null;
  /** @type {{ game?: string }} */
  #chosen = {};

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#houseRules = new HouseRules(context);
  }

  destroy() {
    this.#houseRules.destroy();
  }

  async shown() {
    this.#characters = (await this.#context.attempt("cast"))?.characters ?? this.#characters;
    this.#context.refresh();
  }

  render() {
    const context = this.#context;
    const { t, texts, refresh, games } = context;
    const characters = this.#characters;
    const ruleset = this.#ruleset() ?? games.rulesets.at(0);
    if (!ruleset || !characters) return h("p.empty", null, t("panel.state.connecting"));
    const choices = games.rulesets.map(({ id, name }) => ({ value: id, label: name }));
    const game = field("game", "choice", "cast.game", { default: ruleset.id, choices });
    const heroesFirst = characters.toSorted((one, other) => Number(other.hero) - Number(one.hero));
    return h(
      "div.cast.stack",
      null,
      h(
        "section.sheet.stack",
        { key: "characters" },
        h("h2", null, t("cast.title")),
        form([game], this.#chosen, { texts, onChange: refresh }),
        h(
          "div.row",
          null,
          this.#opener("cast.add", () => editCharacter(context, ruleset, characters), { icon: "plus" }),
          this.#opener("cast.import", () => importList(context, this.#ruleset()), { icon: "scroll" }),
          this.#opener("cast.rules", () => this.#houseRules.edit(ruleset), { icon: "quill" }),
        ),
        characters.length === 0 && h("p.muted", null, t("cast.empty")),
        h(
          "ul.cast-list",
          null,
          heroesFirst.map((character) => this.#entry(character, ruleset)),
        ),
      ),
    );
  }

  /** The game that the GM chose, else the one in play, else one that the cast has sheets for. */
  #ruleset() {
    const { games, watch } = this.#context;
    const known = (this.#characters ?? []).flatMap(({ sheets }) => Object.keys(sheets));
    const wanted = this.#chosen.game ?? watch?.ruleset?.id ?? known.at(0);
    return games.rulesets.find(({ id }) => id === wanted);
  }

  /**
   * @param {Character} character
   * @param {Ruleset} ruleset
   */
  #entry(character, ruleset) {
    const context = this.#context;
    const { id, name, side, hero, count, sheets, wounds } = character;
    const sheet = sheets[ruleset.id];
    /** @type {(label: string, open: () => Promise<unknown>, kind?: string) => ReturnType<typeof h>} */
    const action = (label, open, kind = "") =>
      this.#opener(label, open, {
        class: `small ${kind}`,
        "aria-label": context.t("cast.for", { action: context.t(label), name }),
      });
    return h(
      "li.lineup-row",
      { key: id, class: { hero } },
      h(
        "div.cast-who",
        null,
        h(
          "div.row",
          null,
          h("strong", null, name, count > 1 && ` ×${count}`),
          side && h("span.muted", null, side),
          woundChips(context, character, ruleset),
        ),
        h("p.gist.muted", null, sheet ? sheetInWords(context, ruleset, sheet) : context.t("cast.no_sheet")),
      ),
      h(
        "div.row",
        null,
        ruleset.id in wounds && action("cast.heal", () => editWounds(context, character, ruleset)),
        action("cast.edit", () => editCharacter(context, ruleset, this.#characters ?? [], character)),
        action("cast.delete", () => confirmRemoval(context, character), "quiet"),
      ),
    );
  }

  /**
   * A button for a dialog, after which the cast is read again.
   * @param {string} label
   * @param {() => Promise<unknown>} open
   * @param {Record<string, any>} props
   */
  #opener(label, open, props) {
    const onclick = async () => (await open()) && this.shown();
    return button(this.#context.t(label), onclick, { key: label, ...props });
  }
}

/** @type {Tab} */
export default { id: "cast", label: "cast.tab", roles: ["gm"], create: (context) => new CastTab(context) };
