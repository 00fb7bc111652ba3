/**
 * Writes the fights into Foundry. Every tab has a `Writer`, but it works only in the one GM's tab that holds the
 * server's lease. It keeps a `FightWriter` for each fight, and runs them one at a time.
 */
/** @import { Values } from "../../client/types.js" */
/** @import { Fights } from "../fights.js" */
import { newId } from "../../client/connection.js";
import { hasOwnSystem } from "../adapter/actors.js";
import { notify, word } from "../adapter/interface.js";
import { onTokenMoved } from "../adapter/scenes.js";
import { setting, settingChanges, store } from "../adapter/settings.js";
import { onActorEdit, onTokenCreated } from "../adapter/tokens.js";
import { gmsOnline, me, onUserMessage, person, sendToUsers } from "../adapter/users.js";
import { MOST_FIGHTS, fightersWithTokens } from "../fights.js";
import { oneAtATime, valueAt } from "../util.js";
import { barsOf } from "./bars.js";
import { ruleOnDefeats } from "./defeats.js";
import { FightWriter } from "./fight-writer.js";
import { HeroKeeper } from "./heroes.js";
import { tellPutBack } from "./put-back.js";
import { WallKeeper } from "./walls.js";

export class Writer {
  #fights;
  #connection;
  /** The oldest fight first. @type {Map<string, { writer: FightWriter, stop: () => void }>} */
  #byEncounter = new Map();
  #tab = newId();
  #active = false;
  #lastFailure = "";

  /** @param {Fights} fights */
  constructor(fights) {
    this.#fights = fights;
    const connection = (this.#connection = fights.connection);
    connection.on("lease", (held) => (held ? this.#start() : this.#stop()));
    connection.on("encounters", () => this.#followFights());
    fights.on("texts", () => this.#write());
    settingChanges.on("mappings", () => this.#write());
    settingChanges.on("icons", () => this.#write());
    onTokenMoved(this.#write);
    onTokenCreated(this.#write);
    ruleOnDefeats(fights, this.#write);
    new WallKeeper(fights, (error) => this.#report(error));
    if (hasOwnSystem()) new HeroKeeper(fights, (error) => this.#report(error));
    onActorEdit((actor, changes, user) => this.#answerEdit(actor, changes, user));
    onUserMessage(({ kind, channel }, sender) => {
      if (kind !== "standDown" || !sender.isGm || channel === this.#tab || !connection.holdsLease) return;
      // Giving the lease up and asking again puts this tab last in the server's queue, behind the one that asked.
      connection.wantLease(false);
      connection.wantLease(true);
    });
  }

  /** Ask the other tabs to pass the lease on until it gets here. */
  claim() {
    const ask = () => sendToUsers(gmsOnline(), { kind: "standDown", channel: this.#tab });
    const stop = settingChanges.on("writer", () => (this.#connection.holdsLease ? stop() : ask()));
    setTimeout(stop, 10_000);
    ask();
  }

  /**
   * Storing `writer` tells the other tabs. By the time Foundry confirms it, the last writer's changes are here too.
   */
  async #start() {
    try {
      await store("writer", { user: me().id, term: newId() });
    } catch (error) {
      // An assistant may lack the permission to change settings.
      this.#connection.wantLease(false);
      return this.#report(error);
    }
    this.#active = this.#connection.holdsLease;
    this.#followFights();
  }

  #stop() {
    this.#active = false;
    for (const encounter of this.#byEncounter.keys()) this.#dropFight(encounter);
  }

  /** A fight that has a cursor and is not open was closed, and its end has yet to be written. */
  #followFights() {
    if (!this.#active) return;
    const open = this.#connection.encounters.map(({ id }) => id);
    const closed = Object.keys(setting("cursors")).filter((id) => !open.includes(id));
    for (const id of open.slice(0, -MOST_FIGHTS)) this.#dropFight(id);
    for (const id of [...closed, ...open.slice(-MOST_FIGHTS)].filter(
      (each) => !this.#byEncounter.has(each),
    )) {
      const writer = new FightWriter(this.#connection.watch(id, "public"), this.#fights);
      const stops = [
        writer.watch.on("change", () => this.#write()),
        writer.watch.on("refused", ({ code }) => {
          if (code === "not_found") writer.lost = true;
          else this.#dropFight(id);
          void this.#write();
        }),
        () => writer.watch.release(),
      ];
      this.#byEncounter.set(id, { writer, stop: () => stops.forEach((stop) => stop()) });
    }
  }

  /** @param {string} encounter */
  #dropFight(encounter) {
    this.#byEncounter.get(encounter)?.stop();
    this.#byEncounter.delete(encounter);
  }

  get #writers() {
    return [...this.#byEncounter.values()].map(({ writer }) => writer);
  }

  #write = oneAtATime(async () => {
    // Wait for every fight's snapshot, or an old fight could overwrite an actor who is in a newer one.
    if (!this.#fights.hasCatalogue || !this.#writers.every(({ ready }) => ready)) return;
    for (const writer of this.#writers) await this.#pass(writer).catch((error) => this.#report(error));
  });

  /**
   * A game system that refuses one kind of write does not stop the others, and the next pass tries again.
   * @param {FightWriter} writer
   */
  async #pass(writer) {
    const { encounter } = writer.watch;
    const writerByActor = this.#writerByActor();
    const newer = this.#writers.slice(this.#writers.indexOf(writer) + 1);
    let done;
    for (const step of writer.steps(
      (actor) => !writerByActor.has(actor) || writerByActor.get(actor) === writer,
      new Set(newer.flatMap(({ watch }) => fightersWithTokens(watch).map(({ token }) => token))),
    )) {
      if (this.#byEncounter.get(encounter)?.writer !== writer) return;
      done = await step().catch((error) => this.#report(error));
    }
    if (done === true) this.#dropFight(encounter);
  }

  /** The writer of each actor's newest fight. Null if he is in it twice, through two linked tokens. */
  #writerByActor() {
    /** @type {Map<string, FightWriter | null>} */
    const writerByActor = new Map();
    for (const writer of this.#writers) {
      const actors = writer.fighters.flatMap(({ actor }) => actor?.uuid ?? []);
      for (const actor of actors)
        writerByActor.set(actor, actors.indexOf(actor) === actors.lastIndexOf(actor) ? writer : null);
    }
    return writerByActor;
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
    const writer = this.#writerByActor().get(actor);
    const found = writer?.fighters.find((each) => each.actor?.uuid === actor);
    if (!writer?.watch.ruleset || writer.watch.view.outcome || !found?.actor) return;
    const { encounter, ruleset } = writer.watch;
    const seat = this.#fights.watches.find((watch) => watch.encounter === encounter);
    const fighter = seat && fightersWithTokens(seat).find(({ token }) => token === found.token)?.id;
    for (const { gauge, path, shown } of barsOf(found.fighter, ruleset.id, found.actor)) {
      if (valueAt(changes, path) === undefined || shown === gauge.value) continue;
      const ruling = { kind: "gauge", fighter, gauge: gauge.id, value: shown };
      const ruled =
        person(user)?.isGm &&
        (await this.#connection.request("ruling", { encounter, ruling }).catch(() => null));
      if (ruled) continue;
      tellPutBack(user, "bar", found.fighter.name);
      void this.#write();
    }
  }
}
