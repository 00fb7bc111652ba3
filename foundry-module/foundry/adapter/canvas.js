/** What this browser draws on the scene, for its own user, near the tokens that he can see. */
import { tokenDocument } from "./tokens.js";

/** @type {PIXI.Graphics | undefined} */
let lines;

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
  if (!canvas.ready || !canvas.interface) return;
  // Foundry destroys it with the scene.
  if (!lines || lines.destroyed) lines = canvas.interface.addChild(new PIXI.Graphics());
  lines.eventMode = "none";
  lines.clear().lineStyle(4, 0xe0b040, 0.8);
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
