/** A fighter's options beside his token's HUD: a right click, the option, and whom it is aimed at if need be. */
/** @import { Field, Option, Values } from "../../client/types.js" */
/** @import { Fights, Found } from "../fights.js" */
/** @import { Destinations } from "../map/destinations.js" */
/** @import { PanelWindow } from "./window.js" */
import { h, render, toElement } from "../../panel/dom.js";
import { prepare } from "../acting.js";
import { onPan } from "../adapter/canvas.js";
import { closeHud, notify, onHud, word } from "../adapter/interface.js";
import { onPointing, target } from "../adapter/tokens.js";
import { canMove } from "../map/destinations.js";
import { SceneMap } from "../map/scene-map.js";
import { hudButton } from "./hud-button.js";
import { OrdersHud } from "./orders-hud.js";

export class Hud {
  #fights;
  #panel;
  #destinations;
  #orders;
  #holder = toElement(h("div.estoc-hud"));
  #ordersHolder = toElement(h("div.estoc-hud.estoc-hud-right"));
  #token = "";
  /** The option that waits for a target, in which prompt. @type {{ option: string, prompt?: string } | null} */
  #aiming = null;

  /**
   * @param {Fights} fights
   * @param {PanelWindow} panel
   * @param {Destinations} destinations
   */
  constructor(fights, panel, destinations) {
    this.#fights = fights;
    this.#panel = panel;
    this.#destinations = destinations;
    this.#orders = new OrdersHud(fights, () => this.#draw());
    onHud((token, html) => {
      if (token !== this.#token) {
        this.#aiming = null;
        this.#orders.forget();
      }
      this.#token = token;
      html.append(this.#holder);
      // First, so that Foundry's own trays, which open on that side, come over it.
      html.prepend(this.#ordersHolder);
      this.#draw();
    });
    fights.on("redraw", () => this.#draw());
    onPointing(() => this.#draw());
    onPan(() => this.#holder.isConnected && this.#fitSoon());
  }

  #draw() {
    const found = this.#holder.isConnected && this.#fights.find(this.#token);
    render(this.#holder, found && found.id in found.watch.view.menus && this.#palette(found));
    render(this.#ordersHolder, found && this.#orders.render(found));
    // Foundry places the HUD after it has drawn it.
    if (found) this.#fitSoon();
  }

  #fitSoon() {
    requestAnimationFrame(() => [this.#holder, this.#ordersHolder].forEach(fit));
  }

  /** @param {Found} found */
  #palette(found) {
    const { view } = found.watch;
    const { texts } = this.#fights;
    const options = view.menus[found.id].options;
    const aiming =
      this.#aiming?.prompt === view.prompt?.id && options.find(({ id }) => id === this.#aiming?.option);
    const field = aiming && this.#prepare(found, aiming).unaimed;
    const targeted = this.#fights.texts.render(this.#fights.find(target())?.fighter);
    const heading =
      aiming && field ? texts.render(view.actions[aiming.id].label) : texts.render(view.prompt?.text);
    return h(
      "section",
      { "aria-label": word("title") },
      h("p.estoc-hud-heading", null, found.fighter.name),
      h("p", null, heading),
      !field && targeted && h("p", null, word("hud.target", { name: targeted })),
      field && h("p", null, word("hud.whom")),
      h(
        "div.estoc-hud-options",
        null,
        aiming && field
          ? this.#targets(found, aiming, field)
          : options.map((each) => this.#option(found, each)),
      ),
      !field && this.#destination(found),
      field
        ? hudButton(word("hud.back"), () => this.#aim(null), { class: "estoc-hud-more" })
        : hudButton(word("hud.panel"), () => this.#toPanel(), { class: "estoc-hud-more" }),
    );
  }

  /**
   * A drag does the same, but Foundry stops it at the first wall, and a GM's is a ruling.
   * @param {Found} found
   */
  #destination(found) {
    if (!canMove(found) || !SceneMap.playedOn(found.watch.view)) return null;
    if (this.#destinations.of(this.#token))
      return hudButton(word("hud.stay"), () => this.#destinations.withdraw(found), {});
    const pick = () => {
      closeHud();
      void this.#destinations.pick(found);
    };
    return hudButton(word("hud.goTo"), pick, {});
  }

  /**
   * @param {Found} found
   * @param {Option} option
   */
  #prepare(found, option) {
    return prepare(found, option, this.#destinations.of(this.#token));
  }

  /**
   * @param {Found} found
   * @param {Option} option
   */
  #option(found, option) {
    const { view } = found.watch;
    const { render } = this.#fights.texts;
    const { label, hint } = view.actions[option.id];
    const answer = view.answers[found.id];
    const choose = () => {
      if (option.barred) return notify(render(option.barred));
      const { params, unaimed, needsPanel } = this.#prepare(found, option);
      if (needsPanel) this.#toPanel(option.id);
      else if (unaimed) this.#aim({ option: option.id, prompt: view.prompt?.id });
      else void this.#answer(found, option, params);
    };
    return hudButton(render(label), choose, {
      title: render(option.barred ?? option.note ?? hint),
      "aria-disabled": Boolean(option.barred),
      "aria-pressed": typeof answer === "object" && answer.action === option.id,
    });
  }

  /**
   * @param {Found} found
   * @param {Option} option
   * @param {Field} field
   */
  #targets(found, option, field) {
    const { render } = this.#fights.texts;
    return field.choices?.map(({ value, barred }) => {
      const choose = () =>
        barred
          ? notify(render(barred))
          : this.#answer(found, option, { ...this.#prepare(found, option).params, [field.id]: value });
      const name = this.#fights.texts.render(found.watch.view.fighters[value] ?? value);
      return hudButton(name, choose, {
        key: value,
        title: render(barred),
        "aria-disabled": Boolean(barred),
      });
    });
  }

  /** @param {{ option: string, prompt?: string } | null} aiming */
  #aim(aiming) {
    this.#aiming = aiming;
    this.#draw();
  }

  /** @param {string} [action] */
  #toPanel(action) {
    closeHud();
    void this.#panel.focusToken(this.#token, action);
  }

  /**
   * @param {Found} found
   * @param {Option} option
   * @param {Values} params
   */
  async #answer({ watch, id }, option, params) {
    const { connection } = this.#fights;
    const answer = { encounter: watch.encounter, prompt: watch.view.prompt?.id, fighter: id };
    this.#aiming = null;
    closeHud();
    if (!connection.online) notify(word("hud.held"), "info");
    await this.#fights.attempt("answer", { ...answer, action: option.id, params });
  }
}

/**
 * Foundry scales the HUD with the zoom and the grid. Undo that, and keep the holder on the screen.
 * @param {HTMLElement} holder
 */
function fit(holder) {
  const { style, offsetWidth } = holder;
  for (const name of ["scale", "--nudge-x", "--nudge-y"]) style.removeProperty(name);
  const zoom = holder.getBoundingClientRect().width / offsetWidth || 1;
  style.setProperty("scale", String(1 / zoom));
  const { left, right, top, bottom } = holder.getBoundingClientRect();
  style.setProperty("--nudge-x", `${Math.max(-left, Math.min(0, innerWidth - right)) / zoom}px`);
  style.setProperty("--nudge-y", `${Math.max(-top, Math.min(0, innerHeight - bottom)) / zoom}px`);
}
