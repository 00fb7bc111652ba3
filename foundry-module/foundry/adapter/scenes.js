/** A scene's grid and walls, and the moves of its tokens. Lengths are in pixels, and include the padding. */
import { ours, tokenDocument } from "./tokens.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ i: number, j: number }} Offset A row and a column, from the corner of the padding.
 * @typedef {"wall" | "door" | "window" | "low"} WallKind
 * @typedef {"open" | "closed" | "locked" | "secret"} DoorState
 * @typedef {{ ends: number[], kind: WallKind, state: DoorState }} Wall `ends` is x0, y0, x1, y1.
 * @typedef {Wall & { id: string }} SceneWall
 */

/**
 * @typedef {object} SceneInfo
 * @property {string} id
 * @property {string} name
 * @property {{ x: number, y: number, width: number, height: number }} area Without the padding.
 * @property {"square" | "hex-rows" | "hex-columns"} grid
 * @property {boolean} even
 * @property {number} size Between the centres of two cells that share a side.
 * @property {number} distance The same, in `units`.
 * @property {string} units
 * @property {(point: Point) => Offset} offsetAt
 * @property {(offset: Offset) => Point} centreOf
 */

export const viewedScene = () => canvas.scene?.id ?? undefined;

/**
 * A scene with no grid gets an unseen square one, a token wide.
 * @param {string | null | undefined} id
 * @returns {SceneInfo | undefined}
 */
export function sceneInfo(id) {
  const scene = game.scenes.get(id ?? "");
  if (!scene) return undefined;
  const { GRIDLESS, HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  const { type, size, distance, units } = scene.grid;
  const diagonals = CONST.GRID_DIAGONALS.EXACT;
  const grid = type === GRIDLESS ? new foundry.grid.SquareGrid({ size, diagonals }) : scene.grid;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const inRows = type === HEXODDR || type === HEXEVENR;
  const inColumns = type === HEXODDQ || type === HEXEVENQ;
  return {
    id: String(scene.id),
    name: scene.name,
    area: { x, y, width, height },
    grid: inRows ? "hex-rows" : inColumns ? "hex-columns" : "square",
    even: type === HEXEVENR || type === HEXEVENQ,
    size,
    distance,
    units,
    offsetAt: (point) => grid.getOffset(point),
    centreOf: (offset) => grid.getCenterPoint(offset),
  };
}

/**
 * Null for a wall that stops only light or sound.
 * @param {WallDocument.Implementation} wall
 * @returns {WallKind | null}
 */
function kindOf({ move, sight, door }) {
  const { NONE, LIMITED, NORMAL } = CONST.WALL_SENSE_TYPES;
  if (move === CONST.WALL_MOVEMENT_TYPES.NONE) return sight === NONE ? null : "low";
  if (door !== CONST.WALL_DOOR_TYPES.NONE) return "door";
  return sight === NORMAL ? "wall" : sight === LIMITED ? "low" : "window";
}

/**
 * @param {WallDocument.Implementation} wall
 * @returns {DoorState}
 */
function stateOf({ door, ds }) {
  if (ds === CONST.WALL_DOOR_STATES.OPEN) return "open";
  if (door === CONST.WALL_DOOR_TYPES.SECRET) return "secret";
  return ds === CONST.WALL_DOOR_STATES.LOCKED ? "locked" : "closed";
}

/**
 * A secret door that opens stays one, so that the GM can close it again in Foundry.
 * @param {DoorState} state
 */
function doorData(state) {
  const { DOOR, SECRET } = CONST.WALL_DOOR_TYPES;
  const { OPEN, CLOSED, LOCKED } = CONST.WALL_DOOR_STATES;
  if (state === "open") return { ds: OPEN };
  return { door: state === "secret" ? SECRET : DOOR, ds: state === "locked" ? LOCKED : CLOSED };
}

/**
 * @param {string} scene
 * @returns {SceneWall[]}
 */
export function wallsOf(scene) {
  return (game.scenes.get(scene)?.walls.contents ?? []).flatMap((wall) => {
    const [kind, ends] = [kindOf(wall), [...wall.c]];
    if (!kind || (ends[0] === ends[2] && ends[1] === ends[3])) return [];
    return { id: String(wall.id), ends, kind, state: kind === "door" ? stateOf(wall) : "closed" };
  });
}

/** @type {(from: Point, to: Point, wall: Wall) => boolean} */
export const crosses = (from, to, { ends: [x0, y0, x1, y1] }) =>
  foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 });

/**
 * @param {string} scene
 * @param {{ id: string, state: DoorState }[]} doors
 */
export async function setDoors(scene, doors) {
  const changes = doors.map(({ id, state }) => ({ _id: id, ...doorData(state) }));
  if (changes.length) await game.scenes.get(scene)?.updateEmbeddedDocuments("Wall", changes, ours());
}

/**
 * @param {string} id The scene's.
 * @param {{ erased: string[], drawn: Wall[] }} changes
 */
