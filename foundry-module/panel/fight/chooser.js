/** @import { Field, Menu, Option, Values } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Context } from "../host.js" */
import { filled } from "../form.js";
import { Memo } from "../dom.js";
import {
  GM,
  cardFields,
  fieldsOf,
  firstGuess,
  isFinal,
  setsWith,
  settle,
  toggleCard,
} from "./declaration.js";

/**
 * One fighter's answer in the making.
 * @typedef {object} Draft
 * @property {string | null} action The option whose parameters are being asked for.
 * @property {string[]} cards Those raised from the hand.
 * @property {Values} values
 * @property {Values} circumstances The GM's parameters, as he has typed them.
 * @property {boolean} [unfolded] He has opened their form, which is not drawn until then.
 * @property {string} [words] His own, as typed.
 * @property {[number, number] | null} [destination] Picked on the map.
 * @property {string | null} [target] Picked on the map.
 * @property {string | null} [pointedAt] The option under the pointer or the focus.
 */

/** For whom the user is choosing at the open prompt, and how far he has got. */
export class Chooser {
  #context;
  #watch;
  /** @type {string | undefined} */
  #prompt;
  /** @type {string | null} */
  #wanted = null;
  /** @type {Map<string, Draft>} */
  #drafts = new Map();
  /** The last answer sent, until the server has taken or refused it. @type {Values | null} */
  #sent = null;
  /** @type {Memo<string | null>} */
  #fighter = new Memo();

  /**
   * @param {Context} context
   * @param {Watch} watch
   */
  constructor(context, watch) {
    this.#context = context;
    this.#watch = watch;
  }

  get sending() {
    return this.#sent !== null;
  }

  /** The option that the fighter has chosen, even if it is still on its way. */
  get chosen() {
    const { fighter } = this;
    const { prompt, answers } = this.#watch.view;
    const onItsWay = this.#sent?.fighter === fighter && this.#sent?.prompt === prompt?.id;
    const answer = onItsWay ? this.#sent : answers[fighter ?? ""];
    return typeof answer === "object" ? answer?.action : undefined;
  }

  /** Those for whom this seat may answer now. */
  get answerable() {
    const { prompt, menus } = this.#watch.view;
    return prompt?.fighters.filter((id) => id in menus) ?? [];
  }

  /**
   * The one that the user asked for; else the first who waits on him, the GM's own before the heroes.
   * @returns {string | null}
   */
  get fighter() {
    this.#followPrompt();
    return this.#fighter.of(null, [this.#watch.view, this.#wanted], () => this.#findFighter());
  }

  #findFighter() {
    const { answers, fighters } = this.#watch.view;
    const { answerable } = this;
    if (this.#wanted && answerable.includes(this.#wanted)) return this.#wanted;
    const manual = answerable.filter((id) => (fighters[id]?.gm?.control ?? "manual") === "manual");
    const waiting = manual.filter((id) => !answers[id]);
    return waiting.find((id) => !fighters[id]?.hero) ?? waiting[0] ?? manual.at(-1) ?? null;
  }

  /** @returns {Menu | undefined} */
  get menu() {
    return this.#watch.view.menus[this.fighter ?? ""];
  }

  get draft() {
    const fighter = this.fighter ?? "";
    const draft = this.#drafts.get(fighter) ?? { action: null, cards: [], values: {}, circumstances: {} };
    this.#drafts.set(fighter, draft);
    return draft;
  }

  /** The option whose parameters are being asked for, unless a ruling has barred it since. */
  get option() {
    return this.menu?.options.find(({ id, barred }) => id === this.draft.action && !barred);
  }

  /** The user's own words for this answer: those that he is typing, or has sealed. */
  get words() {
    const sealed = this.#watch.view.answers[this.fighter ?? ""];
    return this.draft.words ?? ((typeof sealed === "object" && sealed?.words) || "");
  }

