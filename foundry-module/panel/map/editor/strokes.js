/** What a stroke of the editor makes of a list of walls. The list given is never changed. */

/** @import { WallSpec } from "../../../client/types.js" */
/** @import { Grid, Point } from "../grid.js" */
import { distance, distanceToWall, lengthAlong, pointAlong, wallNear } from "../grid.js";
import { stateOf } from "../ground.js";

/** In cells: how near a click must be to a wall, and how near two lines must be to count as one. */
const NEAR = 0.3;
const ALIGNED = 0.02;
const NEXT_STATE = { closed: { open: true }, open: { locked: true }, locked: { secret: true }, secret: {} };

/**
 * Less what lies along a segment.
 * @param {WallSpec[]} walls
 * @param {WallSpec} segment
 * @returns {WallSpec[]}
 */
export function cut(walls, segment) {
  const ends = [segment.from, segment.to];
  return walls.flatMap((wall) => {
    const lengths = ends.map((end) => lengthAlong(wall, end));
    const [first, last, whole] = [Math.min(...lengths), Math.max(...lengths), distance(wall.from, wall.to)];
    const aligned = ends.every((end, index) => distance(end, pointAlong(wall, lengths[index])) < ALIGNED);
    if (!aligned || last < ALIGNED || first > whole - ALIGNED) return wall;
    return [
      ...(first > ALIGNED ? [{ ...wall, to: pointAlong(wall, first) }] : []),
      ...(last < whole - ALIGNED ? [{ ...wall, from: pointAlong(wall, last) }] : []),
    ];
  });
}

/**
 * With new walls, each in place of whatever lay along it.
 * @param {WallSpec[]} walls
 * @param {WallSpec[]} drawn
 */
export function draw(walls, drawn) {
  const real = drawn.filter(({ from, to }) => distance(from, to) > ALIGNED);
  return real.reduce((so, wall) => [...cut(so, wall), wall], walls);
}

/**
 * The four walls between two opposite corners.
 * @param {Point} from
 * @param {Point} to
 * @returns {WallSpec[]}
 */
export function room(from, to) {
  /** @type {Point[]} */
  const corners = [from, [to[0], from[1]], to, [from[0], to[1]]];
  return corners.map((corner, index) => ({ from: corner, to: corners[(index + 1) % 4], kind: "wall" }));
}

/**
 * What a click on a wall takes of it: a cell's length, or the whole of a door or a window.
 * @param {WallSpec} wall
 * @param {Point} point
 * @returns {WallSpec}
 */
function pieceOf(wall, point) {
  const { from, to, kind } = wall;
  const whole = distance(from, to);
  if (kind === "door" || kind === "window" || whole <= 1) return { from, to };
  const start = Math.max(0, Math.min(Math.floor(lengthAlong(wall, point)), whole - 1));
  return { from: pointAlong(wall, start), to: pointAlong(wall, start + 1) };
}

/**
 * A click turns a piece of wall into this kind, or draws one along a cell's side. On a door, the door tool
 * gives the next state.
 * @param {WallSpec[]} walls
 * @param {WallSpec["kind"]} kind
 * @param {Point} point
 * @param {Grid} grid
 */
export function tap(walls, kind, point, grid) {
  const index = wallNear(walls, point, NEAR);
  const wall = walls[index];
  if (kind === "door" && wall?.kind === "door")
    return walls.with(index, { ...shut(wall), ...NEXT_STATE[stateOf(wall)] });
  const piece = wall ? pieceOf(wall, point) : grid.sideNear(point);
  return distanceToWall(point, piece) > 0.5 ? walls : draw(walls, [{ ...piece, kind }]);
}

/**
 * @param {WallSpec[]} walls
 * @param {Point} point
 */
export function rub(walls, point) {
  const wall = walls[wallNear(walls, point, NEAR)];
  return wall ? cut(walls, pieceOf(wall, point)) : walls;
}

/**
 * The same door, closed and nothing more.
 * @param {WallSpec} door
 * @returns {WallSpec}
 */
export function shut({ open, locked, secret, ...door }) {
  return door;
}
