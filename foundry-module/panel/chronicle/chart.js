/** @import { Text } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Step } from "./timeline.js" */
import { h } from "../dom.js";
import { sideClass } from "../scene.js";

/**
 * One fighter's gauge, with no value at the steps where this view did not know it.
 * @typedef {{ name: string, side: string, dashes: string, values: (number | undefined)[] }} Line
 * @typedef {{ label: Text, least: number, most: number, lines: Map<string, Line> }} Series
 */

/** The colour tells the side, and these tell its members apart. */
const DASHES = ["none", "7 4", "2 4", "12 4 2 4", "14 8"];

/** Each fighter's gauge across the fight. The drawing is stretched, so its words stand outside it. */
export class Chart {
  #context;
  #last;
  #goTo;
  #series;
  #chosen;

  /**
   * @param {Context} context
   * @param {Step[]} steps
   * @param {(step: number) => void} goTo
   */
  constructor(context, steps, goTo) {
    this.#context = context;
    this.#last = Math.max(1, steps.length - 1);
    this.#goTo = goTo;
    this.#series = seriesOf(steps);
    this.#chosen = [...this.#series.keys()][0];
  }

  /** @param {number} at */
  render(at) {
    const { t, say } = this.#context;
    const series = this.#series.get(this.#chosen);
    if (!series) return null;
    const { least, most } = series;
    const lines = [...series.lines];
    const caption = t("chronicle.ui.chart", { gauge: series.label });
    const onclick = (/** @type {any} */ { currentTarget, clientX }) => {
      const { left, width } = currentTarget.getBoundingClientRect();
      this.#goTo(Math.round(((clientX - left) / width) * this.#last));
    };
    const box = { viewBox: `0 ${-most} ${this.#last} ${most - least}`, preserveAspectRatio: "none" };
    return h(
      "figure.chronicle-chart",
      null,
      h("figcaption.spread-out", null, caption, this.#series.size > 1 && this.#chooser()),
      h(
        "div.chronicle-axis",
        { "aria-hidden": true },
        h("span", null, say(most)),
        h("span", null, say(least)),
      ),
      h(
        "svg",
        { ...box, role: "img", "aria-label": caption, onclick },
        h("path.chronicle-zero", { d: `M0 0H${this.#last}` }),
        lines.map(([id, line]) => stroke(line, pathOf(line.values), id)),
        h("path.chronicle-cursor", { d: `M${at} ${-most}V${-least}` }),
      ),
      h(
        "ul.row",
        null,
        lines.map(([key, line]) =>
          h(
            "li",
            { key },
            h("svg", { viewBox: "0 0 28 8", "aria-hidden": true }, stroke(line, "M0 4H28")),
            `${line.name} `,
            h("b", null, say(line.values[at] ?? "—")),
          ),
        ),
      ),
    );
  }

  #chooser() {
    const { t, say, refresh } = this.#context;
    const onchange = (/** @type {any} */ event) => {
      this.#chosen = event.target.value;
      refresh();
    };
    const options = [...this.#series].map(([value, { label }]) => h("option", { value }, say(label)));
    return h("select", { value: this.#chosen, "aria-label": t("chronicle.ui.gauge"), onchange }, options);
  }
}

/**
 * @param {Line} line
 * @param {string} d
 * @param {string} [key]
 */
function stroke({ side, dashes }, d, key) {
  return h("path.chronicle-line", { key, class: side, d, "stroke-dasharray": dashes, "data-line": key });
}

/** @param {(number | undefined)[]} values */
function pathOf(values) {
  const moves = values.map((value, step) =>
    value === undefined ? "" : `${values[step - 1] === undefined ? "M" : "L"}${step} ${-value}`,
  );
  return moves.join("");
}

/**
 * By gauge.
 * @param {Step[]} steps
 */
function seriesOf(steps) {
  /** @type {Map<string, Series>} */
  const all = new Map();
  steps.forEach(({ view }, step) => {
    for (const id of view.order) {
      const { name, side, gauges } = view.fighters[id];
      for (const { id: gauge, label, value, maximum } of gauges ?? []) {
        /** @type {Series} */
        const series = all.get(gauge) ?? { label, least: 0, most: 1, lines: new Map() };
        const line = series.lines.get(id) ?? newLine(series, name, sideClass(view, side));
        line.values[step] = value;
        series.lines.set(id, line);
        series.least = Math.min(series.least, value);
        series.most = Math.max(series.most, value, maximum ?? 0);
        all.set(gauge, series);
      }
    }
  });
  return all;
}

/**
 * @param {Series} series
 * @param {string} name
 * @param {string} side
 * @returns {Line}
 */
function newLine({ lines }, name, side) {
  const comrades = [...lines.values()].filter((line) => line.side === side).length;
  return { name, side, dashes: DASHES[comrades % DASHES.length], values: [] };
}
