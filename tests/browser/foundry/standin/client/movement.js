/** What happens to a token's move in the mover's own tab, before it is sent. */
import { Hooks, only } from "./core.js";
import { lineSegmentIntersects } from "./grids.js";

const METHODS = ["api", "config", "dragging", "keyboard"];

/**
 * Walls cut a move short unless it ignores them or is a displacement. `preMoveToken` may then refuse it.
 * Gives the waypoints that are passed, or null. One marked `checkpoint` leaves the rest pending.
 */
export function planMove(token, waypoints, { method = "api", constrainOptions = {}, ...options }) {
  if (!METHODS.includes(method)) throw new Error("Invalid movement method");
  only("constrainOptions", constrainOptions, "ignoreWalls", "ignoreCost", "history");
  const { x, y, elevation, width, height } = token._source;
  const origin = { x, y, elevation, width, height };
  const path = [];
  for (const waypoint of waypoints) {
    only("A waypoint", waypoint, "x", "y", "action", "checkpoint");
    if (![waypoint.x, waypoint.y].every(Number.isInteger)) throw new Error("A waypoint is in whole pixels");
    const next = { ...origin, action: "walk", ...waypoint };
    const free = constrainOptions.ignoreWalls || next.action === "displace" || !token.object;
    if (!free && isBlocked(token, path.at(-1) ?? origin, next)) break;
    path.push(next);
  }
  if (!path.length) return null;
  const passed = path.splice(0, path.findIndex(({ checkpoint }) => checkpoint) + 1 || path.length);
  const sections = { passed: { waypoints: passed }, pending: { waypoints: path } };
  const movement = Object.freeze({ chain: [], method, origin, destination: passed.at(-1), ...sections });
  return Hooks.call("preMoveToken", token, movement, options) ? [...passed, ...path] : null;
}

function isBlocked(token, from, to) {
  return token.parent.walls.some(({ c: [x0, y0, x1, y1], move, ds }) => {
    const ends = [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ];
    return (
      move && ds !== 1 && lineSegmentIntersects(token.getCenterPoint(from), token.getCenterPoint(to), ...ends)
    );
  });
}
