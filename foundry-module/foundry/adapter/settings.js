/** What the module keeps in Foundry. Every player can read a world's settings, so none of them is a secret. */
import { Emitter } from "../../client/emitter.js";

/**
 * @typedef {{ sheet: Record<string, string>, bars: Record<string, string> }} Mapping
 *   Paths in an actor's data, by a sheet's key and by a gauge's id.
 * @typedef {{ seq: number | null, over?: boolean }} Cursor
 *   The last event written, or null to skip the past; and whether the fight's end has been written.
 * @typedef {object} Stored
 * @property {{ address?: string, id?: string, campaign?: string, world?: string }} server
 *   `world` is the one that was paired, by which a copy of it knows that it is one.
 * @property {{ user?: string, term?: string }} writer It changes each time that a tab takes the lease.
 * @property {Record<string, Cursor>} cursors By encounter.
 * @property {Record<string, Mapping>} mappings By ruleset.
 * @property {string} game The ruleset last played.
 * @property {Record<string, string>} keys
 * @property {boolean} onScene Whether the last fight was to be played on its scene.
 * @property {boolean} icons
 * @property {boolean} logChat
 * @property {boolean} openWhenAsked
 */

/** @type {Emitter<Stored>} */
export const settingChanges = new Emitter();

export const worldId = () => game.world.id;

export function registerSettings() {
  for (const name of /** @type {const} */ (["server", "writer", "cursors", "mappings"])) {
    game.settings.register("estoc", name, {
      scope: "world",
      config: false,
      type: Object,
      default: {},
      onChange: tell(name),
    });
  }
  game.settings.register("estoc", "game", { scope: "world", config: false, type: String, default: "" });
  game.settings.register("estoc", "onScene", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  // Not marked `config`: some modules copy such client settings into flags that everybody can read.
  game.settings.register("estoc", "keys", { scope: "client", config: false, type: Object, default: {} });
  registerSwitch("icons", "world", true);
  registerSwitch("logChat", "world", false);
  registerSwitch("openWhenAsked", "client", true);
}

/**
 * @param {"icons" | "logChat" | "openWhenAsked"} name
 * @param {"world" | "client"} scope
 * @param {boolean} on
 */
function registerSwitch(name, scope, on) {
  const words = { name: `ESTOC.setting.${name}.name`, hint: `ESTOC.setting.${name}.hint` };
  const config = { ...words, scope, config: true, type: Boolean, default: on, onChange: tell(name) };
  game.settings.register("estoc", name, config);
}

/** @param {keyof Stored} name */
function tell(name) {
  return () => settingChanges.emit(name, setting(name));
}

/**
 * @template {keyof Stored} Name
 * @param {Name} name
 * @returns {Stored[Name]}
 */
export function setting(name) {
  return /** @type {any} */ (game.settings.get("estoc", /** @type {keyof Stored} */ (name)));
}

/**
 * @template {keyof Stored} Name
 * @param {Name} name
 * @param {Stored[Name]} value
 */
export async function store(name, value) {
  await game.settings.set("estoc", /** @type {keyof Stored} */ (name), value);
}

/** This browser's keys. Each is filed under its server's address, so that no other address is ever shown it. */
export const keyring = {
  /** @param {string} address */
  get: (address) => setting("keys")[label(address)],

  /**
   * @param {string} address
   * @param {string | null} key
   */
  set(address, key) {
    const others = Object.entries(setting("keys")).filter(([name]) => name !== label(address));
    return store("keys", Object.fromEntries(key ? [...others, [label(address), key]] : others));
  },
};

/**
 * With no dot, which Foundry could take for a path.
 * @param {string} address
 */
function label(address) {
  return [address, worldId(), game.user.id].join(" ").replaceAll(".", "%2E");
}
