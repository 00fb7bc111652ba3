/** @import { Watch } from "../../client/watch.js" */
/** @import { OptionOdds } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { h, painted, sameParts } from "../dom.js";
import { GM } from "./declaration.js";

/** @type {{ options: Record<string, OptionOdds>, outdated: boolean }} */
const NONE = { options: {}, outdated: false };

/** The odds of the menu on show. They are asked for again when anything that they rest on changes. */
export class Odds {
  #context;
  #watch;
  /** @type {unknown[]} */
  #basis = [];
  /** @type {Record<string, OptionOdds>} */
  #options = {};
  #asking = false;

  /**
   * @param {Context} context
   * @param {Watch} watch
   */
  constructor(context, watch) {
    this.#context = context;
    this.#watch = watch;
  }

  /**
   * The last that came, by option, and whether they are outdated. One request is out at a time, so that a fast fight
   * queues none.
   * @param {string} fighter
   * @param {string | null} target
   * @param {Record<string, unknown>} params For the options that take them.
   */
  of(fighter, target, params) {
    const { encounter, view } = this.#watch;
    if (fighter === GM || !(this.#context.isGm || view.settings?.players_see_odds)) return NONE;
    const asked = { prompt: view.prompt?.id, fighter, params, ...(target && { target }) };
    const basis = [
      JSON.stringify(asked),
      view.menus[fighter],
      view.fighters,
      view.options,
      view.map,
      view.doors,
    ];
    const outdated = !sameParts(basis, this.#basis);
    if (outdated && !this.#asking) void this.#ask(basis, { encounter, ...asked });
    return { options: this.#options, outdated };
  }

  /**
   * @param {unknown[]} basis
   * @param {Record<string, unknown>} question
   */
  async #ask(basis, question) {
    this.#asking = true;
    // The server often runs on the GM's own computer, where working them out would hold up the page.
    await painted();
    const { options } = await this.#context.connection
      .request("odds", question)
      .catch(() => ({ options: {} }));
    this.#asking = false;
    this.#basis = basis;
    this.#options = options;
    this.#context.refresh();
  }
}

/**
 * @param {OptionOdds} chance
 * @param {Context} context
 */
export function oddsLine(chance, { t }) {
  const percent = (/** @type {number} */ share) => Math.round(share * 100);
  const rounded = {
    win: percent(chance.win),
    tie: percent(chance.tie),
    loss: percent(chance.loss),
    dealt: Number(chance.damage_dealt.toFixed(1)),
    taken: Number(chance.damage_taken.toFixed(1)),
    error: percent(chance.error ?? 0),
  };
  const error = rounded.error ? ` ${t("panel.odds.error", rounded)}` : "";
  return h(
    "span.odds",
    { title: t("panel.odds.long", rounded) + error },
    h(
      "span.odds-bar",
      null,
      h("span", { style: { width: `${rounded.win}%` } }),
      h("span", { style: { width: `${rounded.tie}%` } }),
    ),
    h("b", null, t("panel.odds.win", rounded), error),
    h("span", null, t("panel.odds.damage", rounded)),
  );
}
