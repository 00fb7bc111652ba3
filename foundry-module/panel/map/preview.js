/** @import { MovePreview, Values } from "../../client/types.js" */
/** @import { Chooser } from "../fight/chooser.js" */
/** @import { Fight } from "../fight/index.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Mark } from "./marks.js" */
import { painted, sameParts } from "../dom.js";
import { GM, takesCell } from "../fight/declaration.js";
import { same } from "./grid.js";

/** The protocol's name for the option that only moves. */
export const RUN = "courir";

/**
 * @typedef {MovePreview & { areas: Mark[], sealed: boolean }} Previewed
 * @typedef {{ action?: string, params?: Values, sealed?: boolean }} Considered
 * @typedef {{ basis: unknown[], about: string, fighter: string, at: Cell }} Asked What an answer rests on, what it
 *   was asked about, and who stood where.
 */

/** What the server says of the choice being made. One request is out at a time, so that none queue. */
export class Preview {
  #fight;
  #chooser;
  /** @type {Asked} */
  #asked = { basis: [], about: "", fighter: "", at: [0, 0] };
  /** @type {Previewed | null} */
  #known = null;
  #asking = false;

  /**
   * @param {Fight} fight
   * @param {Chooser} chooser
   */
  constructor(fight, chooser) {
    this.#fight = fight;
    this.#chooser = chooser;
  }

  /** @returns {Previewed | null} */
  current() {
    const { view } = this.#fight;
    const { fighter, menu } = this.#chooser;
    const at = fighter && fighter !== GM && view.fighters[fighter]?.at;
    if (!at || view.map_ignored || !menu?.options.some(({ id }) => id === RUN)) return null;
    const basis = [view.prompt?.id, fighter, menu, view.fighters, view.doors, view.map];
    const holds = sameParts(basis, this.#asked.basis);
    const considered = this.#considered(holds ? this.#known : null);
    const about = JSON.stringify(considered);
    if (holds && about === this.#asked.about) return this.#known;
    if (!this.#asking) void this.#ask({ basis, about, fighter, at }, considered);
    // Until the answer is in, the cells stay lit so that they do not flicker, but the path goes.
    return fighter === this.#asked.fighter && same(at, this.#asked.at) && this.#known
      ? { ...this.#known, move: null, refused: null }
      : null;
  }

  /**
   * The answer whose path is to show: the option at hand, else the likeliest for what was picked on the map,
   * else the sealed one.
   * @param {Previewed | null} known
   * @returns {Considered}
   */
  #considered(known) {
    const chooser = this.#chooser;
    const { menu, destination, target, fighter, draft } = chooser;
    if (!menu) return {};
    const open = menu.options.filter(({ barred }) => !barred);
    const movers = open.filter((option) => takesCell(menu, option));
    const isNear = !destination || known?.walk.some((cell) => same(cell, destination));
    const likeliest = movers.find(({ id }) => id === (isNear ? menu.default?.action : RUN)) ?? movers.at(0);
    const pointedAt = open.find(({ id }) => id === draft.pointedAt);
    const option = chooser.option ?? pointedAt ?? ((destination || target) && likeliest);
    if (option) return { action: option.id, params: chooser.likelyParameters(option) };
    const answer = this.#fight.view.answers[fighter ?? ""];
    return typeof answer === "object" ? { action: answer.action, params: answer.params, sealed: true } : {};
  }

  /**
   * @param {Asked} asked
   * @param {Considered} considered
   */
  async #ask(asked, { sealed = false, ...answer }) {
    const { view, context, requestOrThrow } = this.#fight;
    this.#asking = true;
    await painted();
    /** @type {MovePreview | null} */
    const found = await requestOrThrow("move_preview", {
      prompt: view.prompt?.id,
      fighter: asked.fighter,
      ...answer,
    }).catch(() => null); // The prompt has closed meanwhile.
    this.#asking = false;
    this.#asked = asked;
    this.#known = found && {
      ...found,
      sealed,
      areas: [
        { kind: "area", cells: found.run, tone: "run" },
        { kind: "area", cells: found.walk.length > 0 ? [asked.at, ...found.walk] : [], tone: "walk" },
      ],
    };
    context.refresh();
  }
}
