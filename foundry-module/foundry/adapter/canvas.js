/** What this browser draws on the scene, for its own user, near the tokens that he can see. */
/** @import { Point } from "./scenes.js" */
import { tokenDocument } from "./tokens.js";

/** @type {Map<string, PIXI.Graphics>} */
const layers = new Map();
/** Ends the wait for a click, if there is one. @type {((point: Point | null) => void) | undefined} */
let endPick;

/**
 * One of our drawings, wiped.
 * @param {string} name
 */
function blank(name) {
  if (!canvas.ready || !canvas.interface) return undefined;
  let layer = layers.get(name);
  // Foundry destroys it with the scene.
  if (!layer || layer.destroyed) layers.set(name, (layer = canvas.interface.addChild(new PIXI.Graphics())));
  layer.eventMode = "none";
  return layer.clear();
}

/** @param {string | undefined} uuid */
function centre(uuid) {
  const token = canvas.ready ? tokenDocument(uuid)?.object : null;
  return token?.visible ? token.center : null;
}

/**
 * Nothing waits for the animation, which a hidden tab never ends.
 * @param {string | null | undefined} uuid
 * @param {string} text
 */
export function floatText(uuid, text) {
  const origin = centre(uuid ?? undefined);
  const style = { fill: "#ff5a4a", fontSize: 32, stroke: 0, strokeThickness: 4, jitter: 0.25 };
  if (origin)
    void canvas.interface?.createScrollingText(origin, text, {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      ...style,
    });
}

/** @param {[string, string][]} pairs Tokens to join with a line, in place of the last ones. */
export function drawLinks(pairs) {
  const lines = blank("links")?.lineStyle(4, 0xe0b040, 0.8);
  if (!lines) return;
  for (const [from, to] of pairs.map((pair) => pair.map(centre))) {
    if (!from || !to) continue;
    /** @param {number} share */
    const along = (share) =>
      /** @type {const} */ ([from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share]);
    // The line stops short of both tokens, so as not to cover them.
    const margin = Math.min(
      0.35,
      (canvas.scene?.grid.size ?? 0) / 2 / (Math.hypot(to.x - from.x, to.y - from.y) || 1),
    );
    lines.moveTo(...along(margin)).lineTo(...along(1 - margin));
  }
}

/** @param {() => void} listener Called once after any number of tokens are drawn again. */
export function onSceneDrawn(listener) {
  let due = false;
  const soon = () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      listener();
    });
  };
  Hooks.on("canvasReady", soon);
  Hooks.on("refreshToken", soon);
}

/** @param {() => void} listener Called when another scene has been drawn. */
export function onSceneReady(listener) {
  Hooks.on("canvasReady", () => listener());
}

/** @param {() => void} listener Called when this user pans or zooms. */
export function onPan(listener) {
  Hooks.on("canvasPan", () => listener());
}

/**
 * Each follows its points, and has its head at a ring round the last.
 * @param {{ points: Point[], colour: number }[]} arrows In place of the last ones.
 */
export function drawArrows(arrows) {
  const layer = blank("arrows");
  if (!layer) return;
  const radius = (canvas.scene?.grid.size ?? 0) * 0.4;
  for (const { points, colour } of arrows) {
    const [end, before] = points.toReversed();
    layer.lineStyle(radius / 7, colour, 0.9).drawCircle(end.x, end.y, radius);
    if (!before) continue;
    const back = Math.atan2(before.y - end.y, before.x - end.x);
    /** @type {(from: Point, angle: number, length: number) => Point} */
    const step = ({ x, y }, angle, length) => ({
      x: x + Math.cos(angle) * length,
      y: y + Math.sin(angle) * length,
    });
    const tip = step(end, back, radius);
    const head = [step(tip, back - 0.5, radius / 2), tip, step(tip, back + 0.5, radius / 2)];
    for (const [first, ...rest] of [[...points.slice(0, -1), tip], head]) {
      layer.moveTo(first.x, first.y);
      for (const { x, y } of rest) layer.lineTo(x, y);
    }
  }
}

/**
 * The point of the scene that this user clicks next. Escape, another scene or another call gives null.
 * @returns {Promise<Point | null>}
 */
export function pickPoint() {
  endPick?.(null);
  const { stage } = canvas;
  if (!stage) return Promise.resolve(null);
  /** @param {PIXI.FederatedPointerEvent} event */
  const onClick = (event) => {
    // The right button pans. The left one must not also select or release a token.
    if (event.button !== 0) return;
    event.stopPropagation();
    endPick?.(event.getLocalPosition(stage));
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    endPick?.(null);
  };
  const hook = Hooks.on("canvasReady", () => endPick?.(null));
  stage.on("pointerdowncapture", onClick);
  addEventListener("keydown", onKey, { capture: true });
  return new Promise((resolve) => {
    endPick = (point) => {
      endPick = undefined;
      Hooks.off("canvasReady", hook);
      stage.off("pointerdowncapture", onClick);
      removeEventListener("keydown", onKey, { capture: true });
      resolve(point);
    };
  });
}
