/**
 * A map that can be panned, zoomed and pointed at, by mouse, touch or keyboard.
 *
 * Its owner describes a `Scene` at each rendering. The ground is a canvas, and marks and fighters are SVG over it.
 * Panning and pointing redraw this element alone, not the panel.
 */

/** @import { MapSpec } from "../../client/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Context } from "../host.js" */
/** @import { Drag } from "./gestures.js" */
/** @import { Cell, Point } from "./grid.js" */
/** @import { DoorState } from "./ground.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Token } from "./tokens.js" */
import { Memo, h, render } from "../dom.js";
import { iconButton } from "../icons.js";
import { Camera, clamp } from "./camera.js";
import { describeCell } from "./describe.js";
import { listenForGestures } from "./gestures.js";
import { Grid, same } from "./grid.js";
import { GroundLayer } from "./ground-layer.js";
import { markView } from "./marks.js";
import { placed, tokenView } from "./tokens.js";

/**
 * @typedef {object} Scene
 * @property {MapSpec} map Give a new object when it changes.
 * @property {Record<string, DoorState> | null} [doors] By default, as `map` has them.
 * @property {Token[]} tokens Give a new list when one changes.
 * @property {Mark[]} [marks]
 * @property {Cell | null} [home] Where the cursor starts, and what a small screen shows first.
 * @property {(cell: Cell, point: Point | null) => void} [onPick] The keyboard gives no point.
 * @property {(cell: Cell) => void} [onCursor] The keyboard has moved the cursor.
 * @property {() => boolean} [onEscape] Whether it had anything to cancel.
 * @property {(id: string) => boolean} [canDrag]
 * @property {(id: string, cell: Cell) => void} [onDrop]
 * @property {(from: Point) => Drag} [onStroke] Takes every drag, in the map's points.
 * @property {boolean} [onCorners] The cursor stands on a cell's first corner, and may go one past the edge.
 * @property {(cell: Cell) => string} [noteOn]
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };
/** In pixels. */
const SMALLEST_TOKEN = 14;
const MS_A_CELL = 150;
const LONGEST_MOVE_MS = 1500;

