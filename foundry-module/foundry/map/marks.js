/**
 * Arrows and rings on the scene, and the choice of a cell there. They are drawn in this browser alone and stored
 * nowhere, so what a source makes of the GM's view is seen by the GM only.
 */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Fights } from "../fights.js" */
/** @import { Cell } from "./scene-map.js" */
import { posts, suggestedArrows } from "../../panel/orders/arrows.js";
import { drawArrows, onSceneReady, pickPoint } from "../adapter/canvas.js";
import { notify, word } from "../adapter/interface.js";
import { viewedScene } from "../adapter/scenes.js";
import { onTokensChange } from "../adapter/tokens.js";
import { fightsOnScenes } from "./fights-on-scenes.js";
import { SceneMap, sameCell } from "./scene-map.js";

const COLOURS = { proposed: 0xffffff, sealed: 0x5cb85c, secret: 0xb48cff, order: 0xe0b040, aim: 0xe0574a };

/**
 * @typedef {{ path: Cell[], tone: keyof typeof COLOURS }} Arrow It ends in a ring, which is all that one cell gives.
 * @typedef {(watch: Watch, scene: SceneMap) => Arrow[]} Source
 */

export class Marks {
  #fights;
  /** @type {Source[]} */
  #sources = [whereTheUnseenStand, ordersAndSuggestions];

  /** @param {Fights} fights */
  constructor(fights) {
    this.#fights = fights;
    fights.on("redraw", this.redraw);
    onSceneReady(this.redraw);
    onTokensChange(this.redraw);
  }

  /** @param {Source} source It is asked again whenever a fight or a token changes, and at `redraw()`. */
  add(source) {
    this.#sources.push(source);
  }

  redraw = () => {
    const shown = fightsOnScenes(this.#fights).filter(({ scene }) => scene.id === viewedScene());
    const arrows = shown.flatMap(({ watch, scene }) =>
      this.#sources
        .flatMap((source) => source(watch, scene))
        .map(({ path, tone }) => ({ points: path.map((cell) => scene.centre(cell)), colour: COLOURS[tone] })),
    );
    drawArrows(arrows);
  };
}

/**
 * The cell of a scene that the user clicks next, or null if he gives up.
 * @param {SceneMap | undefined} scene
 * @returns {Promise<Cell | null>}
 */
export async function pickCell(scene) {
  if (!scene || scene.id !== viewedScene()) {
    notify(word("scene.elsewhere"));
    return null;
  }
  notify(word("scene.pick"), "info");
  const point = await pickPoint();
  return point && scene.cellAt(point);
}

/**
 * The way to ask for a cell of a map's `scene`, if the world has that scene.
 * @param {string | null | undefined} id
 */
export function cellPicker(id) {
  const scene = SceneMap.of(id);
  return scene && (() => pickCell(scene));
}

/**
 * For the GM: the cells that his orders name, and what the pilots suggest.
 * @type {Source}
 */
function ordersAndSuggestions({ view }) {
  /** @type {Arrow[]} */
  const rings = posts(view).map((cell) => ({ path: [cell], tone: "order" }));
  return [...rings, ...suggestedArrows(view)];
}

/**
 * For the GM: where a hidden fighter or a newcomer is, when his token stands elsewhere.
 * @type {Source}
 */
function whereTheUnseenStand({ view }, scene) {
  const hidden = Object.values(view.fighters).filter(({ visibility }) => visibility === "hidden");
  return [...hidden, ...view.arrivals].flatMap(({ token, at }) => {
    const under = scene.cellUnder(token);
    return at && !sameCell(under, at) ? [{ path: under ? [under, at] : [at], tone: "secret" }] : [];
  });
}
