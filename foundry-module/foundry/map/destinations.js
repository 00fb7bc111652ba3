/**
 * The cell to which a user means to send a fighter. It waits here until he picks an action, and is then sealed
 * with it. Meanwhile it is drawn for him, and sent to the GMs alone.
 */
/** @import { MovePreview } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { UserMessage } from "../adapter/users.js" */
/** @import { Fights, Found } from "../fights.js" */
/** @import { Arrow, Marks } from "./marks.js" */
/** @import { Cell } from "./scene-map.js" */
import { takesCell } from "../../panel/fight/declaration.js";
import { notify, word } from "../adapter/interface.js";
import { gmsOnline, onUserMessage, ownedBy, sendToUsers } from "../adapter/users.js";
import { pickCell } from "./marks.js";
import { SceneMap, sameCell } from "./scene-map.js";

/** The option that takes a fighter furthest. */
const RUN = "courir";
const LONGEST_PATH = 500;

/** @typedef {{ prompt: string, path: Cell[], mine: boolean }} Proposal The path ends at the destination. */

export class Destinations {
  #fights;
  /** By token. @type {Map<string, Proposal>} */
  #proposals = new Map();

  /**
   * @param {Fights} fights
   * @param {Marks} marks
   */
  constructor(fights, marks) {
    this.#fights = fights;
    marks.add((watch) => this.#arrows(watch));
    onUserMessage((message, sender) => this.#hear(message, sender.id));
    fights.on("change", ({ watch, before }) => {
      for (const [id, answer] of Object.entries(watch.view.answers)) {
        const isNew = JSON.stringify(answer) !== JSON.stringify(before.answers[id]);
        if (isNew && typeof answer === "object")
          this.#sealed(watch.view.fighters[id]?.token, answer.params.to);
      }
    });
  }

  /**
   * The destination that this user's next answer for a token is to carry: the one proposed, or else sealed.
   * @param {string | null | undefined} token
   * @returns {Cell | undefined}
   */
  of(token) {
    const found = this.#fights.find(token ?? null);
    const proposal = this.#open(token);
    const answer = found?.watch.view.answers[found.id];
    if (proposal?.mine) return proposal.path.at(-1);
    return typeof answer === "object" ? answer.params.to : undefined;
  }

  /**
   * Ask the server whether he can get there, and tell the user at once.
   * @param {Found} found
   * @param {Cell} to
   */
  async propose(found, to) {
    const { watch, id, fighter } = found;
    const prompt = watch.view.prompt?.id;
    if (!prompt || !canMove(found)) return notify(whyNot(found, this.#fights));
    const question = { encounter: watch.encounter, prompt, fighter: id, action: RUN, params: { to } };
    /** @type {MovePreview | undefined} */
    const preview = await this.#fights.attempt("move_preview", question);
    const { render } = this.#fights.texts;
    if (!preview) return;
    if (preview.refused) return notify(render(preview.refused));
    const way = preview.move?.path ?? [];
    this.#set(found, { prompt, path: sameCell(way.at(-1), to) ? way : [...way, to], mine: true });
    const walks = preview.walk.some((cell) => sameCell(cell, to));
    const runs = preview.run.some((cell) => sameCell(cell, to));
    if (await this.#answerAgain(found, to, runs)) return;
    const next = word(runs && !walks ? "scene.runs" : "scene.walks", { name: fighter.name });
    notify([next, ...(preview.move?.notes.slice(1) ?? []).map(render)].join(" "), "info");
  }

  /** @param {Found} found */
  async withdraw(found) {
    this.#set(found, null);
    if (this.of(found.fighter.token)) await this.#answerAgain(found, undefined, false);
  }

  /**
   * One who has answered already keeps his action, if it can take him there.
   * @param {Found} found
   * @param {Cell | undefined} to
   * @param {boolean} runs
   */
  async #answerAgain({ watch: { encounter, view }, id }, to, runs) {
    const answer = view.answers[id];
    if (typeof answer !== "object" || (runs && answer.action !== RUN)) return false;
    const option = view.menus[id]?.options.find((each) => each.id === answer.action);
    if (!option || !takesCell(view.menus[id], option)) return false;
    const again = { encounter, prompt: view.prompt?.id, fighter: id, action: answer.action };
    return Boolean(await this.#fights.attempt("answer", { ...again, params: { ...answer.params, to } }));
  }

  /**
   * @param {string | null | undefined} token
   * @param {Cell | undefined} to
   */
  #sealed(token, to) {
    if (this.#open(token)?.mine && !to) notify(word("scene.onTheSpot"), "info");
    this.#proposals.delete(token ?? "");
  }

  /**
   * @param {Found} found
   * @param {Proposal | null} proposal
   */
  #set({ fighter: { token } }, proposal) {
    if (!token) return;
    this.#keep(token, proposal);
    // A GM's own may be a hidden fighter's, and he needs to tell nobody.
    if (this.#fights.connection.welcome?.seat.role === "gm") return;
    sendToUsers(gmsOnline(), { kind: "destination", token, prompt: proposal?.prompt, path: proposal?.path });
  }

  /**
   * @param {UserMessage} message
   * @param {string} sender
   */
  #hear({ kind, token, prompt, path }, sender) {
    if (kind !== "destination" || !ownedBy(sender).includes(token)) return;
    /** @type {(cell: any) => boolean} */
    const isCell = (cell) => Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
    const isPath =
      Array.isArray(path) && path.length > 0 && path.length <= LONGEST_PATH && path.every(isCell);
    this.#keep(token, isPath ? { prompt, path, mine: false } : null);
  }

  /**
   * @param {string} token
   * @param {Proposal | null} proposal
   */
  #keep(token, proposal) {
    if (proposal) this.#proposals.set(token, proposal);
    else this.#proposals.delete(token);
    this.#fights.emit("redraw", null);
  }

  /**
   * A proposal lasts as long as its prompt.
   * @param {string | null | undefined} token
   */
  #open(token) {
    const proposal = this.#proposals.get(token ?? "");
    return proposal?.prompt === this.#fights.find(token ?? null)?.watch.view.prompt?.id
      ? proposal
      : undefined;
  }

  /**
   * @param {Watch} watch
   * @returns {Arrow[]}
   */
  #arrows({ view }) {
    return Object.entries(view.fighters).flatMap(([id, { token, at }]) => {
      const [proposal, answer] = [this.#open(token), view.answers[id]];
      const sealed = typeof answer === "object" && answer.params.to;
      /** @type {Arrow[]} */
      const arrows = sealed && at ? [{ path: [at, sealed], tone: "sealed" }] : [];
      return proposal ? [...arrows, { path: proposal.path, tone: "proposed" }] : arrows;
    });
  }

  /** @param {Found} found */
  async pick(found) {
    const cell = await pickCell(SceneMap.playedOn(found.watch.view));
    if (cell) await (sameCell(cell, found.fighter.at) ? this.withdraw(found) : this.propose(found, cell));
  }
}

/** @param {Found} found */
export function canMove({ watch, id }) {
  return watch.view.menus[id]?.options.some((option) => option.id === RUN && !option.barred) ?? false;
}

/**
 * @param {Found} found
 * @param {Fights} fights
 */
function whyNot({ watch, id, fighter }, { texts }) {
  const barred = watch.view.menus[id]?.options.find((option) => option.id === RUN)?.barred;
  return barred ? texts.render(barred) : word("scene.notNow", { name: fighter.name });
}