export class MapView {
  #context;
  #element = document.createElement("div");
  #surface = document.createElement("div");
  #camera = new Camera();
  #ground = new GroundLayer(this.#camera);
  /** @type {Scene} */
  #scene = { map: { size: [1, 1] }, tokens: [] };
  #grid = new Grid(this.#scene.map);
  /** Until the user moves the camera, it follows the element's size. */
  #framed = false;
  /** @type {Cell | null} */
  #cursor = null;
  /** The fighter being dragged, or carried by the cursor. @type {{ id: string, point: Point } | null} */
  #held = null;
  /** @type {Map<string, Cell[]>} */
  #moves = new Map();
  /** Kept while only the camera moves. @type {{ shapes: Child, controls: Child } | null} */
  #content = null;
  #frame = 0;
  /** @type {Memo<Child>} */
  #tokens = new Memo();

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#element.className = "map-view";
    Object.assign(this.#surface, { className: "map-surface", tabIndex: 0, role: "application" });
    this.#surface.addEventListener("keydown", this.#onKey);
    this.#surface.addEventListener(
      "focus",
      () => this.#surface.matches(":focus-visible") && this.#step([0, 0]),
    );
    const camera = this.#camera;
    listenForGestures(this.#surface, {
      tap: (pixel) => this.#pick(this.#grid.cellAt(camera.toMap(pixel)), camera.toMap(pixel)),
      hover: (pixel) => this.#point(pixel && this.#grid.cellAt(camera.toMap(pixel))),
      grab: (pixel) => this.#grab(camera.toMap(pixel)),
      pan: (dx, dy) => this.#look(() => camera.pan(dx, dy)),
      zoom: (factor, pixel) => this.#look(() => camera.zoom(factor, pixel)),
    });
    new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect)).observe(this.#surface);
  }

  /**
   * @param {Scene} scene
   * @returns {HTMLElement} Always the same one.
   */
  render(scene) {
    if (scene.map !== this.#scene.map) {
      const grid = new Grid(scene.map);
      const resized = grid.width !== this.#grid.width || grid.height !== this.#grid.height;
      this.#grid = grid;
      this.#camera.bounds = grid.box;
      if (resized) [this.#framed, this.#cursor] = [false, null];
      this.#scene = scene;
      if (resized) this.#frameFighters();
    }
    const { t } = this.#context;
    this.#surface.ariaLabel = `${t("panel.map")}. ${t("panel.map.keys")}`;
    this.#scene = scene;
    this.#content = null;
    this.#draw();
    return this.#element;
  }

  /** Have fighters walk these paths, at the next rendering. @param {Map<string, Cell[]>} paths */
  play(paths) {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#moves = paths;
  }

  /** Bring a cell into sight. @param {Cell} cell */
  reveal(cell) {
    if (this.#camera.width) this.#camera.reveal(this.#grid.centre(cell));
    this.#redraw();
  }

  #draw() {
    const [scene, camera] = [this.#scene, this.#camera];
    const { picture } = scene.map;
    const { shapes, controls } = (this.#content ??= { shapes: this.#shapes(), controls: this.#controls() });
    const world = {
      transform: `translate(${camera.x} ${camera.y}) scale(${camera.scale})`,
      style: { "--token": 0.01 * Math.max(1, SMALLEST_TOKEN / camera.scale) },
    };
    render(this.#surface, [
      this.#ground.render(
        scene,
        this.#grid,
        picture ? this.#context.host.maps?.pictureUrl(picture) : undefined,
      ),
      h("svg.map-layer", { "aria-hidden": true }, h("g.map-world", world, shapes)),
    ]);
    render(this.#element, [this.#surface, controls]);
    this.#animate();
  }

  #shapes() {
    const [grid, held] = [this.#grid, this.#held];
    const marks = this.#scene.marks?.map((mark) => markView(mark, grid));
    return [
      h("g.map-marks", null, marks),
      this.#cursor && this.#cursorView(this.#cursor),
      this.#tokens.of(null, [this.#scene.tokens, grid, held?.id, held?.point], () => this.#tokensView()),
    ];
  }

  #tokensView() {
    const [grid, held] = [this.#grid, this.#held];
    const tokens = this.#scene.tokens
      .toSorted((one, other) => Number(other.down ?? 0) - Number(one.down ?? 0))
      .map((token) => {
        const point = held?.id === token.id ? held.point : grid.centre(token.at);
        return this.#tokens.of(token.id, [JSON.stringify(token), point[0], point[1]], () =>
          tokenView(token, point),
        );
      });
    return h("g.map-tokens", null, tokens);
  }

  #controls() {
    const { t, texts } = this.#context;
    const told = this.#cursor && describeCell(this.#cursor, this.#scene, this.#grid, texts);
    return [
      h(
        "div.map-zoom",
        null,
        iconButton("plus", t("panel.map.zoom_in"), () => this.#zoom("+")),
        iconButton("minus", t("panel.map.zoom_out"), () => this.#zoom("-")),
        iconButton("frame", t("panel.map.whole"), this.#showWhole),
      ),
      h("p.map-keys", { "aria-hidden": true }, t("panel.map.keys")),
      h("p.map-status", { "aria-live": "polite" }, told),
    ];
  }

  /** @param {Cell} cell */
  #cursorView(cell) {
    const [cx, cy] = this.#grid.corners(cell)[0];
    return this.#scene.onCorners
      ? h("circle.map-cursor.corner", { r: 0.16, cx, cy })
      : h("path.map-cursor", { d: this.#grid.outlines([cell]) });
  }

  #animate() {
    for (const [id, path] of this.#moves) {
      const element = this.#surface.querySelector(`[data-token="${CSS.escape(id)}"]`);
      if (element?.getAttribute("data-at") !== String(path.at(-1))) continue;
      element.animate(
        path.map((cell) => ({ transform: placed(this.#grid.centre(cell)) })),
        { duration: Math.min(path.length * MS_A_CELL, LONGEST_MOVE_MS), easing: "ease-in-out" },
      );
    }
    this.#moves = new Map();
  }

  #redraw() {
    this.#content = null;
    this.#drawSoon();
  }

  #drawSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /** @param {() => void} moveCamera */
  #look(moveCamera) {
    moveCamera();
    this.#framed = true;
    this.#drawSoon();
  }

  /** @param {string} key */
  #zoom(key) {
    this.#look(() => this.#camera.zoom(ZOOMS[key]));
  }

  #showWhole = () => this.#look(() => this.#camera.fit(this.#grid.box));

  /** @param {{ width: number, height: number }} size */
  #resize({ width, height }) {
    const camera = this.#camera;
    if (!width || !height) return;
    const [dx, dy] = [(width - camera.width) / 2, (height - camera.height) / 2];
    Object.assign(camera, { width, height });
    if (this.#framed) camera.pan(dx, dy);
    else this.#frameFighters();
    this.#draw();
  }

  #frameFighters() {
    const [{ tokens, home }, grid] = [this.#scene, this.#grid];
    const points = tokens.map(({ at }) => grid.centre(at));
    if (this.#camera.width) this.#camera.openOn(points, home && grid.centre(home));
  }

  /** @param {Cell | null} cell */
  #point(cell) {
    const next = cell && this.#grid.holds(cell) && !this.#scene.onCorners ? cell : null;
    if (next === this.#cursor || same(next, this.#cursor)) return;
    this.#cursor = next;
    this.#redraw();
  }

  /**
   * @param {Cell} cell
   * @param {Point | null} point
   */
  #pick(cell, point) {
    if (point) this.#point(cell);
    if (this.#held) this.#drop(cell);
    else if (this.#grid.holds(cell) || this.#scene.onCorners) this.#scene.onPick?.(cell, point);
  }

  /** @param {Cell} cell */
  #draggableAt(cell) {
    const here = this.#scene.tokens.filter(({ id, at }) => same(at, cell) && this.#scene.canDrag?.(id));
    return here.find(({ down }) => !down) ?? here.at(0);
  }

  /**
   * @param {Point} from
   * @returns {Drag | null}
   */
  #grab(from) {
    const camera = this.#camera;
    const stroke = this.#scene.onStroke?.(from) ?? this.#carry(this.#draggableAt(this.#grid.cellAt(from)));
    return (
      stroke && {
        move: (pixel) => stroke.move(camera.toMap(pixel)),
        end: (pixel) => stroke.end(camera.toMap(pixel)),
        cancel: stroke.cancel,
      }
    );
  }

  /**
   * @param {Token | undefined} token
   * @returns {Drag | null}
   */
  #carry(token) {
    if (!token) return null;
    return {
      move: (point) => {
        this.#held = { id: token.id, point };
        this.#point(this.#grid.cellAt(point));
        this.#redraw();
      },
      end: (point) => this.#drop(this.#grid.cellAt(point)),
      cancel: () => this.#drop(null),
    };
  }

  /** @param {Cell | null} cell */
  #drop(cell) {
    const token = this.#scene.tokens.find(({ id }) => id === this.#held?.id);
    this.#held = null;
    if (token && cell && this.#grid.holds(cell) && !same(cell, token.at))
      this.#scene.onDrop?.(token.id, cell);
    this.#redraw();
  }

  /** @param {Cell} by */
  #step(by) {
    const [{ home, tokens, onCorners }, grid] = [this.#scene, this.#grid];
    const [column, row] = this.#cursor ?? home ?? tokens.at(0)?.at ?? [0, 0];
    const short = onCorners ? 0 : 1;
    this.#goTo([clamp(column + by[0], 0, grid.columns - short), clamp(row + by[1], 0, grid.rows - short)]);
  }

  /** @param {Cell} cell */
  #goTo(cell) {
    this.#cursor = cell;
    if (this.#held) this.#held.point = this.#grid.centre(cell);
    this.reveal(cell);
    this.#scene.onCursor?.(cell);
  }

  /** @param {number} direction */
  #nextFighter(direction) {
    const standing = this.#scene.tokens.filter(({ down }) => !down);
    const index = standing.findIndex(({ at }) => same(at, this.#cursor));
    const next = standing.at((index + direction) % standing.length);
    if (next) this.#goTo(next.at);
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = this.#cursor;
    const lifted = key === " " && cursor && !this.#held && this.#draggableAt(cursor);
    if (key in ARROWS) this.#step([ARROWS[key][0] * (shiftKey ? 5 : 1), ARROWS[key][1] * (shiftKey ? 5 : 1)]);
    else if (key in ZOOMS) this.#zoom(key);
    else if (key === "0") this.#showWhole();
    else if (key.toLowerCase() === "n") this.#nextFighter(shiftKey ? -1 : 1);
    else if (lifted) this.#carry(lifted)?.move(this.#grid.centre(cursor));
    else if ((key === "Enter" || key === " ") && cursor) this.#pick(cursor, null);
    else if (key === "Escape" && this.#held) this.#drop(null);
    else if (key !== "Escape" || !this.#scene.onEscape?.()) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