export async function redrawWalls(id, { erased, drawn }) {
  const { NONE, LIMITED, NORMAL } = CONST.WALL_SENSE_TYPES;
  const data = drawn.map(({ ends: [x0, y0, x1, y1], kind, state }) => {
    const sight = kind === "window" ? NONE : kind === "low" ? LIMITED : NORMAL;
    const move = CONST.WALL_MOVEMENT_TYPES[kind === "low" ? "NONE" : "NORMAL"];
    const door = kind === "door" && { door: CONST.WALL_DOOR_TYPES.DOOR, ...doorData(state) };
    /** @type {[number, number, number, number]} */
    const c = [x0, y0, x1, y1];
    return { c, move, sight, light: sight, ...door };
  });
  const scene = game.scenes.get(id);
  if (erased.length) await scene?.deleteEmbeddedDocuments("Wall", erased, ours());
  if (data.length) await scene?.createEmbeddedDocuments("Wall", data, ours());
}

/** @param {(wall: string, user: string) => void} listener For changes that are not ours. */
export function onWallEdit(listener) {
  /** @type {(wall: WallDocument.Implementation, options: object, user: string) => void} */
  const tell = (wall, options, user) => void ("estoc" in options || listener(String(wall.id), user));
  Hooks.on("createWall", tell);
  Hooks.on("deleteWall", tell);
  Hooks.on("updateWall", (wall, _changes, options, user) => tell(wall, options, user));
}

/** @param {(scene: string) => boolean} allow Asked before this user opens or closes a door. */
export function onDoorClick(allow) {
  Hooks.on("preUpdateWall", (wall, changes) => !("ds" in changes) || allow(String(wall.parent?.id)));
}

/**
 * The point by which a token stands on a cell. A large one may be centred on a corner, so it is a little up and left.
 * @param {TokenDocument.Implementation} token
 * @param {Point} corner Its top left.
 */
function footing(token, { x, y }) {
  const { width, height } = token._source;
  const shape = /** @type {CONST.TOKEN_SHAPES} */ (token.shape);
  const centre = token.getCenterPoint({ x, y, width, height, shape });
  const aside = Math.max(width, height) > 1 ? (token.parent?.grid.size ?? 0) / 5 : 0;
  return { x: centre.x - aside, y: centre.y - aside, large: aside > 0 };
}

/**
 * Where a token is stored, or will be: a move that crosses a region is stored in pieces.
 * @param {TokenDocument.Implementation} token
 * @returns {Point}
 */
function cornerOf({ movement, _source }) {
  return (movement.state === "pending" && movement.pending.waypoints.at(-1)) || _source;
}

/**
 * Undefined for a token that is gone, or on another scene.
 * @param {string | null | undefined} uuid
 * @param {string} scene
 */
export function footingOf(uuid, scene) {
  const token = tokenDocument(uuid ?? undefined);
  return token?.parent?.id === scene ? footing(token, cornerOf(token)) : undefined;
}

/**
 * Move a token, whatever Foundry's walls say.
 * @param {string} uuid
 * @param {(Point & { jump: boolean })[]} steps Each is measured from where it stands now.
 */
export async function shiftToken(uuid, steps) {
  const token = tokenDocument(uuid);
  if (!token) return;
  const { x, y } = cornerOf(token);
  const waypoints = steps.map((step) => ({
    x: Math.round(x + step.x),
    y: Math.round(y + step.y),
    ...(step.jump && { action: "displace" }),
  }));
  // Foundry clears it at a combatant's turn, and nobody has one.
  if (token.movementHistory.length) await token.clearMovementHistory();
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, history: false };
  // Wait only until it is stored: the rest may hang on an animation, which a hidden tab never ends.
  let hook = 0;
  const stored = new Promise((resolve) => {
    hook = Hooks.on("updateToken", (moved) => void (moved === token && resolve(true)));
  });
  const moved = token.move(waypoints, { ...ours(), constrainOptions, showRuler: false });
  await Promise.race([stored, moved]).finally(() => Hooks.off("updateToken", hook));
}

/**
 * Asked in this tab alone, before a drag, an arrow key or a macro moves a token.
 * @param {(token: string, to: Point) => boolean} allow `to` is its footing at the end of the whole move.
 */
export function onTokenDrag(allow) {
  Hooks.on("preMoveToken", (token, { chain, origin, destination, pending }, options) => {
    const end = pending.waypoints.at(-1) ?? destination;
    const resized = end.width !== origin.width || end.height !== origin.height;
    return "estoc" in options || chain.length > 0 || resized || allow(token.uuid, footing(token, end));
  });
}

/** @param {() => void} listener Called when a token has moved, and not by our doing. */
export function onTokenMoved(listener) {
  Hooks.on("updateToken", (_token, changes, options) => {
    if (("x" in changes || "y" in changes) && !("estoc" in options)) listener();
  });
}
