/** The tab in which the GM has a fight played many times, before it starts or while it goes on. */

/** @import { Balance, Values } from "../../client/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Context, Tab } from "../host.js" */
/** @import { Subject } from "./subjects.js" */
import { newId } from "../../client/connection.js";
import { download, h } from "../dom.js";
import { field, filled, form } from "../form.js";
import { button } from "../icons.js";
import { Comparison } from "./comparison.js";
import { fallsViews } from "./falls-view.js";
import { resultsView } from "./results-view.js";
import { subjectsOf } from "./subjects.js";

const USUAL_RUNS = 1100;
const MOST_RUNS = 100_000;

/**
 * @typedef {object} Result
 * @property {string} label
 * @property {string} report
 * @property {{ title?: string, balance: Balance, falls: (() => Child) | null }[]} checks Two, for a comparison.
 */

class BalanceTab {
  #context;
  #comparison;
  /** @type {Values} */
  #values = {};
  /** @type {{ id: string, done: number, total: number } | null} */
  #running = null;
  /** @type {Result | null} */
  #result = null;
  #fault = "";

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#comparison = new Comparison(context);
  }

  destroy() {
    this.#cancel();
  }

  render() {
    const { t } = this.#context;
    const subjects = subjectsOf(this.#context);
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

  /** @param {Subject[]} subjects */
  #form(subjects) {
    const { t, texts, refresh } = this.#context;
    const values = this.#values;
    const subject = subjects.find(({ id }) => id === values.subject) ?? subjects[0];
    values.subject = subject.id;
    const extras = subject.troops
      .filter(({ hero }) => !hero)
      .map(({ name, members }) => choice(members[0].id, name));
    if (!extras.some(({ value }) => value === values.even)) delete values.even;
    const which = field("subject", "choice", "balance.subject", {
      default: subject.id,
      choices: subjects.map(({ id, label }) => choice(id, label)),
    });
    const options = [
      field("runs", "number", "balance.runs", { default: USUAL_RUNS, minimum: 1, maximum: MOST_RUNS }),
      ...(extras.length > 0 ? [field("even", "choice", "balance.how_many", { choices: extras })] : []),
      field("search", "flag", "balance.search"),
    ];
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void this.#check(subject, filled(options, values));
    };
    const go = this.#comparison.of(subject) ? "panel.versus.go" : "balance.go";
    return h(
      "form.stack",
      { key: "form", onsubmit },
      form([which, ...options], values, { texts, onChange: refresh }),
      this.#comparison.render(subject),
      h("div.row", null, h("button.primary", { type: "submit" }, t(go))),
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

  /** @param {Result} result */
  #outcome({ label, checks, report }) {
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
      h(
        "div.balance-checks",
        null,
        checks.map(({ title, balance, falls }) =>
          h(
            "section.stack",
            { "aria-label": title },
            title && h("h3.balance-title", null, title),
            resultsView(balance, this.#context, falls?.()),
          ),
        ),
      ),
    );
  }

  /**
   * @param {Subject} subject
   * @param {Values} options
   */
  async #check(subject, options) {
    const { versus, titles } = this.#comparison.of(subject) ?? {};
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
      const body = { ...subject.body, ...options, versus };
      const result = await connection.request("simulate", body, { id: running.id, onProgress });
      const balances = result.versus ? [result.balance, result.versus] : [result.balance];
      const falls = fallsViews(balances, this.#context);
      const checks = balances.map((balance, index) => ({
        title: titles?.[index],
        balance,
        falls: falls[index],
      }));
      this.#result = { label: subject.label, report: result.report, checks };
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
