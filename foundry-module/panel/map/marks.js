/** What can be drawn over a map, under its fighters. A `tone` is a class in `map.css`. */

/** @import { Child } from "../dom.js" */
/** @import { Cell, Grid, Point } from "./grid.js" */
import { h } from "../dom.js";
import { lengthAlong, pointAlong } from "./grid.js";

/**
 * @typedef {"walk" | "run" | "plan" | "sealed" | "bad" | "hint" | "engaged" | "cursor" | "order" | "aim" | "side"} Tone
 *
 * @typedef {{ kind: "area", cells: Cell[], tone: Tone }} Area Tinted, with a border.
 * @typedef {{ kind: "arrow", path: Cell[], tone: Tone }} Arrow
 * @typedef {{ kind: "ring", at: Cell, tone: Tone }} Ring
 * @typedef {{ kind: "label", at: Cell, text: string, tone: Tone }} Label A word or a figure.
 * @typedef {{ kind: "heat", cells: [Cell, number][], tone: Tone }} Heat Each cell with a weight from 0 to 1.
 * @typedef {{ kind: "lines", lines: Point[][], tone: Tone }} Lines Between points, not cells.
 * @typedef {(Area | Arrow | Ring | Label | Heat | Lines) & { colour?: string }} Mark
 *   `colour` is the class of a side, for the tone `side`.
 */

const HEAT_LEVELS = 8;

/** A mark that is given again as the same object is not worked out again. @type {WeakMap<Mark, Child>} */
const drawn = new WeakMap();

/**
 * @param {Mark} mark
 * @param {Grid} grid
 */
export function markView(mark, grid) {
  if (!drawn.has(mark))
    drawn.set(mark, h(`g.mark-${mark.kind}.tone-${mark.tone}`, { class: mark.colour }, shapes(mark, grid)));
  return drawn.get(mark);
}

/**
 * @param {Mark} mark
 * @param {Grid} grid
 * @returns {Child}
 */
function shapes(mark, grid) {
  switch (mark.kind) {
    case "area":
      return [
        h("path.tint", { d: grid.outlines(mark.cells) }),
        h("path.edge", { d: grid.border(mark.cells) }),
      ];
    case "arrow":
      return mark.path.length > 1 && arrow(mark.path.map((cell) => grid.centre(cell)));
    case "ring":
      return h("circle", { r: 0.5, transform: `translate(${grid.centre(mark.at)})` });
    case "label":
      return h("text", { transform: `translate(${grid.centre(mark.at)}) scale(.01)` }, mark.text);
    case "lines":
      return h("path", { d: mark.lines.map((points) => `M${points.join(" ")}`).join("") });
    case "heat":
      return Array.from({ length: HEAT_LEVELS }, (_, index) => {
        const cells = mark.cells.filter(([, weight]) => Math.ceil(weight * HEAT_LEVELS) === index + 1);
        const d = grid.outlines(cells.map(([cell]) => cell));
        return h("path", { d, "fill-opacity": (0.7 * (index + 1)) / HEAT_LEVELS });
      });
  }
}

/** @param {Point[]} points */
function arrow(points) {
  const [from, to] = points.slice(-2);
  const neck = pointAlong({ from, to }, lengthAlong({ from, to }, to) - 0.15);
  const d = `M${[...points.slice(0, -1), neck].join(" ")}`;
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return [
    h("path.halo", { d }),
    h("path.shaft", { d }),
    h("path.head", { d: "M.14 0-.26.21-.26-.21Z", transform: `translate(${to}) rotate(${degrees})` }),
  ];
}
