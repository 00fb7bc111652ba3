/** Paints what seldom changes on a map: its floor, grid, exits, walls and doors. */

/** @import { MapSpec, WallSpec } from "../../client/types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Grid } from "./grid.js" */
import { distance, mayCross, pointAlong } from "./grid.js";

/**
 * @typedef {"open" | "closed" | "locked" | "secret"} DoorState
 * @typedef {{ colour: string, width: number, dash?: number[], cap?: CanvasLineCap }} Stroke In cells.
 */

const INK = "#2a1e19";
const FLOOR = "#ecdfc0";
const FLAGSTONES = ["#7a5a2a08", "#7a5a2a10", "#fffaf026"];
/** In pixels a cell. Below it, there is no grid and walls are plain lines. */
const DETAILED = 9;
const OPEN_ANGLE = 1.2;

/** By kind of wall or state of door, from the bottom up. @type {Record<string, Stroke[]>} */
const LOOKS = {
  low: [
    { colour: "#6b5230", width: 0.2, cap: "round" },
    { colour: "#cdb27c", width: 0.13, dash: [0.2, 0.05] },
  ],
  wall: [
    { colour: "#2a1e1924", width: 0.36, cap: "round" },
    { colour: INK, width: 0.2, cap: "square" },
    { colour: "#66534a", width: 0.09, cap: "square" },
  ],
  window: [
    { colour: INK, width: 0.2 },
    { colour: "#a9d6ea", width: 0.12 },
  ],
  threshold: [{ colour: "#8a5a22", width: 0.05, dash: [0.08, 0.08] }],
  open: [
    { colour: INK, width: 0.15, cap: "round" },
    { colour: "#c98a3c", width: 0.09, cap: "round" },
  ],
  closed: [
    { colour: INK, width: 0.26 },
    { colour: "#c98a3c", width: 0.18 },
  ],
  locked: [
    { colour: INK, width: 0.26 },
    { colour: "#c2402f", width: 0.18, dash: [0.2, 0.06] },
  ],
  secret: [
    { colour: INK, width: 0.2 },
    { colour: "#b58be0", width: 0.11, dash: [0.12, 0.1] },
  ],
};

/**
 * A door's state as a map's own description gives it.
 * @param {WallSpec} door
 * @returns {DoorState}
 */
export function stateOf({ open, secret, locked }) {
  return open ? "open" : secret ? "secret" : locked ? "locked" : "closed";
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ map: MapSpec, doors?: Record<string, DoorState> | null }} ground
 * @param {Grid} grid
 * @param {Camera} camera
 * @returns {number} How many shapes that took.
 */
export function paintGround(canvas, { map, doors }, grid, camera) {
  const { scale, box } = camera;
  canvas.width = camera.width * devicePixelRatio;
  canvas.height = camera.height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(scale, 0, 0, scale, camera.x, camera.y);

  const detailed = scale >= DETAILED;
  const cells = detailed ? grid.cellsIn(box) : [];
  if (!map.picture) paintFloor(pen, grid, cells);
  pen.lineWidth = 1 / scale;
  pen.strokeStyle = map.picture ? "#00000030" : "#8a6f403d";
  for (const cell of cells) {
    // Each side is shared, so half of a cell's sides are enough.
    const corners = grid.corners(cell);
    line(pen, corners.slice(0, corners.length / 2 + 1));
  }
  paintExits(pen, grid, map.exits ?? []);

  /** @type {Record<string, WallSpec[]>} */
  const byLook = Object.fromEntries(Object.keys(LOOKS).map((look) => [look, []]));
  const near = { left: box.left - 1, top: box.top - 1, right: box.right + 1, bottom: box.bottom + 1 };
  map.walls?.forEach((wall, index) => {
    if (!mayCross(wall, near)) return;
    const look = wall.kind === "door" ? (doors?.[index] ?? stateOf(wall)) : (wall.kind ?? "wall");
    if (look === "open") byLook.threshold.push(wall);
    byLook[look].push(look === "open" ? swung(wall) : wall);
  });
  for (const [look, walls] of Object.entries(byLook)) {
    // A picture has walls of its own, which should show through.
    pen.globalAlpha = map.picture && (look === "wall" || look === "low") ? 0.45 : 1;
    const plain = { colour: look === "wall" ? INK : (LOOKS[look].at(-1)?.colour ?? INK), width: 1 / scale };
    for (const stroke of detailed ? LOOKS[look] : [plain]) paintWalls(pen, walls, stroke);
  }
  return cells.length + Object.values(byLook).flat().length * 3;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Grid} grid
 * @param {[number, number][]} cells
 */
function paintFloor(pen, grid, cells) {
  const { left, top, right, bottom } = grid.box;
  pen.fillStyle = FLOOR;
  pen.fillRect(left, top, right - left, bottom - top);
  for (const cell of cells) {
    // Any scatter will do, so long as a cell keeps its shade.
    const shade = FLAGSTONES[Math.floor(Math.abs(Math.sin(cell[0] * 12.99 + cell[1] * 78.23)) * 43758) % 6];
    if (!shade) continue;
    pen.fillStyle = shade;
    pen.fill(new Path2D(grid.outlines([cell])));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Grid} grid
 * @param {[number, number][]} exits
 */
function paintExits(pen, grid, exits) {
  pen.fillStyle = "#3f8a4c66";
  pen.fill(new Path2D(grid.outlines(exits)));
  const signs = exits.map(
    (cell) => `M${grid.centre(cell)}m-.06-.24h-.18v.48h.18m0-.24h.34m-.13-.13.13.13-.13.13`,
  );
  pen.lineWidth = 0.06;
  pen.strokeStyle = "#1d4a26";
  pen.stroke(new Path2D(signs.join("")));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {WallSpec[]} walls
 * @param {Stroke} stroke
 */
function paintWalls(pen, walls, { colour, width, dash = [], cap = "butt" }) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: cap });
  pen.setLineDash(dash);
  // One by one: a single path of thousands of lines is far slower to fill.
  for (const { from, to } of walls) line(pen, [from, to]);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {[number, number][]} points
 */
function line(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/**
 * The leaf of an open door.
 * @param {WallSpec} door
 * @returns {WallSpec}
 */
function swung(door) {
  const { from } = door;
  const tip = pointAlong(door, Math.min(0.8, distance(from, door.to)));
  const [dx, dy, cos, sin] = [tip[0] - from[0], tip[1] - from[1], Math.cos(OPEN_ANGLE), Math.sin(OPEN_ANGLE)];
  return { from, to: [from[0] + dx * cos - dy * sin, from[1] + dx * sin + dy * cos] };
}
