/** @import { MapSpec } from "../../../client/types.js" */
/** @import { Cell } from "../grid.js" */
/** @import { Token } from "../tokens.js" */
import { Grid, boxAround, distance, same, wallNear } from "../grid.js";

/** @typedef {Omit<Token, "at">} Piece A fighter who is to stand on the map. */

/** In cells: how far from his side's spot a newcomer's cell is looked for. */
const GATHERING = 8;

/** A map being drawn, and where its fighters stand. */
export class MapDraft {
  /** @type {{ map: MapSpec | null, at: Record<string, Cell> }[]} */
  #past = [];

  /**
   * @param {MapSpec | null} [map]
   * @param {Record<string, Cell>} [at] By the id of a piece.
   */
  constructor(map = null, at = {}) {
    this.map = map;
    this.at = at;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /** Make one step that `undo` takes back. @param {Partial<Pick<MapDraft, "map" | "at">>} changes */
  change(changes) {
    this.#past.push({ map: this.map, at: this.at });
    Object.assign(this, changes);
  }

  undo() {
    Object.assign(this, this.#past.pop());
  }

  /**
   * Whoever stood there takes the cell that is left.
   * @param {string} id
   * @param {Cell} cell
   */
  put(id, cell) {
    const others = Object.entries(this.at).map(([other, at]) => [other, same(at, cell) ? this.at[id] : at]);
    this.change({ at: { ...Object.fromEntries(others), [id]: cell } });
  }

  /**
   * The pieces on their cells. One who has none on this map gets one by a comrade, or at his side's spot.
   * @param {Piece[]} pieces
   * @returns {Token[]} Short of some, if the map has no room for them.
   */
  tokens(pieces) {
    if (!this.map) return [];
    const { walls = [] } = this.map;
    const grid = new Grid(this.map);
    const placed = pieces.filter(({ id }) => this.at[id] && grid.holds(this.at[id]));
    const at = Object.fromEntries(placed.map(({ id }) => [id, this.at[id]]));
    const sides = [...new Set(pieces.map(({ colour }) => colour))];
    for (const { id, colour } of pieces.filter((piece) => !at[piece.id])) {
      const comrade = pieces.find((other) => other.colour === colour && at[other.id]);
      const across = sides.indexOf(colour) % 2 ? 2 / 3 : 1 / 3;
      const spot = comrade
        ? grid.centre(at[comrade.id])
        : /** @type {Cell} */ ([grid.width * across, grid.height / 2]);
      const free = grid
        .cellsIn(boxAround([spot], GATHERING))
        .sort((one, other) => distance(grid.centre(one), spot) - distance(grid.centre(other), spot))
        .find(
          (cell) =>
            !Object.values(at).some((taken) => same(taken, cell)) &&
            wallNear(walls, grid.centre(cell), 0.2) < 0,
        );
      if (free) at[id] = free;
    }
    this.at = at;
    return pieces.filter(({ id }) => at[id]).map((piece) => ({ ...piece, at: at[piece.id] }));
  }
}
