/** The form that describes an encounter, to start it now or to keep it for later. */

/** @import { Ruleset, Values } from "../../client/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Context } from "../host.js" */
import { h } from "../dom.js";
import { field, filled, form } from "../form.js";
import { SETTINGS } from "../gm/fields.js";
import { LineupMap } from "../map/editor/lineup-map.js";
import { groundOfDraft } from "../orders/in-draft.js";
import { DraftMemory } from "./draft-memory.js";
import { lineupView } from "./lineup-view.js";
import { Lineup } from "./lineup.js";
import { lineupOf } from "./loading.js";
import { wavesView } from "./waves-view.js";

const TITLE = field("title", "text", "panel.setup.title");
const LONGEST_NOTES = 20_000;

/**
 * @typedef {object} Entries What the GM has entered, beside the line-up and the map.
 * @property {string} [game]
 * @property {Values} values The title and the notes.
 * @property {Values} settings
 * @property {Record<string, Values>} options By ruleset.
 * @property {Record<string, Values>} houseRules By ruleset. They come from a file, and have no field.
 * @property {boolean} [onScene] Undefined until the GM touches the switch.
 * @property {string} [prepared] The id of the prepared encounter that this will replace.
 */

/** @returns {Entries} */
const noEntries = () => ({ values: {}, settings: {}, options: {}, houseRules: {} });

export class EncounterForm {
  #context;
  #lineup;
  #map;
  #memory;
  #entries = noEntries();
  /** The encounter as it was when it was loaded. */
  #loaded = "";
  #wantsSelection = false;
  #sending = false;
  #fault = "";

  /**
   * @param {Context} context
   * @param {string} name Under which its draft is remembered.
   */
  constructor(context, name) {
    this.#context = context;
    this.#lineup = new Lineup(context);
    this.#map = new LineupMap(context, this.#lineup);
    this.#memory = new DraftMemory(context, name, () => (this.isBlank ? null : this.#draft));
    const draft = this.#memory.recall();
    if (draft) this.#draft = draft;
  }

