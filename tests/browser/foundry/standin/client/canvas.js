/**
 * The scene, drawn with elements so that tests can click it. As in Foundry, a click selects a token (shift adds
 * one), a right click opens its HUD, T targets the token under the pointer, and a drag moves the selected ones.
 */
import { instances } from "./applications.js";
import { Hooks, element, escapeHTML, getProperty, only, strict } from "./core.js";

const board = document.querySelector("#board");
const drawings = document.querySelector("#drawings");
const placeables = new Map();
const controlled = new Set();
let hovered = null;

class Token {
  constructor(document) {
    this.document = document;
    this.id = document.id;
    this._element = board.appendChild(element(`<div class="token" data-token="${document.uuid}"></div>`));
    const token = strict("Token", this);
    this._element.onclick = (event) => token.control({ releaseOthers: !event.shiftKey });
    this._element.onpointerenter = () => (hovered = token);
    this._element.oncontextmenu = () => (token.control() && hud.bind(token), false);
    this._element.onpointerdown = (event) => event.button === 0 && startDrag(token, event);
    return token;
  }

  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get visible() {
    return game.user.isGM || !this.document.hidden;
  }

  control({ releaseOthers = true } = {}) {
    if (!game.user.isGM && !this.document.actor?.testUserPermission(game.user, "OWNER")) return false;
    if (releaseOthers) controlled.clear();
    controlled.add(this);
    hud.close();
    Hooks.callAll("controlToken", this, true);
    drawTokens();
    return true;
  }

  setTarget() {
    game.user.targets = new Set([this]);
    Hooks.callAll("targetToken", game.user, this, true);
    drawTokens();
  }

  _draw() {
    const { x, y, name, actor, hidden, disposition, bar1, parent } = this.document;
    const bar = bar1.attribute && getProperty(actor.system, bar1.attribute);
    const icons = (actor?.effects.filter((effect) => effect._shown) ?? []).map(
      (effect) =>
        `<i class="icon" title="${escapeHTML(effect.name)}">${effect.img.match(/(\w+)\.svg/)[1]}</i>`,
    );
    const [width, height] = [
      this.document.width * parent.grid.sizeX,
      this.document.height * parent.grid.sizeY,
    ];
    for (const [side, pixels] of Object.entries({ left: x, top: y, width, height }))
      this._element.style[side] = `${pixels}px`;
    const states = { hidden, friendly: disposition > 0, controlled: controlled.has(this) };
    for (const [state, on] of Object.entries({ ...states, targeted: game.user.targets.has(this) })) {
      this._element.classList.toggle(state, on);
    }
    this._element.hidden = !this.visible;
    const meter = bar?.max ? `<meter value="${bar.value}" max="${bar.max}"></meter>` : "";
    this._element.innerHTML = `${icons.join("")}${meter}<span>${escapeHTML(name)}</span>`;
    Hooks.callAll("refreshToken", this, {});
  }
}

/** The selected tokens move by as many cells as the pointer, or freely where there is no grid. */
function startDrag(token, down) {
  const snapped = (event) => canvas.scene.grid.getCenterPoint(canvas.scene.grid.getOffset(onScene(event)));
  const drop = (up) => {
    const [from, to] = [down, up].map(snapped);
    if (from.x === to.x && from.y === to.y) return;
    if (!controlled.has(token) && !token.control()) return;
    for (const { document } of controlled) {
      const corner = { x: Math.round(document.x + to.x - from.x), y: Math.round(document.y + to.y - from.y) };
      void document.move(corner, { method: "dragging", constrainOptions: { ignoreWalls: game.user.isGM } });
    }
  };
  addEventListener("pointerup", drop, { once: true });
}

function onScene({ clientX, clientY }) {
  const { left, top, width } = board.getBoundingClientRect();
  const scale = width / board.offsetWidth;
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}

/** The HUD is scaled with the scene. */
export function zoom(scale) {
  board.style.scale = scale;
  Hooks.callAll("canvasPan", canvas, { scale });
}

const stageListeners = new Set();
const stage = strict("canvas.stage", {
  on(name, listener) {
    only("canvas.stage", { [name]: true }, "pointerdowncapture");
    stageListeners.add(listener);
  },
  off: (_name, listener) => stageListeners.delete(listener),
});

/** The stage hears of a press before the tokens do. */
function tellStage(event) {
  if (event.target.closest("#token-hud")) return;
  const pointer = { button: event.button, getLocalPosition: () => onScene(event) };
  for (const listener of [...stageListeners])
    listener(strict("A pointer event", { ...pointer, stopPropagation: () => event.stopPropagation() }));
}
board.addEventListener("pointerdown", tellStage, { capture: true });

