/** A scene as a fight's map: its cells, less the padding, and the way between them and pixels. */
/** @import { MapSpec, View, WallSpec } from "../../client/types.js" */
/** @import { Point, SceneInfo, Wall } from "../adapter/scenes.js" */
import { crosses, footingOf, sceneInfo, shiftToken, wallsOf } from "../adapter/scenes.js";
import { metresIn } from "../units.js";

/** @typedef {[number, number]} Cell A column and a row. */

/** In metres, for a scene whose unit is not known. */
const USUAL_CELL = 1.5;
const BETWEEN_HEX_LINES = Math.sqrt(3) / 2;
const AROUND = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => [across, down]));

/** @type {(one: Cell | null | undefined, other: Cell | null | undefined) => boolean} */
export const sameCell = (one, other) => String(one) === String(other);

export class SceneMap {
  #scene;
  /** The cell of Foundry's grid that is the map's [0, 0]. */
  #first;
  /** The pixel from which the map's lengths are counted. */
  #origin;

  /** @param {string | null | undefined} id */
  static of(id) {
    const scene = sceneInfo(id);
    return scene && new SceneMap(scene);
  }

  /**
   * The scene on which a fight is played, unless its game ignores maps or its grid has changed since.
   * @param {View} view
   */
  static playedOn({ map, map_ignored: ignored }) {
    const found = ignored ? undefined : SceneMap.of(map?.scene);
    /** @type {(spec: MapSpec) => string} */
    const shape = ({ size, cell, grid, even }) => String([size, cell, grid, even]);
    return map && found && shape(found.outline) === shape(map) ? found : undefined;
  }

  /** @param {SceneInfo} scene */
  constructor(scene) {
    const { id, area, grid, size } = (this.#scene = scene);
    this.id = id;
    this.name = scene.name;
    this.cellPixels = size;
    const across = size * (grid === "hex-columns" ? BETWEEN_HEX_LINES : 1);
    const down = size * (grid === "hex-rows" ? BETWEEN_HEX_LINES : 1);
    const [j, i] = [Math.round(area.x / across), Math.round(area.y / down)];
    this.#first = { i, j };
    this.#origin = { x: j * across, y: i * down };
    const metres = scene.distance * (metresIn(scene.units) ?? USUAL_CELL / scene.distance);
    // Leaving out an odd number of lines of hexes turns an odd grid into an even one.
    const skipsOdd = (grid === "hex-rows" ? i : j) % 2 !== 0;
    /** The map without its walls. @type {MapSpec} */
    this.outline = {
      size: [
        Math.max(1, Math.round((area.x + area.width) / across) - j),
        Math.max(1, Math.round((area.y + area.height) / down) - i),
      ],
      cell: Number(metres.toFixed(4)),
      grid,
      even: grid !== "square" && scene.even !== skipsOdd,
      scene: id,
    };
  }

  /** @returns {MapSpec} */
  get spec() {
    return { ...this.outline, walls: wallsOf(this.id).map((wall) => this.wallSpec(wall)) };
  }

  /**
   * @param {Point} point
   * @returns {Cell} It may be off the map.
   */
  cellAt(point) {
    const { i, j } = this.#scene.offsetAt(point);
    return [j - this.#first.j, i - this.#first.i];
  }

  /** @param {Cell} cell */
  centre([column, row]) {
    return this.#scene.centreOf({ i: row + this.#first.i, j: column + this.#first.j });
  }

  /** @param {string | null | undefined} token */
  cellUnder(token) {
    const footing = footingOf(token, this.id);
    return footing && this.cellAt(footing);
  }

  /**
   * A cell for each point. One that is off the grid gets the nearest that is free and on its own side of the walls.
   * @param {[string, Point | undefined][]} points
   * @returns {Record<string, Cell>}
   */
  cellsFor(points) {
    const walls = wallsOf(this.id);
    /** @type {Record<string, Cell>} */
    const cells = {};
    for (const [key, point] of points) {
      if (!point) continue;
      const [column, row] = this.cellAt(point);
      /** @type {(cell: Cell) => number} */
      const away = (cell) => Math.hypot(this.centre(cell).x - point.x, this.centre(cell).y - point.y);
      const near = AROUND.map(([across, down]) => /** @type {Cell} */ ([column + across, row + down]));
      /** @type {(cell: Cell) => boolean} */
      const suits = (cell) =>
        !Object.values(cells).some((taken) => sameCell(taken, cell)) &&
        !walls.some((wall) => crosses(point, this.centre(cell), wall));
      cells[key] = near.sort((one, other) => away(one) - away(other)).find(suits) ?? [column, row];
    }
    return cells;
  }

  /** @param {[string, string][]} tokens Each under a key of the result. Those of other scenes are left out. */
  cellsOfTokens(tokens) {
    return this.cellsFor(tokens.map(([key, token]) => [key, footingOf(token, this.id)]));
  }

  /**
   * Bring a token to the end of a path. It jumps to the start if it is not there, and walks the rest.
   * @param {string} token
   * @param {Cell[]} path
   */
  async walk(token, path) {
    const footing = footingOf(token, this.id);
    if (!footing || sameCell(this.cellAt(footing), path.at(-1))) return;
    const here = this.cellAt(footing);
    // A large token keeps its offset from its cell, so that it stays snapped to the grid.
    const from = footing.large ? this.centre(here) : footing;
    const steps = path.map((cell, index) => {
      const { x, y } = this.centre(cell);
      return { x: x - from.x, y: y - from.y, jump: index === 0 };
    });
    await shiftToken(token, steps.slice(Number(sameCell(here, path[0]))));
  }

  /**
   * @param {Wall} wall
   * @returns {WallSpec}
   */
  wallSpec({ ends: [x0, y0, x1, y1], kind, state }) {
    /** @type {(x: number, y: number) => [number, number]} */
    const end = (x, y) => [this.#inCells(x - this.#origin.x), this.#inCells(y - this.#origin.y)];
    return { from: end(x0, y0), to: end(x1, y1), kind, ...(state !== "closed" && { [state]: true }) };
  }

  /**
   * A fight's walls as the scene would hold them, in the order of the map's.
   * @param {View} view
   * @returns {Wall[]}
   */
  wallsIn({ map, doors }) {
    const { x, y } = this.#origin;
    return (map?.walls ?? []).map(({ from, to, kind = "wall" }, index) => ({
      ends: [from, to]
        .flatMap((end) => [x + end[0] * this.cellPixels, y + end[1] * this.cellPixels])
        .map(Math.round),
      kind,
      state: doors?.[index] ?? "closed",
    }));
  }

  /** @param {number} pixels */
  #inCells(pixels) {
    return Number((pixels / this.cellPixels).toFixed(4));
  }
}