  get isBlank() {
    const { title, notes } = this.#entries.values;
    return !(this.hasFighters || this.#lineup.waves.length > 0 || this.#map.drawn.map || title || notes);
  }

  /** Whether it holds anything that is not saved. */
  get isChanged() {
    return !this.isBlank && JSON.stringify(this.#context.draft) !== this.#loaded;
  }

  get hasFighters() {
    return this.#lineup.rows.length > 0;
  }

  shown() {
    void this.#lineup.loadCast();
  }

  destroy() {
    this.#memory.close();
  }

  /** Start over from the host's selected tokens, as soon as the games are known. */
  takeSelection() {
    this.#wantsSelection = true;
  }

  /**
   * @param {Values} encounter
   * @param {string} prepared Its id.
   */
  load(encounter, prepared) {
    const { ruleset: game, title, notes, settings = {}, options = {}, house_rules: rules, map } = encounter;
    const onScene = Boolean(map?.scene) && map.scene === this.#context.host.scene?.()?.map().scene;
    const own = { options: { [game]: options }, houseRules: { [game]: rules } };
    this.#draft = {
      entries: { game, values: { title, notes }, settings, ...own, onScene, prepared },
      lineup: lineupOf(encounter),
      drawn: { map: null, at: {} },
    };
    if (map && !onScene) this.#map.load(map);
    this.#loaded = JSON.stringify(this.#ruleset && this.#encounter(this.#ruleset));
    this.shown();
  }

  /** The game and the table's settings are likely to serve again. */
  clear() {
    const { game, settings, options } = this.#entries;
    this.#draft = {
      entries: { ...noEntries(), ...(!this.#entries.prepared && { game, settings, options }) },
      lineup: { rows: [], waves: [] },
      drawn: { map: null, at: {} },
    };
    this.#context.draft = null;
    this.#context.refresh();
  }

  /**
   * Send the encounter, and clear the form. A refusal is shown in it, and gives undefined.
   * @param {"start" | "prepared_save"} type
   * @returns {Promise<any>}
   */
  async send(type) {
    const ruleset = this.#ruleset;
    if (this.#sending || !ruleset) return undefined;
    this.#sending = true;
    this.#fault = "";
    try {
      await this.#lineup.matchRenamed();
      const body = { encounter: this.#encounter(ruleset), prepared: this.#entries.prepared };
      const result = await this.#context.connection.request(type, body);
      this.clear();
      return result;
    } catch (refusal) {
      this.#fault = this.#lineup.explain(refusal, ruleset);
    } finally {
      this.#sending = false;
      this.#context.refresh();
    }
  }

  /**
   * @param {object} parts
   * @param {(submitter: HTMLButtonElement | null) => unknown} parts.onSubmit Called once the fields are valid.
   * @param {Child} parts.buttons
   * @param {(ruleset: Ruleset) => Child} [parts.underGames]
   */
  render({ onSubmit, buttons, underGames }) {
    const [context, ruleset] = [this.#context, this.#ruleset];
    const { t } = context;
    if (!ruleset) return h("p.empty", null, t("panel.state.connecting"));
    if (this.#wantsSelection) this.#startOver(ruleset);
    // A draft that comes back must not change game with the fight on show.
    if (this.hasFighters) this.#entries.game = ruleset.id;
    context.draft = this.hasFighters ? this.#encounter(ruleset) : null;
    if (context.draft) this.#lineup.ground = { ...groundOfDraft(context, context.draft), people: [] };
    this.#memory.touch();

    const onsubmit = (/** @type {any} */ event) => {
      event.preventDefault();
      onSubmit(event.submitter);
    };
    // Enter in a field would start a fight that is half described.
    const onkeydown = (/** @type {any} */ event) =>
      event.key === "Enter" && event.target.matches("input") && event.preventDefault();
    /** @type {(key: string, ...content: Child[]) => Child} */
    const section = (key, ...content) =>
      h("section.sheet.stack", { key }, h("h2", null, t(`panel.setup.${key}`)), content);
    return h(
      "form.setup.stack",
      { onsubmit, onkeydown },
      section("game", this.#games(ruleset), underGames?.(ruleset)),
      section("fighters", lineupView(this.#lineup, ruleset, context)),
      wavesView(this.#lineup, ruleset, context),
      this.#map.render(),
      section(
        "fight",
        this.#details(ruleset),
        this.#fault && h("p.notice.error", { role: "alert" }, this.#fault),
        h("div.row", null, buttons),
      ),
    );
  }

  get #draft() {
    const { rows, waves } = this.#lineup;
    return { entries: this.#entries, lineup: { rows, waves }, drawn: this.#map.drawn };
  }

  set #draft({ entries, lineup, drawn }) {
    this.#entries = entries;
    this.#lineup.restore(lineup);
    this.#map.drawn = drawn;
    this.#fault = "";
    this.#memory.touch();
  }

  get #ruleset() {
    const { games, watch, host } = this.#context;
    const known = this.#lineup.cast.flatMap(({ sheets }) => Object.keys(sheets));
    const wanted = this.#entries.game ?? watch?.ruleset?.id ?? host.usualGame?.() ?? known.at(0);
    return games.rulesets.find(({ id }) => id === wanted) ?? games.rulesets.at(0);
  }

  /** @param {Ruleset} chosen */
  #games(chosen) {
    const { say, t, games, refresh } = this.#context;
    const buttons = games.rulesets.map(({ id, name }) => {
      const onclick = () => {
        this.#entries.game = id;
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
  #details(ruleset) {
    const { t, texts, refresh } = this.#context;
    const { values, settings, options } = this.#entries;
    const formOptions = { texts, onChange: refresh };
    /** @type {(key: string, content: Child) => Child} */
    const folded = (key, content) =>
      h("details", { key }, h("summary", null, t(`panel.setup.${key}`)), content);
    const oninput = (/** @type {any} */ event) => {
      values.notes = event.target.value;
      refresh();
    };
    const notes = { rows: 3, maxlength: LONGEST_NOTES, placeholder: t("prepared.notes.hint"), oninput };
    return [
      this.#sceneSwitch(),
      form([TITLE], values, formOptions),
      h(
        "label.field",
        null,
        h("span", null, t("prepared.notes")),
        h("textarea", { ...notes, value: values.notes }),
      ),
      ruleset.options.length > 0 &&
        folded("options", form(ruleset.options, (options[ruleset.id] ??= {}), formOptions)),
      folded("settings", form(SETTINGS, settings, formOptions)),
    ];
  }

  #sceneSwitch() {
    const scene = this.#context.host.scene?.();
    if (!scene || this.#map.drawn.map) return null;
    const onchange = (/** @type {any} */ event) => {
      scene.turn((this.#entries.onScene = event.target.checked));
      this.#context.refresh();
    };
    const input = h("input", { type: "checkbox", checked: this.#entries.onScene ?? scene.on, onchange });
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
    this.#lineup.restore({ rows: [], waves: [] });
    void this.#lineup.loadCast().then(() => this.#lineup.addSelection(ruleset));
  }

  /** @param {Ruleset} ruleset */
  #encounter(ruleset) {
    const { values, settings, options, houseRules, onScene } = this.#entries;
    const scene = this.#context.host.scene?.();
    const map = scene && (onScene ?? scene.on) ? scene.map() : undefined;
    return this.#map.addTo({
      ruleset: ruleset.id,
      ...filled([TITLE], values),
      notes: values.notes || undefined,
      options: filled(ruleset.options, options[ruleset.id] ?? {}),
      // A file may have brought settings that have no field here.
      settings: Object.fromEntries(Object.entries(settings).filter(([, value]) => value != null)),
      house_rules: houseRules[ruleset.id],
      fighters: this.#lineup.specs(ruleset, map?.scene),
      waves: this.#lineup.waves.map(({ name, round }) => ({ name, round })),
      ...(map && { map }),
    });
  }
}

/**
 * Whether the GM agrees to lose what is in a form.
 * @param {Context} context
 * @param {string} label
 */
export function confirmLoss({ t, dialog }, label) {
  const body = () => h("p", null, t("prepared.clear.ask"));
  return dialog({ title: label, body, actions: [{ label, kind: "danger" }] });
}