/** A click on a door opens or closes it. */
export function drawWalls() {
  drawings.querySelectorAll("line").forEach((line) => line.remove());
  for (const wall of canvas.scene.walls) {
    const line = drawings.appendChild(document.createElementNS(drawings.namespaceURI, "line"));
    ["x1", "y1", "x2", "y2"].forEach((end, index) => line.setAttribute(end, wall.c[index]));
    const isDoor = wall.door === 1 || (wall.door === 2 && game.user.isGM);
    line.setAttribute("class", isDoor ? `door state-${wall.ds}` : `sight-${wall.sight}`);
    line.dataset.wall = wall.uuid;
    if (isDoor && wall.ds !== 2) line.onclick = () => wall.update({ ds: 1 - wall.ds });
  }
}

/** One form serves every token, and each rendering replaces all that it holds. */
const hud = strict("TokenHUD", {
  object: null,
  element: element(`<form id="token-hud"></form>`),
  get rendered() {
    return this.object !== null;
  },
  get document() {
    return this.object?.document;
  },
  bind(token) {
    this.object = token;
    this.render();
  },
  render() {
    if (!this.object) return;
    const icon = `<button type="button" class="control-icon"></button>`;
    this.element.innerHTML = `<div class="col left">${icon}${icon}</div><div class="col right">${icon}${icon}</div>`;
    this.element.style.cssText = this.object._element.style.cssText;
    this.element.onsubmit = () => {
      throw new Error("A button without a type has submitted the HUD's form");
    };
    board.append(this.element);
    Hooks.callAll("renderTokenHUD", this, this.element, {}, {});
  },
  async close() {
    this.object = null;
    this.element.remove();
  },
});

/** The part of PIXI 7's Graphics that draws lines and circles. */
export class Graphics {
  destroyed = false;
  eventMode = "auto";
  _group = document.createElementNS(drawings.namespaceURI, "g");

  constructor() {
    return strict("Graphics", this);
  }

  _trace(more) {
    const path = this._group.lastChild;
    path.setAttribute("d", (path.getAttribute("d") ?? "") + more);
    return this;
  }

  clear() {
    if (this.destroyed) throw new Error("This Graphics has been destroyed");
    this._group.replaceChildren();
    return this;
  }

  drawCircle(x, y, radius) {
    this._group.lastChild.dataset.ring = `${Math.round(x)} ${Math.round(y)}`;
    return this._trace(`M${x} ${y - radius}a${radius} ${radius} 0 1 0 0.01 0`);
  }

  moveTo = (x, y) => this._trace(`M${x} ${y}`);
  lineTo = (x, y) => this._trace(`L${x} ${y}`);

  lineStyle(width, colour, alpha) {
    const path = this._group.appendChild(document.createElementNS(drawings.namespaceURI, "path"));
    path.style.cssText = `fill: none; stroke: #${colour.toString(16)}; stroke-width: ${width}; opacity: ${alpha}`;
    return this;
  }
}

const children = [];

export const canvas = strict("canvas", {
  ready: false,
  scene: null,
  stage,
  tokens: strict("canvas.tokens", {
    hud,
    get: (id) => placeables.get(id),
    get controlled() {
      return [...controlled];
    },
  }),
  interface: strict("canvas.interface", {
    addChild(graphics) {
      children.push(graphics);
      drawings.append(graphics._group);
      return graphics;
    },
    /** It is drawn in this browser alone, and ends when its animation does: in a hidden tab, never. */
    createScrollingText({ x, y }, text, options = {}) {
      only(
        "createScrollingText",
        options,
        "anchor",
        "fill",
        "fontSize",
        "stroke",
        "strokeThickness",
        "jitter",
      );
      const label = board.appendChild(element(`<b class="scrolling">${escapeHTML(text)}</b>`));
      Object.assign(label.style, { left: `${x}px`, top: `${y - 50}px`, color: options.fill });
      return new Promise(() => {});
    },
  }),
});

export function drawTokens() {
  for (const [id, token] of placeables) {
    if (canvas.scene.tokens.has(id)) continue;
    token._element.remove();
    placeables.delete(id);
    controlled.delete(token);
  }
  for (const token of canvas.scene.tokens)
    if (!placeables.has(token.id)) placeables.set(token.id, new Token(token));
  placeables.forEach((token) => token._draw());
}

/** Changing scenes destroys all that was drawn. */
export function view(scene) {
  for (const graphics of children.splice(0)) Object.assign(graphics, { destroyed: true })._group.remove();
  canvas.scene = scene;
  drawTokens();
  drawWalls();
  canvas.ready = true;
  Hooks.callAll("canvasReady", canvas);
}

board.onclick = (event) => event.target === board && hud.close();

/** Foundry's keys rest while a field, or a button in a form, has the focus by the time that it hears them. */
addEventListener("keydown", ({ key }) => {
  if (document.activeElement.matches("input, select, textarea, form button")) return;
  if (key === "t") hovered?.setTarget();
  if (key === "Escape") instances.forEach((application) => application.close());
});