  /** The cell to which the user would send the fighter. */
  get destination() {
    const token = this.#watch.view.fighters[this.fighter ?? ""]?.token;
    return this.draft.destination ?? ((token && this.#context.host.destination?.(token)) || null);
  }

  /** The fighter whom the user has picked on the map, or whose token he has targeted. */
  get target() {
    const picked = this.draft.target;
    if (picked && picked in this.#watch.view.fighters) return picked;
    const token = this.#context.host.target?.();
    const { order, fighters } = this.#watch.view;
    return (token && order.find((id) => fighters[id].token === token)) || null;
  }

  /** The destination as a parameter, for the odds of the options that take it. */
  get givenSoFar() {
    const fields = this.menu?.fields ?? [];
    const cells = fields.filter(({ kind }) => kind === "cell").map(({ id }) => [id, this.destination]);
    return filled(fields, Object.fromEntries(cells));
  }

  /** The fields that the hand can fill just now. */
  get cardFields() {
    const { menu, option } = this;
    return menu ? cardFields(menu, option ? [option] : menu.options) : [];
  }

  /** @param {string} fighter */
  choose(fighter) {
    this.#followPrompt();
    this.#wanted = fighter;
    this.#context.refresh();
  }

  /**
   * Take what was picked on the map. A target that completes the chosen option plays it.
   * @param {Pick<Draft, "destination" | "target">} picked
   */
  aim(picked) {
    Object.assign(this.draft, picked);
    const { option } = this;
    this.choose(/** @type {string} */ (this.fighter));
    if (option && picked.target && this.parameters(option).open.length === 0) void this.send(option);
  }

  /**
   * An option's parameters: those that are settled, and those still to ask for.
   * @param {Option} option
   */
  parameters(option) {
    const fields = this.#fields(option).filter((field) => !this.isCircumstance(field));
    return settle(fields, { cards: this.draft.cards, target: this.target, destination: this.destination });
  }

  /**
   * What an option would be sent with, if the user changed nothing more.
   * @param {Option} option
   */
  likelyParameters(option) {
    const { open, params } = this.parameters(option);
    const guess =
      option === this.option ? this.draft.values : firstGuess(open, this.menu?.default?.params ?? {});
    return filled(this.#fields(option), { ...guess, ...params });
  }

  /**
   * Whether a field is one of those that the GM sets apart from the choice of an action.
   * @param {Field} field
   */
  isCircumstance(field) {
    return Boolean(field.gm_only) && this.fighter !== GM;
  }

  /**
   * Whether an option can be played with the cards that are raised.
   * @param {Option} option
   */
  suitsCards(option) {
    const { cards } = this.draft;
    const takes = cardFields(/** @type {Menu} */ (this.menu), [option]);
    return cards.length === 0 || takes.some((field) => setsWith(field, cards).length > 0);
  }

  /**
   * Answer at once if nothing is left to ask.
   * @param {Option} option
   */
  pick(option) {
    if (option.barred) return;
    const { draft, menu } = this;
    if (!this.suitsCards(option)) return this.#context.notify(this.#context.t("panel.hand.unsuited"));
    const { open } = this.parameters(option);
    draft.values = firstGuess(open, menu?.default?.params ?? {});
    if (open.length === 0) return void this.send(option);
    draft.action = option.id;
    this.choose(/** @type {string} */ (this.fighter));
  }

  /**
   * Raise or lower a card. One that completes the chosen option, with no longer set to be had, plays it.
   * @param {string} card
   */
  pickCard(card) {
    const { draft, option, cardFields: fields } = this;
    draft.cards = toggleCard(fields, draft.cards, card);
    const final =
      draft.cards.length > 0 && fields.every((field) => setsWith(field, draft.cards).length === 1);
    if (option && final && this.parameters(option).open.length === 0) void this.send(option);
    this.choose(/** @type {string} */ (this.fighter));
  }

  back() {
    this.draft.action = null;
    this.#context.refresh();
  }

  /** @param {Option} option */
  async send(option) {
    const { draft, fighter } = this;
    const { encounter, view } = this.#watch;
    const given = { ...draft.circumstances, ...draft.values, ...this.parameters(option).params };
    const params = filled(this.#fields(option), given);
    const answer = {
      encounter,
      prompt: view.prompt?.id,
      fighter,
      action: option.id,
      params,
      words: this.words,
    };
    if (JSON.stringify(answer) === JSON.stringify(this.#sent)) return;
    if (isFinal(view, /** @type {Menu} */ (this.menu), option) && !(await this.#confirm(option))) return;
    this.#sent = answer;
    this.#context.refresh();
    const done = await this.#context.attempt("answer", answer);
    if (this.#sent !== answer) return;
    this.#sent = null;
    if (done)
      Object.assign(draft, { pointedAt: null, action: null, cards: [], destination: null, target: null });
    if (done && this.#wanted === fighter) this.#wanted = null;
    this.#context.refresh();
  }

  /** @param {Option} option */
  #confirm(option) {
    const { dialog, say, t } = this.#context;
    const { actions, fighters } = this.#watch.view;
    const label = say(actions[option.id]?.label);
    const warning = t("panel.prompt.final", { name: fighters[this.fighter ?? ""]?.name });
    return dialog({ title: label, body: () => warning, actions: [{ label, kind: "danger" }] });
  }

  /** @param {Option} option */
  #fields(option) {
    return fieldsOf(/** @type {Menu} */ (this.menu), option);
  }

  #followPrompt() {
    const prompt = this.#watch.view.prompt?.id;
    if (prompt === this.#prompt) return;
    this.#prompt = prompt;
    this.#wanted = null;
    this.#drafts.clear();
  }
}
