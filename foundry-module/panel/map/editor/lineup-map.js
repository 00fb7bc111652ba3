/** @import { Values } from "../../../client/types.js" */
/** @import { Context } from "../../host.js" */
/** @import { Lineup, Row } from "../../setup/lineup.js" */
import { h } from "../../dom.js";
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

  render() {
    const { t, host } = this.#context;
    if (!host.maps) return null;
    const heading = h("h2", null, t("panel.map.section"));
    return h("section.sheet.stack", { key: "map" }, heading, this.#editor.render(this.#pieces()));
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
