/**
 * Under Estoc's own game system, keeps the heroes' bars true between fights, from the writing tab. Others' wounds
 * are the GM's secret until they fight, and every player can read an actor.
 */
/** @import { Values } from "../../client/types.js" */
/** @import { Fights } from "../fights.js" */
import { SheetFeed } from "../../panel/sheet/feed.js";
import { writeWorldActor } from "../adapter/actors.js";
import { settingChanges } from "../adapter/settings.js";
import { characters, onActorEdit, tokenInfo } from "../adapter/tokens.js";
import { onOwnershipChange, person } from "../adapter/users.js";
import { fightersWithTokens } from "../fights.js";
import { castByActor, usualGame } from "../sheets.js";
import { debounced, oneAtATime, unlessRefused, valueAt } from "../util.js";
import { barsOf } from "./bars.js";
import { tellPutBack } from "./put-back.js";

export class HeroKeeper {
  #fights;
  #feed;
  #report;
  #write = oneAtATime(() => this.#writeBars().catch(this.#report));

  /**
   * @param {Fights} fights
   * @param {(error: unknown) => void} report
   */
  constructor(fights, report) {
    const { connection } = (this.#fights = fights);
    this.#feed = SheetFeed.of(connection);
    this.#report = report;
    const promote = debounced(() => connection.holdsLease && unlessRefused(this.#promote()), 100);
    connection.on("lease", (held) => {
      if (held) this.#feed.join(this.#write);
      else this.#feed.leave(this.#write);
      promote();
    });
    onOwnershipChange(promote);
    // A fight's cursor moves once its last bars are written.
    settingChanges.on("cursors", this.#write);
    onActorEdit((actor, changes, user) => this.#answerEdit(actor, changes, user));
  }

  /** The heroes who are in no fight, each with his sheet in the game in play. */
  get #resting() {
    const { connection, underWay } = this.#fights;
    const sheets = (connection.holdsLease && this.#feed.sheets?.filter(({ hero }) => hero)) || [];
    const fighting = underWay.flatMap(fightersWithTokens).map(({ token }) => tokenInfo(token)?.actor?.uuid);
    return characters().flatMap((actor) => {
      const his = sheets.filter(({ character, links = [] }) => [character, ...links].includes(actor.uuid));
      const sheet = his.find(({ ruleset }) => ruleset === usualGame()) ?? his.at(0);
      if (!sheet || fighting.includes(actor.uuid)) return [];
      return [{ actor, sheet, bars: barsOf(sheet, sheet.ruleset, actor) }];
    });
  }

  async #writeBars() {
    for (const { actor, sheet, bars } of this.#resting) {
      const values = Object.assign({}, ...bars.map(({ stale }) => stale));
      // In a fight with no token he may be masked.
      if (!sheet.fight && Object.keys(values).length) await writeWorldActor(actor.uuid, values);
    }
  }

  /**
   * A wound that a GM edits goes to the cast. Any other edit is put back.
   * @param {string} uuid
   * @param {Values} changes
   * @param {string} user
   */
  async #answerEdit(uuid, changes, user) {
    const found = this.#resting.find(({ actor }) => actor.uuid === uuid);
    if (!found) return;
    const { sheet, bars } = found;
    for (const { gauge, path, shown } of bars) {
      if (valueAt(changes, path) === undefined || shown === gauge.value) continue;
      const lasts = sheet.gauges.some(({ id, lasting }) => id === gauge.id && lasting);
      const change = { id: uuid, wounds: { [sheet.ruleset]: { gauges: { [gauge.id]: shown } } } };
      const saved =
        lasts &&
        person(user)?.isGm &&
        (await this.#fights.connection.request("cast_save", { characters: [change] }).catch(() => null));
      if (!saved) tellPutBack(user, "resting", sheet.name);
    }
    void this.#write();
  }

  /** An actor who is given to a player is a hero from then on. */
  async #promote() {
    const memberOf = await castByActor(this.#fights);
    const promoted = characters().filter(({ id, hero }) => hero && memberOf(id)?.hero === false);
    const changes = promoted.map(({ uuid: id }) => ({ id, hero: true }));
    if (changes.length) await this.#fights.connection.request("cast_save", { characters: changes });
  }
}
