/**
 * Writes one fight into Foundry, from its public stream alone: every player can read what a world stores.
 *
 * Each pass compares the world with the view and writes absolute values under derived ids, so it may be cut short
 * anywhere and taken up by another tab. The cursor keeps cards that the GM has cleared from coming back.
 */
/** @import { View } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Message } from "../adapter/chat.js" */
/** @import { Cursor } from "../adapter/settings.js" */
/** @import { Fights } from "../fights.js" */
import { byRound } from "../../panel/round/card.js";
import { cardInChat, postMessages, rewriteMessages } from "../adapter/chat.js";
import { deleteCombat, setCombat, tokensInCombat } from "../adapter/combat.js";
import { setting, store } from "../adapter/settings.js";
import { changeToken, tokenInfo, setIcons, writeActorData } from "../adapter/tokens.js";
import { fightersWithTokens } from "../fights.js";
import { derivedId } from "../util.js";
import { barsOf } from "./bars.js";
import { messageFor, messageId, undoneIn } from "./cards.js";
import { iconsOf } from "./icons.js";
import { walkTokens } from "./walks.js";

export class FightWriter {
  /** The fight is gone from the server. */
  lost = false;
  /** The view at the last pass. @type {View | null} */
  #written = null;
  #fights;
  #combat;

  /**
   * @param {Watch} watch
   * @param {Fights} fights
   */
  constructor(watch, fights) {
    this.watch = watch;
    this.#fights = fights;
    this.#combat = derivedId("combat", watch.encounter);
  }

  get ready() {
    return this.lost || this.watch.ruleset !== null;
  }

  /** The fighters whose tokens still exist. */
  get fighters() {
    return fightersWithTokens(this.watch).flatMap((found) => {
      const token = tokenInfo(found.token);
      return token ? [{ ...found, actor: token.actor, hidden: token.hidden, label: token.name }] : [];
    });
  }

  /**
   * The steps of one pass, in order. The last gives true once the fight is closed and fully written.
   * @param {(actor: string) => boolean} isOurs Whether this is an actor's newest fight, which alone writes to him.
   * @param {Set<string>} taken The tokens that are in a newer fight.
   * @returns {(() => Promise<unknown>)[]}
   */
  steps(isOurs, taken) {
    const { view, seq } = this.watch;
    const cursor = setting("cursors")[this.watch.encounter] ?? { seq: 0 };
    const ends = this.lost || view.closed;
    const fighters = this.fighters;
    const owned = fighters.filter(({ actor }) => actor && isOurs(actor.uuid));
    // Once a fight's end is written, its tokens are free.
    const free = this.lost || (view.outcome ? cursor.over || cursor.seq === null : view.closed);
    const walking = free ? [] : fighters.filter(({ token }) => !taken.has(token));
    const news = this.watch.events.filter(
      (event) => event.seq > (cursor.seq ?? seq) && !this.watch.undone.has(event.seq),
    );
    return [
      () => walkTokens(walking, view, news),
      () => this.#writeChat(cursor.seq ?? seq, seq),
      () => this.#writeBars(owned, view, cursor),
      () => this.#writeIcons(ends ? [] : owned, fighters, isOurs),
      () => (ends ? deleteCombat(this.#combat) : this.#writeCombat(fighters, view)),
      () => this.#moveCursor(ends ? null : { seq, over: view.outcome !== null }),
    ];
  }

  /**
   * @param {number} after
   * @param {number} upTo
   */
  async #writeChat(after, upTo) {
    const { watch } = this;
    const { texts } = this.#fights;
    const [stale, fresh] = /** @type {Message[][]} */ ([[], []]);
    for (const round of byRound(watch.events.filter(({ seq }) => seq <= upTo))) {
      const [isNew, struck] = [round.events.some(({ seq }) => seq > after), undoneIn(watch, round)];
      if (!isNew && struck.length === 0) continue;
      const card = cardInChat(messageId(watch, round));
      const differs =
        card?.round?.events.length !== round.events.length || card.struck?.length !== struck.length;
      if (card ? differs : isNew) (card ? stale : fresh).push(messageFor(watch, round, texts));
    }
    await rewriteMessages(stale);
    await postMessages(fresh);
  }

  /**
   * After a fight's end is written, leave its bars for the GM to edit, unless a later ruling changes a gauge.
   * @param {FightWriter["fighters"]} fighters
   * @param {View} view
   * @param {Cursor} cursor
   */
  async #writeBars(fighters, view, cursor) {
    const settled = view.outcome && (cursor.over || cursor.seq === null);
    const before = this.#written ?? view;
    this.#written = view;
    for (const { id, token, fighter, actor } of fighters) {
      const bars = actor ? barsOf(fighter, this.watch.ruleset?.id ?? "", actor) : [];
      const due = bars.filter(({ gauge }) => {
        return (
          !settled || before.fighters[id]?.gauges?.find((old) => old.id === gauge.id)?.value !== gauge.value
        );
      });
      const values = Object.assign({}, ...due.map(({ stale }) => stale));
      if (Object.keys(values).length) await writeActorData(token, values);
    }
  }

  /**
   * Run this before updating the tracker: its old rows say who has left the fight and must lose his icons.
   * @param {FightWriter["fighters"]} owned
   * @param {FightWriter["fighters"]} fighters
   * @param {(actor: string) => boolean} isOurs
   */
  async #writeIcons(owned, fighters, isOurs) {
    const { ruleset } = this.watch;
    const tokens = new Set([...(tokensInCombat(this.#combat) ?? []), ...fighters.map(({ token }) => token)]);
    for (const token of tokens) {
      const actor = tokenInfo(token)?.actor;
      if (!actor || !isOurs(actor.uuid)) continue;
      const fighter = setting("icons") && owned.find((each) => each.token === token)?.fighter;
      await setIcons(token, fighter && ruleset ? iconsOf(fighter, ruleset, this.#fights.texts) : []);
    }
  }

  /**
   * A combat that the GM ends in Foundry comes back only if the fight is not over.
   * @param {FightWriter["fighters"]} fighters
   * @param {View} view
   */
  async #writeCombat(fighters, view) {
    const listed = tokensInCombat(this.#combat);
    if (!listed && (view.outcome || !fighters.length)) return;
    for (const { token, hidden, label, fighter } of fighters.filter(
      (each) => !listed?.includes(each.token),
    )) {
      // Namesakes are numbered, and a token must read as the log does.
      const name = fighter.visibility === "open" ? fighter.name : label;
      if (hidden || name !== label) await changeToken(token, { hidden: false, name });
    }
    const { encounter } = this.watch;
    const rows = fighters.map(({ id, token, fighter }) => {
      const name = this.#fights.texts.nameOf(fighter);
      return { id: derivedId(encounter, id, token), token, name, defeated: fighter.status !== "active" };
    });
    await setCombat(this.#combat, { encounter, round: view.round, rows });
  }

  /** @param {Cursor | null} cursor */
  async #moveCursor(cursor) {
    const { [this.watch.encounter]: old, ...others } = setting("cursors");
    if (!old && this.watch.ruleset) await store("game", this.watch.ruleset.id);
    if (old?.seq !== cursor?.seq || old?.over !== cursor?.over) {
      await store("cursors", cursor ? { ...others, [this.watch.encounter]: cursor } : others);
    }
    return cursor === null;
  }
}
