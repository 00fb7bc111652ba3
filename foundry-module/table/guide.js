/** A new GM's first steps, in a line under the top bar. Each is ticked when the server has accepted the deed. */

/** @import { Connection } from "../client/connection.js" */
/** @import { Values } from "../client/types.js" */
/** @import { Context } from "../panel/host.js" */
import { h } from "../panel/dom.js";
import { icon, iconButton } from "../panel/icons.js";
import { manualLink } from "../panel/manual.js";
import { recallGuide, rememberGuide } from "./memory.js";

/**
 * @typedef {object} Step
 * @property {string} id
 * @property {string} topic Its page of the manual.
 * @property {boolean} demo It is taught in the demo. The others count only in the GM's own campaign.
 * @property {(request: Values) => boolean} doneBy
 */

const STARTS = ["start", "start_example", "prepared_launch"];

/** @type {Step[]} */
const STEPS = [
  { id: "choice", topic: "demo", demo: true, doneBy: ({ type }) => type === "answer" },
  {
    id: "move",
    topic: "map",
    demo: true,
    doneBy: ({ ruling, params }) => ruling?.kind === "move" || params?.to,
  },
  { id: "order", topic: "orders", demo: true, doneBy: ({ ruling }) => ruling?.kind === "orders" },
  { id: "undo", topic: "fight", demo: true, doneBy: ({ type }) => type === "undo" },
  { id: "campaign", topic: "campaigns", demo: true, doneBy: () => false },
  { id: "hero", topic: "cast", demo: false, doneBy: ({ type }) => type === "cast_save" },
  { id: "invite", topic: "seats", demo: false, doneBy: ({ type }) => type === "invite" },
  { id: "fight", topic: "setup", demo: false, doneBy: ({ type }) => STARTS.includes(type) },
];

export class Guide {
  /** The step that the GM has asked to see. @type {Step | null} */
  #picked = null;
  #progress = recallGuide();
  #inDemo;

  /**
   * @param {Connection} connection
   * @param {boolean} inDemo
   * @param {() => void} refresh
   */
  constructor(connection, inDemo, refresh) {
    this.#inDemo = inDemo;
    if (!inDemo) this.#tick("campaign");
    connection.on("accepted", (request) => {
      for (const { id, demo, doneBy } of STEPS) if ((demo || !inDemo) && doneBy(request)) this.#tick(id);
      refresh();
    });
  }

  /** @param {Context} context */
  render(context) {
    const { t } = context;
    if (this.#progress.hidden) return null;
    const step = this.#picked ?? this.#next();
    const hide = () => {
      rememberGuide((this.#progress = { ...this.#progress, hidden: true }));
      context.refresh();
    };
    return h(
      "aside.guide",
      { "aria-label": t("panel.guide") },
      h("h3", null, t("panel.guide")),
      h(
        "div.guide-steps",
        null,
        STEPS.map((each) => this.#marker(context, each, each === step)),
      ),
      h(
        "p",
        { "aria-live": "polite" },
        `${t(`panel.guide.${step?.id ?? "end"}`)} `,
        manualLink(t, step?.topic ?? "contents", { label: t("panel.guide.more") }),
      ),
      iconButton("cross", t("panel.guide.dismiss"), hide),
    );
  }

  /**
   * @param {Context} context
   * @param {Step} step
   * @param {boolean} current
   */
  #marker({ t, refresh }, step, current) {
    const [number, done] = [STEPS.indexOf(step) + 1, this.#progress.done.includes(step.id)];
    const onchange = () => {
      this.#picked = step;
      refresh();
    };
    const label = t(done ? "panel.guide.step.done" : "panel.guide.step", { number });
    return h(
      "label",
      { class: { done } },
      h("input.sr-only", { type: "radio", name: "step", checked: current, "aria-label": label, onchange }),
      done ? icon("check") : number,
    );
  }

  /** The step after the last that he took here, so that one which he passes over does not hold him back. */
  #next() {
    const here = STEPS.filter(({ demo }) => demo === this.#inDemo);
    return here.at(here.findLastIndex(({ id }) => this.#progress.done.includes(id)) + 1);
  }

  /** @param {string} id */
  #tick(id) {
    const { done } = this.#progress;
    if (done.includes(id)) return;
    this.#picked = null;
    rememberGuide((this.#progress = { ...this.#progress, done: [...done, id] }));
  }
}
