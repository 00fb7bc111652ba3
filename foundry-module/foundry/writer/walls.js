/**
 * Keeps a scene's walls and doors in step with its newest fight, both ways, from the writing tab.
 *
 * It only ever acts on a difference, so nothing echoes. Where they differ, the side that has just changed wins.
 * If neither has, as after a reload, the scene has the walls and the server has the doors' states.
 */
/** @import { View } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Wall } from "../adapter/scenes.js" */
/** @import { Fights } from "../fights.js" */
import { onWallEdit, redrawWalls, setDoors, wallsOf } from "../adapter/scenes.js";
import { person } from "../adapter/users.js";
import { fightsOnScenes } from "../map/fights-on-scenes.js";
import { SceneMap } from "../map/scene-map.js";
import { debounced, oneAtATime } from "../util.js";

/** Walls that are pasted or deleted together make one ruling. */
const STILL_FOR = 100;

/** @param {Wall} wall */
const keyOf = ({ kind, ends }) => `${kind} ${ends}`;

/** @param {Wall[]} walls */
const outlineOf = (walls) => [...new Set(walls.map(keyOf))].sort().join();

export class WallKeeper {
  #fights;
  #report;
  /** The ids of the walls that a GM has edited in Foundry since the last pass. @type {Set<string>} */
  #edited = new Set();
  /** The outline last offered to the server. One that it refused is not offered again. @type {WeakMap<Watch, string>} */
  #offered = new WeakMap();
  /** The view before the walls were redrawn outside Foundry. @type {WeakMap<Watch, View>} */
  #redrawnSince = new WeakMap();
  /** Fights that a round has ended since the last pass: it may have opened a door. @type {Watch[]} */
  #ended = [];
  #keep = oneAtATime(() => this.#pass().catch(this.#report));

  /**
   * @param {Fights} fights
   * @param {(error: unknown) => void} report
   */
  constructor(fights, report) {
    this.#fights = fights;
    this.#report = report;
    const soon = debounced(this.#keep, STILL_FOR);
    onWallEdit((wall, user) => {
      if (!fights.connection.holdsLease) return;
      if (person(user)?.isGm) this.#edited.add(wall);
      soon();
    });
    fights.connection.on("lease", soon);
    fights.on("change", ({ watch, events, before, snapshot }) => {
      const { view } = watch;
      if (!fights.connection.holdsLease || (view.map === before.map && view.doors === before.doors)) return;
      const redrawn = !snapshot && events.some(({ text }) => text.key === "map.ruling.walls");
      const scene = redrawn && SceneMap.playedOn(view);
      if (
        scene &&
        outlineOf(scene.wallsIn(view)) !== this.#offered.get(watch) &&
        !this.#redrawnSince.has(watch)
      )
        this.#redrawnSince.set(watch, before);
      this.#offered.delete(watch);
      if (view.outcome && !before.outcome && !snapshot) this.#ended.push(watch);
      void this.#keep();
    });
  }

  async #pass() {
    const edited = this.#edited;
    this.#edited = new Set();
    for (const watch of this.#ended.splice(0)) {
      const scene = SceneMap.playedOn(watch.view);
      if (scene) await this.#matchDoors(watch, scene, new Set());
    }
    const played = this.#fights.connection.holdsLease ? fightsOnScenes(this.#fights) : [];
    for (const { watch, scene } of played) {
      if (played.find((newest) => newest.scene.id === scene.id)?.watch !== watch) continue;
      await this.#drawTheServers(watch, scene);
      await this.#offerTheScenes(watch, scene, edited);
      await this.#matchDoors(watch, scene, edited);
    }
  }

  /**
   * Only what the ruling changed is drawn or erased, so the other walls keep all that Foundry knows of them.
   * @param {Watch} watch
   * @param {SceneMap} scene
   */
  async #drawTheServers(watch, scene) {
    const before = this.#redrawnSince.get(watch);
    this.#redrawnSince.delete(watch);
    if (!before || before.map?.scene !== scene.id) return;
    const [wanted, held] = [scene.wallsIn(watch.view), wallsOf(scene.id)];
    const [was, is, shown] = [scene.wallsIn(before), wanted, held].map((walls) => new Set(walls.map(keyOf)));
    await redrawWalls(scene.id, {
      erased: held.filter((wall) => was.has(keyOf(wall)) && !is.has(keyOf(wall))).map(({ id }) => id),
      drawn: wanted.filter((wall) => !was.has(keyOf(wall)) && !shown.has(keyOf(wall))),
    });
  }

  /**
   * @param {Watch} watch
   * @param {SceneMap} scene
   * @param {Set<string>} edited
   */
  async #offerTheScenes(watch, scene, edited) {
    const [known, held] = [scene.wallsIn(watch.view), wallsOf(scene.id)];
    const outline = outlineOf(held);
    if (outline === outlineOf(known) || outline === this.#offered.get(watch)) return;
    this.#offered.set(watch, outline);
    const states = new Map(known.map((wall) => [keyOf(wall), wall.state]));
    const walls = held.map((wall) =>
      scene.wallSpec({ ...wall, state: (!edited.has(wall.id) && states.get(keyOf(wall))) || wall.state }),
    );
    await this.#fights.rule(watch, { kind: "walls", walls });
  }

  /**
   * @param {Watch} watch
   * @param {SceneMap} scene
   * @param {Set<string>} edited
   */
  async #matchDoors(watch, scene, edited) {
    const differing = () => {
      const known = new Map(scene.wallsIn(watch.view).map((wall, door) => [keyOf(wall), { door, ...wall }]));
      return wallsOf(scene.id).flatMap((wall) => {
        const { door, state = wall.state } = known.get(keyOf(wall)) ?? {};
        return state === wall.state ? [] : [{ id: wall.id, door, state, shown: wall.state }];
      });
    };
    for (const { door, shown } of differing().filter(({ id }) => edited.has(id)))
      await this.#fights.rule(watch, { kind: "door", door, state: shown });
    // One that he has touched again meanwhile is left for the next pass.
    await setDoors(
      scene.id,
      differing().filter(({ id }) => !this.#edited.has(id)),
    );
  }
}
