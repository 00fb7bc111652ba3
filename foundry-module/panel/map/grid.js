/** Where a map's cells lie, as `protocol/map.md` gives it. All lengths are in cells. */

/** @import { MapSpec, WallSpec } from "../../client/types.js" */

/**
 * @typedef {[number, number]} Cell A column and a row.
 * @typedef {[number, number]} Point
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Box
 */

const HEX_SPACING = Math.sqrt(3) / 2;
const HEX_RADIUS = 1 / Math.sqrt(3);
// prettier-ignore
const SQUARE = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
// prettier-ignore
const HEX = [
  [-0.5, -HEX_RADIUS / 2], [0, -HEX_RADIUS], [0.5, -HEX_RADIUS / 2],
  [0.5, HEX_RADIUS / 2], [0, HEX_RADIUS], [-0.5, HEX_RADIUS / 2],
];

export class Grid {
  #kind;
  #even;
  #corners;

  /** @param {MapSpec} map */
  constructor({ size, grid = "square", even = false }) {
    this.columns = size[0];
    this.rows = size[1];
    this.#kind = grid;
    this.#even = Number(even);
    this.#corners = { square: SQUARE, "hex-rows": HEX, "hex-columns": HEX.map(([x, y]) => [y, x]) }[grid];
    this.isSquare = grid === "square";
    this.width = grid === "hex-columns" ? this.columns * HEX_SPACING + HEX_RADIUS / 2 : this.columns;
    this.height = grid === "hex-rows" ? this.rows * HEX_SPACING + HEX_RADIUS / 2 : this.rows;
  }

  /** What the cells cover. Every other line of hexes starts half a hex off the map. @returns {Box} */
  get box() {
    const [left, top] = ["hex-rows", "hex-columns"].map((kind) => (kind === this.#kind ? -0.5 : 0));
    return { left, top, right: this.width, bottom: this.height };
  }

  /** @param {Cell} cell */
  holds([column, row]) {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centre([column, row]) {
    const shift = (/** @type {number} */ line) => 0.5 * ((line + this.#even) & 1);
    if (this.#kind === "hex-rows") return [column + shift(row), row * HEX_SPACING + HEX_RADIUS];
    if (this.#kind === "hex-columns") return [column * HEX_SPACING + HEX_RADIUS, row + shift(column)];
    return [column + 0.5, row + 0.5];
  }

  /**
   * @param {Cell} cell
   * @returns {Point[]}
   */
  corners(cell) {
    const [x, y] = this.centre(cell);
    return this.#corners.map(([dx, dy]) => [rounded(x + dx), rounded(y + dy)]);
  }

  /**
   * The cell under a point, which may be off the map.
   * @param {Point} point
   * @returns {Cell}
   */
  cellAt(point) {
    const column = Math.floor(point[0] / (this.#kind === "hex-columns" ? HEX_SPACING : 1));
    const row = Math.floor(point[1] / (this.#kind === "hex-rows" ? HEX_SPACING : 1));
    if (this.isSquare) return [column, row];
    const around = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].map((dy) => /** @type {Cell} */ ([column + dx, row + dy])),
    );
    return least(around, (cell) => distance(this.centre(cell), point));
  }

  /** @param {Point} point */
  cornerNear(point) {
    return least(this.corners(this.cellAt(point)), (corner) => distance(corner, point));
  }

  /** The side of a cell that is nearest to a point. @param {Point} point */
  sideNear(point) {
    const corners = this.corners(this.cellAt(point));
    const sides = corners.map((from, index) => ({ from, to: corners[(index + 1) % corners.length] }));
    return least(sides, (side) => distanceToWall(point, side));
  }

  /**
   * The cells that show in a box, and a few more.
   * @param {Box} box
   * @returns {Cell[]}
   */
  cellsIn({ left, top, right, bottom }) {
    const [first, last] = [this.cellAt([left, top]), this.cellAt([right, bottom])];
    /** @type {Cell[]} */
    const cells = [];
    for (let row = Math.max(0, first[1] - 1); row < Math.min(this.rows, last[1] + 2); row++)
      for (let column = Math.max(0, first[0] - 1); column < Math.min(this.columns, last[0] + 2); column++)
        cells.push([column, row]);
    return cells;
  }

  /** The outlines of cells, as an SVG path. @param {Cell[]} cells */
  outlines(cells) {
    return cells.map((cell) => `M${this.corners(cell).join(" ")}Z`).join("");
  }

  /** The border of the area that cells cover, as an SVG path. @param {Cell[]} cells */
  border(cells) {
    const sides = new Set();
    for (const corners of cells.map((cell) => this.corners(cell))) {
      corners.forEach((corner, index) => {
        const side = [corner, corners[(index + 1) % corners.length]].map(String).sort().join(" ");
        if (!sides.delete(side)) sides.add(side);
      });
    }
    return [...sides].map((side) => `M${side}`).join("");
  }
}

/** @param {number} length */
export function rounded(length) {
  return Math.round(length * 1000) / 1000 + 0;
}

/**
 * @param {Cell | null | undefined} one
 * @param {Cell | null | undefined} other
 */
export function same(one, other) {
  return Boolean(one && other && one[0] === other[0] && one[1] === other[1]);
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/**
 * The point of a wall's line that lies this far from its start.
 * @param {WallSpec} wall
 * @param {number} length
 * @returns {Point}
 */
export function pointAlong({ from, to }, length) {
  const share = length / distance(from, to);
  return [rounded(from[0] + share * (to[0] - from[0])), rounded(from[1] + share * (to[1] - from[1]))];
}

/**
 * How far from a wall's start a point falls on its line.
 * @param {WallSpec} wall
 * @param {Point} point
 */
export function lengthAlong({ from, to }, [x, y]) {
  return ((x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1])) / distance(from, to);
}

/**
 * @param {Point} point
 * @param {WallSpec} wall
 */
export function distanceToWall(point, wall) {
  const length = Math.min(Math.max(0, lengthAlong(wall, point)), distance(wall.from, wall.to));
  return distance(point, pointAlong(wall, length));
}

/**
 * The index of the nearest wall within `reach`, or -1.
 * @param {WallSpec[]} walls
 * @param {Point} point
 * @param {number} reach
 * @param {WallSpec["kind"]} [kind]
 */
export function wallNear(walls, point, reach, kind) {
  const box = boxAround([point], reach);
  let found = -1;
  walls.forEach((wall, index) => {
    if ((kind && wall.kind !== kind) || !mayCross(wall, box)) return;
    const gap = distanceToWall(point, wall);
    if (gap <= reach) [found, reach] = [index, gap];
  });
  return found;
}

/**
 * @param {WallSpec} wall
 * @param {Box} box
 */
export function mayCross({ from, to }, { left, top, right, bottom }) {
  return (
    Math.max(from[0], to[0]) >= left &&
    Math.min(from[0], to[0]) <= right &&
    Math.max(from[1], to[1]) >= top &&
    Math.min(from[1], to[1]) <= bottom
  );
}

/**
 * @param {Point[]} points
 * @param {number} margin
 * @returns {Box}
 */
export function boxAround(points, margin) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
export function least(items, measure) {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}
