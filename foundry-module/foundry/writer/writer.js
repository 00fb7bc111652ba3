/** The one tab that the server lets write to Foundry: it keeps a scribe for each fight, and runs one at a time. */
/** @import { Values } from "../../client/types.js" */
/** @import { Fights } from "../fights.js" */
import { newId } from "../../client/connection.js";
import { notify, word } from "../adapter/interface.js";
import { setting, settingChanges, store } from "../adapter/settings.js";
import { onActorEdit } from "../adapter/tokens.js";
import { gmsOnline, me, onLetter, person, post } from "../adapter/users.js";
import { MOST_FIGHTS, onTheTable } from "../fights.js";
import { valueAt } from "../util.js";
import { barsOf } from "./bars.js";
import { Scribe } from "./scribe.js";

export class Writer {
  #fights;
  #connection;
  /** The oldest fight first. @type {Map<string, { scribe: Scribe, stop: () => void }>} */
  #desks = new Map();
  #tab = newId();
  #inOffice = false;
  #due = false;
  #busy = false;
  #lastFailure = "";

  /** @param {Fights} fights */
  constructor(fights) {
    this.#fights = fights;
    const connection = (this.#connection = fights.connection);
    connection.on("lease", (held) => (held ? this.#takeOffice() : this.#leaveOffice()));
    connection.on("encounters", () => this.#assignScribes());
    fights.on("texts", () => this.#write());
    settingChanges.on("mappings", () => this.#write());
    settingChanges.on("icons", () => this.#write());
    onActorEdit((actor, changes, user) => this.#answerEdit(actor, changes, user));
    onLetter(({ kind, channel }, sender) => {
      if (kind !== "standDown" || !sender.isGm || channel === this.#tab || !connection.holdsLease) return;
      // It goes to the back of the queue, as will each tab that the lease reaches before the one that asked.
      connection.wantLease(false);
      connection.wantLease(true);
    });
  }

  /** Ask the other tabs to pass the lease on until it gets here. */
  claim() {
    const ask = () => post(gmsOnline(), { kind: "standDown", channel: this.#tab });
    const stop = settingChanges.on("writer", () => (this.#connection.holdsLease ? stop() : ask()));
    setTimeout(stop, 10_000);
    ask();
  }

  /**
   * The setting tells the other tabs. Its round trip also brings in whatever the last writer had already sent.
   */
  async #takeOffice() {
    try {
      await store("writer", { user: me().id, term: newId() });
    } catch (error) {
      // An assistant may lack the permission to change settings.
      this.#connection.wantLease(false);
      return this.#report(error);
    }
    this.#inOffice = this.#connection.holdsLease;
    this.#assignScribes();
  }

  #leaveOffice() {
    this.#inOffice = false;
    for (const encounter of this.#desks.keys()) this.#dismiss(encounter);
  }

  /** A fight that has a cursor and is not open was closed, and its end has yet to be written. */
  #assignScribes() {
    if (!this.#inOffice) return;
    const open = this.#connection.encounters.map(({ id }) => id);
    const closed = Object.keys(setting("cursors")).filter((id) => !open.includes(id));
    for (const id of open.slice(0, -MOST_FIGHTS)) this.#dismiss(id);
    for (const id of [...closed, ...open.slice(-MOST_FIGHTS)].filter((each) => !this.#desks.has(each))) {
      const scribe = new Scribe(this.#connection.watch(id, "public"), this.#fights);
      const stops = [
        scribe.watch.on("change", () => this.#write()),
        scribe.watch.on("refused", ({ code }) => {
          if (code === "not_found") scribe.lost = true;
          else this.#dismiss(id);
          void this.#write();
        }),
        () => scribe.watch.release(),
      ];
      this.#desks.set(id, { scribe, stop: () => stops.forEach((stop) => stop()) });
    }
  }

  /** @param {string} encounter */
  #dismiss(encounter) {
    this.#desks.get(encounter)?.stop();
    this.#desks.delete(encounter);
  }

  get #scribes() {
    return [...this.#desks.values()].map(({ scribe }) => scribe);
  }

  async #write() {
    this.#due = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#due) {
      this.#due = false;
      // Until all are in, an old fight could take itself for the newest word on an actor.
      if (!this.#fights.hasCatalogue || !this.#scribes.every(({ ready }) => ready)) continue;
      for (const scribe of this.#scribes) await this.#pass(scribe).catch((error) => this.#report(error));
    }
    this.#busy = false;
  }

  /**
   * A game system that refuses one kind of write does not stop the others, and the next pass tries again.
   * @param {Scribe} scribe
   */
  async #pass(scribe) {
    const { encounter } = scribe.watch;
    const speakers = this.#speakers();
    let done;
    for (const step of scribe.steps((actor) => !speakers.has(actor) || speakers.get(actor) === scribe)) {
      if (this.#desks.get(encounter)?.scribe !== scribe) return;
      done = await step().catch((error) => this.#report(error));
    }
    if (done === true) this.#dismiss(encounter);
  }

  /** For each actor, the newest fight that has him; or null if it has him twice, through two linked tokens. */
  #speakers() {
    /** @type {Map<string, Scribe | null>} */
    const speakers = new Map();
    for (const scribe of this.#scribes) {
      const actors = scribe.pieces.flatMap(({ actor }) => actor?.uuid ?? []);
      for (const actor of actors)
        speakers.set(actor, actors.indexOf(actor) === actors.lastIndexOf(actor) ? scribe : null);
    }
    return speakers;
  }

  /** @param {unknown} error */
  #report(error) {
    console.error("Estoc:", error);
    const reason = this.#fights.explain(error);
    if (reason !== this.#lastFailure) notify(word("writer.failed", { reason }), "error");
    this.#lastFailure = reason;
  }

  /**
   * A bar edited by a GM becomes a ruling. One edited by a player, or to a value that is refused, is put back.
   * @param {string} actor
   * @param {Values} changes
   * @param {string} user
   */
  async #answerEdit(actor, changes, user) {
    const scribe = this.#speakers().get(actor);
    const found = scribe?.pieces.find((each) => each.actor?.uuid === actor);
    if (!scribe?.watch.ruleset || scribe.watch.view.outcome || !found?.actor) return;
    const { encounter, ruleset } = scribe.watch;
    const seat = this.#fights.watches.find((watch) => watch.encounter === encounter);
    const fighter = seat && onTheTable(seat).find(({ token }) => token === found.token)?.id;
    for (const { gauge, path, shown } of barsOf(found.fighter, ruleset.id, found.actor)) {
      if (valueAt(changes, path) === undefined || shown === gauge.value) continue;
      const ruling = { kind: "gauge", fighter, gauge: gauge.id, value: shown };
      const ruled =
        person(user)?.isGm &&
        (await this.#connection.request("ruling", { encounter, ruling }).catch(() => null));
      if (ruled) continue;
      if (user === me().id) notify(word("writer.putBack", { name: found.fighter.name }));
      else post([user], { kind: "putBack", name: found.fighter.name });
      void this.#write();
    }
  }
}
