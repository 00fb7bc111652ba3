/** Turns a mouse or fingers into taps, drags, pans and zooms. Points are in the element's pixels. */

/** @import { Point } from "./grid.js" */
import { distance } from "./grid.js";

/**
 * @typedef {object} Drag
 * @property {(to: Point) => void} move
 * @property {(to: Point) => void} end
 * @property {() => void} cancel
 */

/**
 * @typedef {object} Gestures
 * @property {(at: Point) => void} tap
 * @property {(at: Point | null) => void} hover
 * @property {(from: Point) => Drag | null} grab With null, the drag pans.
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, at: Point) => void} zoom
 */

/** A press that strays less than this is a tap. */
const TAP_PIXELS = 7;

/**
 * @param {HTMLElement} element
 * @param {Gestures} on
 */
export function listenForGestures(element, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** Where the press began, for as long as it may be a tap. @type {Point | null} */
  let start = null;
  /** @type {Drag | null} */
  let drag = null;

  /** @type {(event: MouseEvent) => Point} */
  const place = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const abandon = () => {
    drag?.cancel();
    start = drag = null;
  };

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, place(event));
    abandon();
    if (pressed.size === 1 && event.button === 0) start = place(event);
  });

  element.addEventListener("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), place(event)];
    if (!before) return on.hover(now);
    if (start && distance(start, now) < TAP_PIXELS) return;
    if (start) [drag, start] = [on.grab(start), null];
    pressed.set(event.pointerId, now);
    if (drag) return drag.move(now);
    on.pan((now[0] - before[0]) / pressed.size, (now[1] - before[1]) / pressed.size);
    const other = [...pressed.values()].find((point) => point !== now);
    if (!other) return;
    const spread = (/** @type {Point} */ point) => Math.max(1, distance(point, other));
    on.zoom(spread(now) / spread(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  });

  element.addEventListener("pointerup", (event) => {
    pressed.delete(event.pointerId);
    if (start) on.tap(start);
    drag?.end(place(event));
    start = drag = null;
  });

  element.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    abandon();
  });

  element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && on.hover(null));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    const turn = Math.max(-120, Math.min(120, event.deltaY * (event.ctrlKey ? 6 : 1)));
    on.zoom(Math.exp(-turn / 600), place(event));
  });
}
