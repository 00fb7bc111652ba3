/** The results of a balance check, as numbers and bars. */

/** @import { Balance, EvenFight, Risk } from "../../client/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Context } from "../host.js" */
import { h } from "../dom.js";

/** @typedef {{ label: string, share: number, interval: [number, number] }} Bar */

const FATES = /** @type {const} */ (["down", "maimed", "fled", "surrendered"]);

/**
 * @param {Balance} balance
 * @param {Context} context
 * @param {Child} [falls] The drawing of where fighters fell.
 */
export function resultsView(balance, { t }, falls) {
  const { rounds, even, runs, seed } = balance;
  const sides = Object.entries(balance.wins).map(([label, share]) => ({
    label,
    share,
    interval: balance.intervals[label],
  }));
  const draws = { label: t("balance.draw"), share: balance.draws, interval: balance.draws_interval };
  const length = { mean: Number(rounds.mean.toFixed(1)), median: rounds.median, most: rounds.p90 };
  const notes = [
    t("balance.method", { runs, seed: String(seed) }),
    ...(balance.held_back.length > 0 ? [t("balance.held_back")] : []),
    t("balance.intervals"),
  ];
  const absent = Object.values(balance.absent ?? {}).map(({ name }) => name);
  return [
    absent.length > 0 && h("p.notice", null, t("balance.absent", { names: absent })),
    h("h3", null, t("balance.who_wins")),
    chart([...sides, draws], t),
    falls && [h("h3", null, t("balance.falls")), falls],
    even && evenFight(even, t),
    h("h3", null, t("balance.how_long")),
    h("p", null, t("balance.length", length)),
    h("h3", null, t("balance.risks")),
    risks(Object.values(balance.fighters), t),
    h("p.muted", null, notes.join(" ")),
  ];
}

/**
 * @param {EvenFight} even
 * @param {Context["t"]} t
 */
function evenFight({ name, count, within_reach, trials }, t) {
  const { wins, losses } = trials.find((trial) => trial.count === count) ?? trials[0];
  const key = within_reach ? "even" : wins < losses ? "even.too_few" : "even.too_many";
  const bars = trials.map((each) => ({ ...each, label: `${each.count} × ${name}`, share: each.wins }));
  return [
    h("h3", null, t("balance.even.title")),
    h("p", null, t(`balance.${key}`, { count, name, chance: percent(wins, t) })),
    chart(bars, t),
  ];
}

/**
 * @param {Bar[]} bars
 * @param {Context["t"]} t
 */
function chart(bars, t) {
  const row = (/** @type {Bar} */ { label, share, interval: [low, high] }) =>
    h(
      "li",
      null,
      h("span", null, label),
      h(
        "span.balance-bar",
        { "aria-hidden": "true" },
        h("span.balance-fill", { style: { width: `${share * 100}%` } }),
        h("span.balance-whisker", { style: { left: `${low * 100}%`, width: `${(high - low) * 100}%` } }),
      ),
      h(
        "span.balance-figure",
        null,
        h("b", null, percent(share, t)),
        h("small.muted", null, t("balance.span", { low: points(low), high: points(high) })),
      ),
    );
  return h("ul.balance-chart", null, bars.map(row));
}

/**
 * The heroes; everybody, if there is none.
 * @param {Risk[]} fighters
 * @param {Context["t"]} t
 */
function risks(fighters, t) {
  const heroes = fighters.filter(({ hero }) => hero);
  const headings = FATES.map((fate) => h("th", { scope: "col" }, t(`balance.${fate}`)));
  const row = (/** @type {Risk} */ risk) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, risk.name),
      FATES.map((fate) => h("td", null, percent(risk[fate], t))),
    );
  return h(
    "div.balance-risks",
    null,
    h(
      "table.list",
      null,
      h("thead", null, h("tr", null, h("td", null), headings)),
      h("tbody", null, (heroes.length > 0 ? heroes : fighters).map(row)),
    ),
  );
}

/** @param {number} share */
function points(share) {
  return Math.round(share * 1000) / 10;
}

/**
 * @param {number} share
 * @param {Context["t"]} t
 */
function percent(share, t) {
  return t("balance.percent", { value: points(share) });
}
