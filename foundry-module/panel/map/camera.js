/** @import { Box, Point } from "./grid.js" */
import { boxAround } from "./grid.js";

/** In pixels a cell. */
const CLOSEST = 160;
const CLOSEST_FIT = 72;
const LEGIBLE = 20;

/** Which part of a map shows: a point of the map is at `point × scale + [x, y]` pixels. */
export class Camera {
  scale = 1;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** The map, which never leaves the screen. @type {Box} */
  bounds = { left: 0, top: 0, right: 1, bottom: 1 };

  /** @returns {Box} */
  get box() {
    const [[left, top], [right, bottom]] = [this.toMap([0, 0]), this.toMap([this.width, this.height])];
    return { left, top, right, bottom };
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  toMap([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  /** The scale at which a box would just fit. @param {Box} box */
  scaleFor({ left, top, right, bottom }) {
    return Math.min(this.width / (right - left + 0.6), this.height / (bottom - top + 0.6), CLOSEST_FIT);
  }

  /**
   * @param {Box} box
   * @param {number} [scale]
   */
  fit(box, scale = this.scaleFor(box)) {
    this.scale = scale;
    this.x = (this.width - (box.left + box.right) * scale) / 2;
    this.y = (this.height - (box.top + box.bottom) * scale) / 2;
  }

  /**
   * Show the whole map if it would be legible; else all the fighters; else the one who matters.
   * @param {Point[]} fighters
   * @param {Point | null} [home]
   */
  openOn(fighters, home) {
    if (this.scaleFor(this.bounds) >= LEGIBLE || fighters.length === 0) return this.fit(this.bounds);
    const box = boxAround(fighters, 2);
    if (home && this.scaleFor(box) < LEGIBLE / 2) this.fit(boxAround([home], 0), LEGIBLE);
    else this.fit(box, Math.min(this.scaleFor(box), 2 * LEGIBLE));
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const { bounds, scale, width, height } = this;
    this.x = clamp(this.x + dx, width / 2 - bounds.right * scale, width / 2 - bounds.left * scale);
    this.y = clamp(this.y + dy, height / 2 - bounds.bottom * scale, height / 2 - bounds.top * scale);
  }

  /**
   * @param {number} factor
   * @param {Point} [pixel] What lies under it stays there.
   */
  zoom(factor, pixel = [this.width / 2, this.height / 2]) {
    const [x, y] = this.toMap(pixel);
    this.scale = clamp(this.scale * factor, this.scaleFor(this.bounds) * 0.8, CLOSEST);
    this.pan(pixel[0] - x * this.scale - this.x, pixel[1] - y * this.scale - this.y);
  }

  /** Pan as little as it takes to show a point, and the cell around it. @param {Point} point */
  reveal([x, y]) {
    const { box, scale } = this;
    this.pan(
      (clamp(x, box.left + 0.75, box.right - 0.75) - x) * scale,
      (clamp(y, box.top + 0.75, box.bottom - 0.75) - y) * scale,
    );
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
