/** @import { FightEvent, Ruleset } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Mark } from "../map/marks.js" */
/** @import { Step } from "./timeline.js" */
import { h } from "../dom.js";
import { sceneOf } from "../map/scene-of.js";
import { pathsIn } from "../map/tokens.js";
import { MapView } from "../map/view.js";
import { eventLine } from "../round/card.js";
import { scene } from "../scene.js";
import { Chart } from "./chart.js";

/** Steps or scrubs through a fight's stored scenes. */
export class Replay {
  #at = 0;
  #context;
  #steps;
  #undone;
  #ruleset;
  #chart;
  #map;

  /**
   * @param {Context} context
   * @param {{ steps: Step[], undone: Set<number> }} timeline
   * @param {Ruleset} ruleset
   */
  constructor(context, { steps, undone }, ruleset) {
    this.#context = context;
    this.#steps = steps;
    this.#undone = undone;
    this.#ruleset = ruleset;
    this.#chart = new Chart(context, steps, this.#goTo);
    this.#map = new MapView(context);
    this.events = steps.flatMap((step) => step.events);
  }

  render() {
    const { t, texts } = this.#context;
    const { view, events } = this.#steps[this.#at];
    const last = this.#steps.length - 1;
    const ground = sceneOf(view, this.#context);
    const arrows = [...pathsIn(events).values()].map(
      (path) => /** @type {Mark} */ ({ kind: "arrow", path, tone: "hint" }),
    );
    const round = this.#stepName();
    const where = t("chronicle.ui.step.of", { round, step: this.#at + 1, steps: last + 1 });
    /** @type {(key: string, sign: string, to: number) => ReturnType<typeof h>} */
    const jump = (key, sign, to) => {
      const label = t(`chronicle.ui.${key}`);
      const props = { type: "button", key, title: label, "aria-label": label, onclick: () => this.#goTo(to) };
      return h("button", props, sign);
    };
    const slider = h("input", {
      type: "range",
      min: 0,
      max: last,
      value: this.#at,
      "aria-label": t("chronicle.ui.step"),
      "aria-valuetext": where,
      oninput: (/** @type {any} */ event) => this.#goTo(event.target.valueAsNumber),
    });
    return [
      h(
        "section.sheet.stack",
        { key: "controls" },
        this.#chart.render(this.#at),
        h(
          "div.chronicle-scrub",
          null,
          slider,
          h(
            "div.row",
            null,
            jump("first", "«", 0),
            jump("previous", "‹", this.#at - 1),
            jump("next", "›", this.#at + 1),
            jump("last", "»", last),
            h("output", null, where),
          ),
        ),
        ground && this.#map.render({ ...ground, marks: [...arrows, ...(ground.marks ?? [])] }),
      ),
      h(
        "div.chronicle-moment",
        null,
        scene(view, this.#ruleset, texts),
        h("div.chronicle-blows.stack", null, this.cards(events)),
      ),
    ];
  }

  #stepName() {
    const { t } = this.#context;
    const { view, events } = this.#steps[this.#at];
    if (events[0]?.kind === "undo") return t("chronicle.ui.step.undo", { round: view.round_name });
    // A step ends by opening the next round, so it belongs to that of its first event.
    const round = (this.#steps[this.#at - 1] ?? this.#steps[0]).view.round_name;
    return this.#undone.has(events[0]?.seq) ? t("chronicle.ui.step.undone", { round }) : round;
  }

  /** @param {FightEvent[]} events */
  cards(events) {
    const { texts, say } = this.#context;
    return events.map((event) => {
      const undone = this.#undone.has(event.seq) && event.kind !== "undo";
      return event.kind === "round"
        ? h("h4", { key: event.seq }, h(undone ? "del" : "span", null, say(event.text)))
        : eventLine(event, texts, { ruleset: this.#ruleset, undone });
    });
  }

  /** @param {number} step */
  #goTo = (step) => {
    if (step === this.#at + 1) this.#map.play(pathsIn(this.#steps[step]?.events ?? []));
    this.#at = Math.max(0, Math.min(this.#steps.length - 1, step));
    this.#context.refresh();
  };
}
