import { Memo, h } from "./dom.js";

/** Strokes in a box of 24 by 24. */
const PATHS = {
  rapier: "M22 2 8 16M5 12c-1.5 4 3 8.5 7 7L5 12M8 16l-4 4M3 19.5 4.5 21",
  swords: "M20 3 6 17M4 3l14 14M3.5 15.5l5 5M20.5 15.5l-5 5M6 18l-3 3M18 18l3 3",
  attack: "M21 3 8 16M5 13l6 6M8 16l-5 5M21 3h-4M21 3v4",
  defend: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
  prepare: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6",
  wait: "M6 3h12M6 21h12M8 3c0 9 8 9 8 18M16 3c0 9-8 9-8 18",
  flee: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  yield: "M5 21V3M5 4c5-2 8 3 14 1v9c-6 2-9-3-14-1",
  other: "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
  check: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  frame: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  unseen: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M4 20 20 4",
  undo: "M9 4 4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  auto: "M3 5l9 7-9 7zM13 5l9 7-9 7z",
  quill: "M4 21 15 9M7 17C7 9 13 4 21 3c-1 8-5 14-14 14",
  die: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  amend: "M12 3v11M6 8.5h12M6 20h12",
  sliders: "M4 6h16M4 12h16M4 18h16M9 3.5v5M16 9.5v5M8 15.5v5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  mask: "M2 8c7-2 13-2 20 0 0 9-7 10-10 5-3 5-10 4-10-5M6 11l3 .5M18 11l-3 .5",
  orders: "M4 10v4h3l11 5V5L7 10zM8 14.5 9.5 20H12l-1-4M21 10.5v3",
  scroll: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  home: "M3 11.5 12 4l9 7.5M5.5 10v10h5v-6h3v6h5V10",
  help: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4.5M12 17.3v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
};

/** @type {Memo<ReturnType<typeof h>>} */
const icons = new Memo();

/**
 * A decoration: whatever it says must also be said in words.
 * @param {string} name An unknown one gets a star.
 */
export function icon(name) {
  const d = PATHS[/** @type {keyof PATHS} */ (name)] ?? PATHS.other;
  return icons.of(d, [], () =>
    h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d })),
  );
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button.icon-button",
    { type: "button", key: name, title: label, "aria-label": label, onclick },
    icon(name),
  );
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, any>} [more] `icon`, and further properties of the element.
 */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h("button.button", { type: "button", onclick, ...props }, name && icon(name), label);
}
