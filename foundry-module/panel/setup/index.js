/** The tab in which the GM prepares a fight. */

/** @import { Ruleset, Values } from "../../client/types.js" */
/** @import { Context, Tab } from "../host.js" */
import { h } from "../dom.js";
import { field, filled, form } from "../form.js";
import { SETTINGS } from "../gm/fields.js";
import { button } from "../icons.js";
import { LineupMap } from "../map/editor/lineup-map.js";
import { groundOfDraft } from "../orders/in-draft.js";
import { lineupView } from "./lineup-view.js";
import { Lineup } from "./lineup.js";

const TITLE = field("title", "text", "panel.setup.title");

class Setup {
  #context;
  #lineup;
  #map;
  /** @type {string | undefined} */
  #game;
  /** The title and the table's settings. @type {Values} */
  #values = {};
  /** By ruleset. @type {Record<string, Values>} */
  #options = {};
  /** Undefined until the GM touches the switch. @type {boolean | undefined} */
  #onScene;
  #wantsSelection = false;
  #starting = false;
  #fault = "";

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#lineup = new Lineup(context);
    this.#map = new LineupMap(context, this.#lineup);
  }

  shown() {
    void this.#lineup.loadCast();
  }

  /** Start over from the host's selected tokens, as soon as the games are known. */
  takeSelection() {
    this.#wantsSelection = true;
  }

  render() {
    const context = this.#context;
    const { t, games, watch, texts, refresh } = context;
    const known = this.#lineup.cast.flatMap(({ sheets }) => Object.keys(sheets));
    const wanted = this.#game ?? watch?.ruleset?.id ?? context.host.usualGame?.() ?? known.at(0);
    const ruleset = games.rulesets.find(({ id }) => id === wanted) ?? games.rulesets.at(0);
    if (!ruleset) return h("p.empty", null, t("panel.state.connecting"));
    if (this.#wantsSelection) this.#startOver(ruleset);
    context.draft = this.#lineup.rows.length > 0 ? this.#encounter(ruleset) : null;
    if (context.draft) this.#lineup.ground = { ...groundOfDraft(context, context.draft), people: [] };

    const options = { texts, onChange: refresh };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void this.#start(ruleset);
    };
    // Enter in a field would start a fight that is half described.
    const onkeydown = (/** @type {any} */ event) =>
      event.key === "Enter" && event.target.matches("input") && event.preventDefault();
    return h(
      "form.setup.stack",
      { onsubmit, onkeydown },
      h(
        "section.sheet.stack",
        { key: "game" },
        h("h2", null, t("panel.setup.game")),
        this.#games(ruleset),
        this.#examples(ruleset),
      ),
      h(
        "section.sheet.stack",
        { key: "fighters" },
        h("h2", null, t("panel.setup.fighters")),
        lineupView(this.#lineup, ruleset, context),
      ),
      this.#map.render(),
      h(
        "section.sheet.stack",
        { key: "fight" },
        h("h2", null, t("panel.setup.fight")),
        this.#sceneSwitch(),
        form([TITLE], this.#values, options),
        ruleset.options.length > 0 &&
          h(
            "details",
            { key: "options" },
            h("summary", null, t("panel.setup.options")),
            form(ruleset.options, (this.#options[ruleset.id] ??= {}), options),
          ),
        h(
          "details",
          { key: "settings" },
          h("summary", null, t("panel.setup.settings")),
          form(SETTINGS, this.#values, options),
        ),
        this.#fault && h("p.notice.error", { role: "alert" }, this.#fault),
        h(
          "div.row",
          null,
          h("button.primary.large", { disabled: this.#lineup.rows.length === 0 }, t("panel.setup.start")),
        ),
      ),
    );
  }

  /** @param {Ruleset} chosen */
  #games(chosen) {
    const { say, t, games, refresh } = this.#context;
    const buttons = games.rulesets.map(({ id, name }) => {
      const onclick = () => {
        this.#game = id;
        refresh();
      };
      const pressed = id === chosen.id;
      return h(
        "button.choice",
        { key: id, type: "button", class: { chosen: pressed }, "aria-pressed": pressed, onclick },
        say(name),
      );
    });
    return h("div.row", { role: "group", "aria-label": t("panel.setup.game") }, buttons);
  }

  /** @param {Ruleset} ruleset */
  #examples({ id, examples = {} }) {
    const { t, attempt, open } = this.#context;
    const start = async (/** @type {string} */ name) => {
      const started = await attempt("start_example", { ruleset: id, name });
      if (started) open(started.encounter);
    };
    const buttons = Object.entries(examples).map(([name, title]) =>
      button(title, () => start(name), { key: name, class: "small", icon: "play" }),
    );
    return (
      buttons.length > 0 &&
      h("fieldset.several", null, h("legend", null, t("panel.setup.examples")), h("div.row", null, buttons))
    );
  }

  #sceneSwitch() {
    const scene = this.#context.host.scene?.();
    if (!scene) return null;
    const onchange = (/** @type {any} */ event) => {
      scene.turn((this.#onScene = event.target.checked));
      this.#context.refresh();
    };
    const input = h("input", { type: "checkbox", checked: this.#onScene ?? scene.on, onchange });
    return h(
      "div.scene-switch",
      null,
      h("label.row", null, input, scene.label),
      h("p.hint", null, scene.hint),
    );
  }

  /** @param {Ruleset} ruleset */
  #startOver(ruleset) {
    this.#wantsSelection = false;
    this.#lineup.rows = [];
    void this.#lineup.loadCast().then(() => this.#lineup.addSelection(ruleset));
  }

  /** @param {Ruleset} ruleset */
  #encounter(ruleset) {
    const scene = this.#context.host.scene?.();
    const map = scene && (this.#onScene ?? scene.on) ? scene.map() : undefined;
    return this.#map.addTo({
      ruleset: ruleset.id,
      ...filled([TITLE], this.#values),
      options: filled(ruleset.options, this.#options[ruleset.id] ?? {}),
      settings: filled(SETTINGS, this.#values),
      fighters: this.#lineup.specs(ruleset, map?.scene),
      ...(map && { map }),
    });
  }

  /** @param {Ruleset} ruleset */
  async #start(ruleset) {
    if (this.#starting) return;
    const { connection, open, refresh } = this.#context;
    this.#starting = true;
    this.#fault = "";
    try {
      await this.#lineup.matchRenamed();
      const { encounter } = await connection.request("start", { encounter: this.#encounter(ruleset) });
      this.#lineup.rows = [];
      this.#values.title = "";
      this.#context.draft = null;
      open(encounter);
    } catch (refusal) {
      this.#fault = this.#lineup.explain(refusal, ruleset);
    }
    this.#starting = false;
    refresh();
  }
}

/** @type {Tab} */
export default {
  id: "setup",
  label: "panel.tab.setup",
  roles: ["gm"],
  create: (context) => new Setup(context),
};
