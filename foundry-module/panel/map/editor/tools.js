/** @import { MapSpec, WallSpec } from "../../../client/types.js" */
/** @import { Cell, Point } from "../grid.js" */
/** @import { Mark } from "../marks.js" */
/** @import { Scene } from "../view.js" */
/** @import { MapDraft } from "./draft.js" */
import { Grid, distance, pointAlong, rounded, same } from "../grid.js";
import { cut, draw, room, rub, tap } from "./strokes.js";

export const TOOLS = /** @type {const} */ ([
  "move",
  "wall",
  "room",
  "door",
  "window",
  "low",
  "exit",
  "erase",
]);

/** In cells: a fast drag is rubbed at points this far apart. */
const RUB_STEP = 0.25;

/** What clicks, drags and keys do to a draft, with the tool in hand. */
export class Tools {
  /** @type {(typeof TOOLS)[number]} */
  #tool = "move";
  snap = true;
  /** The stroke being drawn. @type {{ from: Point, to: Point } | null} */
  #stroke = null;
  #draft;
  #refresh;

  /**
   * @param {MapDraft} draft
   * @param {() => void} refresh
   */
  constructor(draft, refresh) {
    this.#draft = draft;
    this.#refresh = refresh;
  }

  get tool() {
    return this.#tool;
  }

  set tool(tool) {
    this.#tool = tool;
    this.#trace(null);
  }

  /** The tool's part of the scene. @returns {Partial<Scene>} */
  scene() {
    if (this.#tool === "exit") return { onPick: this.#toggleExit };
    if (this.#tool === "move") return {};
    /** @type {Mark[]} */
    const marks = [{ kind: "lines", lines: this.#traced().map(({ from, to }) => [from, to]), tone: "plan" }];
    const cornerOf = (/** @type {Cell} */ cell) => this.#grid.corners(cell)[0];
    return {
      marks,
      onCorners: true,
      onStroke: this.#tool === "erase" ? this.#rubbing : this.#drawing,
      onPick: (cell, point) => (point ? this.#tap(point) : this.#press(cornerOf(cell))),
      onCursor: (cell) => this.#stroke && this.#trace({ ...this.#stroke, to: cornerOf(cell) }),
      onEscape: () => {
        const wasDrawing = Boolean(this.#stroke);
        this.#trace(null);
        return wasDrawing;
      },
    };
  }

  get #map() {
    return /** @type {MapSpec} */ (this.#draft.map);
  }

  get #grid() {
    return new Grid(this.#map);
  }

  get #kind() {
    return /** @type {WallSpec["kind"]} */ (this.#tool === "room" ? "wall" : this.#tool);
  }

  /** @returns {WallSpec[]} */
  #traced() {
    if (!this.#stroke) return [];
    return this.#tool === "room"
      ? room(this.#stroke.from, this.#stroke.to)
      : [{ ...this.#stroke, kind: this.#kind }];
  }

  /** @param {{ from: Point, to: Point } | null} stroke */
  #trace(stroke) {
    this.#stroke = stroke;
    this.#refresh();
  }

  #finish() {
    const { walls = [] } = this.#map;
    const traced = this.#traced();
    this.#edit({ walls: this.#tool === "erase" ? traced.reduce(cut, walls) : draw(walls, traced) });
    this.#trace(null);
  }

  /** @param {Pick<MapSpec, "walls" | "exits">} changes */
  #edit(changes) {
    if (changes.walls !== this.#map.walls || "exits" in changes)
      this.#draft.change({ map: { ...this.#map, ...changes } });
    this.#refresh();
  }

  /** By keyboard, one press starts a stroke and the next ends it. @param {Point} point */
  #press(point) {
    if (!this.#stroke) this.#trace({ from: point, to: point });
    else if (same(this.#stroke.from, point)) this.#trace(null);
    else this.#finish();
  }

  /** @param {Point} point */
  #tap(point) {
    const { walls = [], exits } = this.#map;
    if (this.#tool !== "erase") return this.#edit({ walls: tap(walls, this.#kind, point, this.#grid) });
    const [rest, cell] = [rub(walls, point), this.#grid.cellAt(point)];
    if (rest !== walls) this.#edit({ walls: rest });
    else if (exits?.some((exit) => same(exit, cell))) this.#toggleExit(cell);
  }

  #toggleExit = (/** @type {Cell} */ cell) => {
    const before = this.#map.exits ?? [];
    const others = before.filter((exit) => !same(exit, cell));
    const exits = others.length < before.length ? others : [...before, cell];
    this.#edit({ walls: this.#map.walls, exits: exits.length > 0 ? exits : null });
  };

  #drawing = (/** @type {Point} */ start) => {
    /** @type {(point: Point) => Point} */
    const snapped = (point) =>
      this.snap ? this.#grid.cornerNear(point) : [rounded(point[0]), rounded(point[1])];
    const move = (/** @type {Point} */ to) => this.#trace({ from: snapped(start), to: snapped(to) });
    const end = (/** @type {Point} */ to) => {
      move(to);
      this.#finish();
    };
    return { move, end, cancel: () => this.#trace(null) };
  };

  #rubbing = (/** @type {Point} */ from) => {
    const before = this.#map;
    const move = (/** @type {Point} */ to) => {
      let { walls = [] } = this.#map;
      for (let length = 0; length < distance(from, to); length += RUB_STEP)
        walls = rub(walls, pointAlong({ from, to }, length));
      from = to;
      // The whole drag is one step to undo.
      if (this.#map === before) return this.#edit({ walls });
      this.#draft.map = { ...before, walls };
      this.#refresh();
    };
    return { move, end: move, cancel: () => {} };
  };
}
