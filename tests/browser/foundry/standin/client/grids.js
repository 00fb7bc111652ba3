/** Foundry's grids. An offset is a row `i` and a column `j`, counted from the corner of the padding. */
import { strict } from "./core.js";

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };

class Gridless {
  constructor({ type = 1, size, distance = 1, units = "" }) {
    Object.assign(this, { type, size, distance, units, sizeX: size, sizeY: size });
    return strict("grid", this);
  }

  /** With no grid, each pixel is a space. */
  getOffset({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  getCenterPoint({ i, j }) {
    return { x: j, y: i };
  }
}

export class SquareGrid extends Gridless {
  getOffset({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  getCenterPoint({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
}

class HexagonalGrid extends Gridless {
  constructor(config) {
    super(config);
    this.columns = config.type >= GRID_TYPES.HEXODDQ;
    this.even = config.type % 2 === 1;
    this[this.columns ? "sizeX" : "sizeY"] *= 2 / Math.sqrt(3);
  }

  getOffset({ x, y }) {
    const [line, place] = this.columns ? [x / this.sizeX, y / this.size] : [y / this.sizeY, x / this.size];
    const near = [-1, 0, 1].flatMap((across) =>
      [-1, 0, 1].map((along) => {
        const [a, b] = [Math.floor(line / 0.75) + across, Math.floor(place) + along];
        return this.columns ? { i: b, j: a } : { i: a, j: b };
      }),
    );
    const away = (offset) => Math.hypot(this.getCenterPoint(offset).x - x, this.getCenterPoint(offset).y - y);
    return near.sort((one, other) => away(one) - away(other))[0];
  }

  /** In an odd grid, the first line starts half a hex outside the canvas. */
  getCenterPoint({ i, j }) {
    const indent = (line) => ((line % 2 === 0) === this.even ? 0.5 : 0);
    if (this.columns) return { x: (0.75 * j + 0.5) * this.sizeX, y: (i + indent(j)) * this.size };
    return { x: (j + indent(i)) * this.size, y: (0.75 * i + 0.5) * this.sizeY };
  }
}

export const gridFor = (config) => new ([Gridless, SquareGrid][config.type ?? 1] ?? HexagonalGrid)(config);

/** The padding is a share of the scene, rounded up to whole lines of the grid. */
export function dimensionsOf({ grid, width, height, padding }) {
  const pitch = (side) => (side === grid.size ? side : side * 0.75);
  const pad = (length, side) => Math.ceil((padding * length) / pitch(side)) * pitch(side);
  const [sceneX, sceneY] = [pad(width, grid.sizeX), pad(height, grid.sizeY)];
  return strict("dimensions", { sceneX, sceneY, sceneWidth: width, sceneHeight: height });
}

/** Segments that touch intersect. Those on one line do not. */
export function lineSegmentIntersects(a, b, c, d) {
  const side = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  if (!side(a, b, c) && !side(a, b, d)) return false;
  return side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}
