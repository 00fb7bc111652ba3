/** The tab in which the GM has a fight played many times, before it starts or while it goes on. */

/** @import { Balance, Values } from "../../client/types.js" */
/** @import { Context, Tab } from "../host.js" */
import { newId } from "../../client/connection.js";
import { download, h } from "../dom.js";
import { field, filled, form } from "../form.js";
import { button } from "../icons.js";
import { resultsView } from "./results-view.js";

const USUAL_RUNS = 1100;
const MOST_RUNS = 100_000;

/**
 * @typedef {object} Subject
 * @property {string} id
 * @property {string} label
 * @property {Values} body What names it in a request.
 * @property {Map<string, string>} extras The id of one of each kind of extra, by name.
 */

class BalanceTab {
  #context;
  /** @type {Values} */
  #values = {};
  /** @type {{ id: string, done: number, total: number } | null} */
  #running = null;
  /** @type {{ label: string, balance: Balance, report: string } | null} */
  #result = null;
  #fault = "";

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  destroy() {
    this.#cancel();
  }

  render() {
    const { t } = this.#context;
    const subjects = this.#subjects();
    return h(
      "div.balance.stack",
      null,
      h(
        "section.sheet.stack",
        { key: "check" },
        h("h2", null, t("balance.title")),
        h("p.muted", null, t(subjects.length > 0 ? "balance.intro" : "balance.nothing")),
        this.#running ? this.#progress(this.#running) : subjects.length > 0 && this.#form(subjects),
        this.#fault && h("p.notice.error", { role: "alert" }, this.#fault),
      ),
      this.#result && this.#outcome(this.#result),
    );
  }

  /** The fight being set up comes first: it is the one that the GM has last touched. */
  #subjects() {
    const { draft, watch, t } = this.#context;
    /** @type {Subject[]} */
    const subjects = [];
    if (draft) {
      const label = draft.title || t("balance.subject.draft");
      subjects.push({ id: "draft", label, body: { draft }, extras: extrasAmong(draft.fighters) });
    }
    if (watch?.ruleset && !watch.view.outcome) {
      const standing = Object.entries(watch.view.fighters).filter(([, each]) => each.status === "active");
      subjects.push({
        id: "current",
        label: t("balance.subject.current", { title: watch.title }),
        body: { encounter: watch.encounter },
        extras: extrasAmong(standing.map(([id, each]) => ({ ...each, id }))),
      });
    }
    return subjects;
  }

  /** @param {Subject[]} subjects */
  #form(subjects) {
    const { t, texts, refresh } = this.#context;
    const values = this.#values;
    const subject = subjects.find(({ id }) => id === values.subject) ?? subjects[0];
    values.subject = subject.id;
    if (![...subject.extras.values()].includes(values.even)) delete values.even;
    const which = field("subject", "choice", "balance.subject", {
      default: subject.id,
      choices: subjects.map(({ id, label }) => choice(id, label)),
    });
    const extras = [...subject.extras].map(([name, id]) => choice(id, name));
    const options = [
      field("runs", "number", "balance.runs", { default: USUAL_RUNS, minimum: 1, maximum: MOST_RUNS }),
      ...(extras.length > 0 ? [field("even", "choice", "balance.how_many", { choices: extras })] : []),
      field("search", "flag", "balance.search"),
    ];
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void this.#check(subject, filled(options, values));
    };
    return h(
      "form.stack",
      { key: "form", onsubmit },
      form([which, ...options], values, { texts, onChange: refresh }),
      h("div.row", null, h("button.primary", { type: "submit" }, t("balance.go"))),
    );
  }

  /** @param {{ done: number, total: number }} running */
  #progress({ done, total }) {
    const { t } = this.#context;
    return h(
      "div.row.balance-progress",
      { key: "progress" },
      h("progress", { max: total || 1, value: done, "aria-label": t("balance.progress") }),
      total > 0 && h("span.muted", null, `${done} / ${total}`),
      button(t("balance.cancel"), () => this.#cancel()),
    );
  }

  /** @param {{ label: string, balance: Balance, report: string }} result */
  #outcome({ label, balance, report }) {
    const { t } = this.#context;
    const save = () => download(`${t("balance.title")}.html`, report, "text/html;charset=utf-8");
    return h(
      "section.sheet.stack",
      { key: "result" },
      h(
        "div.spread-out",
        null,
        h("h2", null, label),
        button(t("balance.download"), save, { icon: "scroll" }),
      ),
      resultsView(balance, this.#context),
    );
  }

  /**
   * @param {Subject} subject
   * @param {Values} options
   */
  async #check({ label, body }, options) {
    const { connection, explain, refresh } = this.#context;
    const running = { id: newId(), done: 0, total: 0 };
    const onProgress = (/** @type {number} */ done, /** @type {number} */ total) => {
      Object.assign(running, { done, total });
      refresh();
    };
    this.#running = running;
    this.#result = null;
    this.#fault = "";
    refresh();
    try {
      const asked = connection.request("simulate", { ...body, ...options }, { id: running.id, onProgress });
      this.#result = { label, ...(await asked) };
    } catch (/** @type {any} */ refusal) {
      if (refusal?.code !== "cancelled") this.#fault = explain(refusal);
    }
    this.#running = null;
    refresh();
  }

  #cancel() {
    if (this.#running) void this.#context.attempt("simulate_cancel", { request: this.#running.id });
  }
}

/** @param {{ id: string, name?: string, hero?: boolean }[]} fighters */
function extrasAmong(fighters) {
  const extras = fighters.filter(({ hero }) => !hero);
  return new Map(extras.map(({ id, name }) => [(name ?? id).replace(/[ -]\d+$/, ""), id]));
}

/**
 * @param {string} value
 * @param {string} name
 */
function choice(value, name) {
  return { value, label: { key: "core.named", params: { fr: name, en: name } } };
}

/** @type {Tab} */
export default {
  id: "balance",
  label: "balance.tab",
  roles: ["gm"],
  create: (context) => new BalanceTab(context),
};
