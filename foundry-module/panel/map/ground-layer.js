/** @import { Camera } from "./camera.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Scene } from "./view.js" */
import { h, sameParts } from "../dom.js";
import { paintGround } from "./ground.js";

/** A painting of more shapes than this is slid and stretched while the camera moves, and redone once it rests. */
const QUICK_SHAPES = 1500;
const REST_MS = 120;
/** The picture's element has one size, and is scaled from there. */
const PICTURE_PIXELS = 2048;

/** The picture and the painted ground, kept in line with the camera. */
export class GroundLayer {
  #camera;
  #canvas = document.createElement("canvas");
  /** What the canvas shows, and from where. */
  #painted = { of: /** @type {unknown[]} */ ([]), scale: 1, x: 0, y: 0, shapes: 0 };
  #timer = 0;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /**
   * @param {Scene} scene
   * @param {Grid} grid
   * @param {string} [picture] Its address.
   */
  render(scene, grid, picture) {
    const { scale, x, y, width, height } = this.#camera;
    const of = [scene.map, scene.doors, width, height];
    const painted = this.#painted;
    const paint = () => {
      this.#painted = { of, scale, x, y, shapes: paintGround(this.#canvas, scene, grid, this.#camera) };
      this.#canvas.style.transform = "";
    };
    const changed = !sameParts(of, painted.of);
    const moved = scale !== painted.scale || x !== painted.x || y !== painted.y;
    const ratio = scale / painted.scale;
    clearTimeout(this.#timer);
    if (changed || (moved && painted.shapes <= QUICK_SHAPES)) paint();
    else if (moved) this.#timer = window.setTimeout(() => this.#isAt(scale, x, y) && paint(), REST_MS);
    if (this.#painted === painted)
      this.#canvas.style.transform = matrix(ratio, ratio, x - painted.x * ratio, y - painted.y * ratio);

    const stretch = scale / PICTURE_PIXELS;
    const size = `${PICTURE_PIXELS}px`;
    const transform = matrix(grid.width * stretch, grid.height * stretch, x, y);
    return [
      picture && h("img", { src: picture, alt: "", style: { width: size, height: size, transform } }),
      this.#canvas,
    ];
  }

  /**
   * @param {number} scale
   * @param {number} x
   * @param {number} y
   */
  #isAt(scale, x, y) {
    return this.#camera.scale === scale && this.#camera.x === x && this.#camera.y === y;
  }
}

/**
 * @param {number} scaleX
 * @param {number} scaleY
 * @param {number} x
 * @param {number} y
 */
function matrix(scaleX, scaleY, x, y) {
  return `matrix(${scaleX}, 0, 0, ${scaleY}, ${x}, ${y})`;
}
