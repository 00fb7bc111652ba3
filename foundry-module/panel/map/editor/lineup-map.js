/** @import { MapSpec, Values } from "../../../client/types.js" */
/** @import { Context } from "../../host.js" */
/** @import { Lineup, Row } from "../../setup/lineup.js" */
import { h } from "../../dom.js";
import { button } from "../../icons.js";
import { nthSideClass } from "../../scene.js";
import { MOST_FIGHTERS } from "../../setup/lineup.js";
import { MapDraft } from "./draft.js";
import { MapEditor } from "./index.js";

/** The map of a fight that is being prepared, with the fighters of its line-up on it. */
export class LineupMap {
  #context;
  #lineup;
  #editor;

  /**
   * @param {Context} context
   * @param {Lineup} lineup
   */
  constructor(context, lineup) {
    this.#context = context;
    this.#lineup = lineup;
    this.#editor = new MapEditor(context, new MapDraft());
  }

  /** The map and the cells, as plain data. Setting it starts the editor afresh. */
  get drawn() {
    const { map, at } = this.#editor.draft;
    return { map, at };
  }

  set drawn({ map, at }) {
    this.#editor = new MapEditor(this.#context, new MapDraft(map, at));
  }

  /**
   * Take a saved map, with each row where it was saved. Those who only gather round a cell get one of their own.
   * @param {MapSpec} map
   */
  load(map) {
    const cells = this.#lineup.rows.flatMap((row) => {
      const saved = Array.isArray(row.at?.[0]) ? row.at : [row.at];
      return this.#piecesOf(row).flatMap(({ id }, index) => (saved[index] ? [[id, saved[index]]] : []));
    });
    this.drawn = { map, at: Object.fromEntries(cells) };
  }

  render() {
    const { t, host } = this.#context;
    const content = host.maps ? this.#editor.render(this.#pieces()) : this.#kept();
    return (
      content && h("section.sheet.stack", { key: "map" }, h("h2", null, t("panel.map.section")), content)
    );
  }

  /** For a host that draws no map, and has been given one with a saved encounter. */
  #kept() {
    const { t, refresh } = this.#context;
    const [columns, rows] = this.drawn.map?.size ?? [];
    const remove = () => {
      this.drawn = { map: null, at: {} };
      refresh();
    };
    const words = h("span", null, t("prepared.map_kept", { columns, rows }));
    return columns ? h("p.spread-out", null, words, button(t("panel.map.remove"), remove)) : null;
  }

  /**
   * The encounter with this map, and each fighter's cell on it.
   * @template {Values} Encounter
   * @param {Encounter} encounter Its fighters are the line-up's rows, in their order.
   * @returns {Encounter}
   */
  addTo(encounter) {
    const { draft } = this.#editor;
    if (!draft.map) return encounter;
    draft.tokens(this.#pieces());
    const fighters = this.#lineup.rows.map((row, index) => {
      const cells = this.#piecesOf(row).flatMap(({ id }) => (draft.at[id] ? [draft.at[id]] : []));
      return { ...encounter.fighters[index], at: cells.length > 1 ? cells : cells[0] };
    });
    return { ...encounter, map: draft.map, fighters };
  }

  #pieces() {
    return this.#lineup.rows.flatMap((row) => this.#piecesOf(row));
  }

  /** @param {Row} row */
  #piecesOf({ key, values }) {
    const count = Math.min(Math.max(1, Math.floor(values.count ?? 1)), MOST_FIGHTERS);
    const name = values.name || this.#context.t("panel.setup.unnamed");
    return Array.from({ length: count }, (_, index) => ({
      id: `${key}-${index}`,
      name: count > 1 ? `${name} ${index + 1}` : name,
      colour: nthSideClass(Math.max(0, this.#lineup.sides.indexOf(values.side))),
      classes: { hero: Boolean(values.hero) },
    }));
  }
}
