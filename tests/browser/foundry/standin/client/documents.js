/** Documents as a browser holds them. Each change goes to the server, and comes back to every tab. */
import { Collection, Hooks, expandObject, getProperty, merge, only, strict } from "./core.js";
import { Roll } from "./dice.js";
import { dimensionsOf, gridFor } from "./grids.js";
import { ask, onFrame } from "./link.js";
import { planMove } from "./movement.js";

const byUuid = new Map();
const collections = new Map();

export function collection(kind, parent = "") {
  const key = `${parent}/${kind}`;
  if (!collections.has(key)) collections.set(key, new Collection());
  return collections.get(key);
}

export const fromUuidSync = (uuid) => byUuid.get(uuid) ?? null;

/** Foundry leaves the parent's uuid in the caller's own options, and obeys it if they are used again. */
async function operate(action, kind, parent, items, operation = {}) {
  const { parentUuid, ...options } = operation;
  only(`${action} ${kind}`, options, "keepId", "render", "turnEvents", "showRuler", "estoc");
  parent ||= parentUuid ?? "";
  if (parent) operation.parentUuid = parent;
  const hook = `pre${action[0].toUpperCase()}${action.slice(1)}${kind}`;
  const allowed = (item) => {
    if (action === "create") {
      const draft = { ...item, updateSource: (changes) => Object.assign(item, merge(item, changes)) };
      return Hooks.call(hook, draft, { ...item }, options, game.user.id);
    }
    const known = collection(kind, parent).get(item._id);
    if (!known) return true;
    const changes = action === "update" ? [expandObject(item)] : [];
    return Hooks.call(hook, known, ...changes, options, game.user.id);
  };
  items = JSON.parse(JSON.stringify(items)).filter(allowed);
  return items.length ? ask({ type: "modify", action, kind, parent, items, options }) : [];
}

class Document {
  static defaults = {};

  constructor(uuid) {
    const parts = uuid.split(".");
    [this.documentName, this.id] = parts.slice(-2);
    this.uuid = uuid;
    this.parent = fromUuidSync(parts.slice(0, -2).join("."));
    return strict(this.documentName, this);
  }

  _load(source) {
    this._source = merge({ flags: {}, ...this.constructor.defaults }, source);
    Object.assign(this, structuredClone(this._source));
  }

  static async create(data, options) {
    return (await this.createDocuments([data], options))[0];
  }

  static createDocuments(items, options) {
    return operate("create", this.documentName, "", items, options);
  }

  static updateDocuments(items, options) {
    return operate("update", this.documentName, "", items, options);
  }

  async update(changes, options) {
    const item = { ...changes, _id: this.id };
    return (await operate("update", this.documentName, this.parent?.uuid ?? "", [item], options))[0];
  }

  async delete(options) {
    return (
      await operate("delete", this.documentName, this.parent?.uuid ?? "", [{ _id: this.id }], options)
    )[0];
  }

  createEmbeddedDocuments(kind, items, options) {
    return operate("create", kind, this.uuid, items, options);
  }

  updateEmbeddedDocuments(kind, items, options) {
    return operate("update", kind, this.uuid, items, options);
  }

  deleteEmbeddedDocuments(kind, ids, options) {
    const items = ids.map((_id) => ({ _id }));
    return operate("delete", kind, this.uuid, items, options);
  }

  getFlag(scope, key) {
    if (!game.modules.has(scope))
      throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
    return getProperty(this.flags[scope], key);
  }
}

class User extends Document {
  active = false;
  targets = new Set();

  get isGM() {
    return this.role >= 3;
  }
}

class Actor extends Document {
  static documentName = "Actor";
  static defaults = { type: "character", img: "data:,", system: {}, ownership: {}, prototypeToken: {} };

  /** An unlinked token's actor is its base with the token's differences laid over it. */
  _load(source) {
    this._own = source;
    super._load(this.parent ? merge(game.actors.get(this.id)._source, source) : source);
    const Model = CONFIG.Actor.dataModels[this.type];
    if (Model) this.system = new Model(this.system);
    this.prototypeToken.name ??= this.name;
    const copies = [...byUuid.values()].filter((each) => each.id === this.id && each.parent && !this.parent);
    for (const copy of copies) copy._load(copy._own);
  }

  get items() {
    return collection("Item", `Actor.${this.id}`);
  }

  get effects() {
    return collection("ActiveEffect", this.uuid);
  }

  get isToken() {
    return this.parent !== null;
  }

  get statuses() {
    return new Set(this.effects.contents.flatMap(({ statuses }) => statuses));
  }

  async toggleStatusEffect(status, { active }) {
    const ids = this.effects.filter(({ statuses }) => statuses.includes(status)).map(({ id }) => id);
    if (!active) return this.deleteEmbeddedDocuments("ActiveEffect", ids);
    const effect = { name: status, img: "icons/svg/skull.svg", statuses: [status] };
    return this.createEmbeddedDocuments("ActiveEffect", ids.length ? [] : [effect]);
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  testUserPermission(user, level) {
    const held = this.ownership[user.id] ?? this.ownership.default ?? 0;
    return user.isGM || held >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];
  }
}

class ActiveEffect extends Document {
  static defaults = { statuses: [], showIcon: 1 };

  /** A status is enough for an icon in generation 13. In 14 an effect with no duration must ask for one. */
  get _shown() {
    return game.release.generation >= 14 ? this.showIcon === 2 : this.statuses.length > 0;
  }
}

class Wall extends Document {
  static defaults = { move: 20, sight: 20, light: 20, door: 0, ds: 0 };
}

class Scene extends Document {
  static defaults = { width: 4000, height: 3000, padding: 0.25 };

  _load(source) {
    super._load(source);
    this.grid = gridFor(source.grid);
    this.dimensions = dimensionsOf(this);
  }

  get walls() {
    return collection("Wall", this.uuid);
  }

  get tokens() {
    return collection("Token", this.uuid);
  }
}

class TokenDocument extends Document {
  static defaults = {
    ...{ x: 0, y: 0, elevation: 0, width: 1, height: 1, shape: 4, disposition: -1 },
    ...{ actorId: null, actorLink: false, hidden: false, bar1: { attribute: null } },
    _movementHistory: [],
  };

  movement = { state: "completed", pending: { waypoints: [] } };

  get movementHistory() {
    return this._movementHistory;
  }

  async clearMovementHistory() {
    await super.update({ _movementHistory: [] });
  }

  /** A change of place is a move like any other, and is dropped from the update if it is refused. */
  async update({ x = this.x, y = this.y, ...changes }, options = {}) {
    const moves = (x !== this.x || y !== this.y) && planMove(this, [{ x, y }], options);
    return super.update(moves ? { ...changes, x, y } : changes, options);
  }

  /** Generation 14 is assumed to wait for the animation, which a hidden tab never ends. */
  async move(waypoints, { method, constrainOptions, ...options } = {}) {
    const path = planMove(this, [waypoints].flat(), { method, constrainOptions, ...options });
    if (!path) return false;
    const passed = path.map(({ x, y, action }) => ({ x, y, action }));
    const { x, y } = path.at(-1);
    await super.update({ x, y, _movementHistory: [...this._movementHistory, ...passed] }, options);
    return game.release.generation >= 14 ? new Promise(() => {}) : true;
  }

  /** Its combatants go with it. */
  async delete(options) {
    await super.delete(options);
    for (const { combatants } of game.combats)
      await combatants.find(({ tokenId }) => tokenId === this.id)?.delete();
  }

  get actor() {
    return fromUuidSync(this.actorLink ? `Actor.${this.actorId}` : `${this.uuid}.Actor.${this.actorId}`);
  }

  /** Null outside the scene on show. */
  get object() {
    return (this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation } = {}) {
    const { sizeX, sizeY } = this.parent.grid;
    return { x: x + (this.width * sizeX) / 2, y: y + (this.height * sizeY) / 2, elevation };
  }
}

class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static defaults = { content: "", flavor: "", whisper: [], blind: false, rolls: [], speaker: {} };

  static createDocuments(items, options) {
    const stored = (data) => ({
      ...{ author: game.user.id, timestamp: Date.now(), ...data },
      rolls: (data.rolls ?? []).map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll))),
    });
    return super.createDocuments(items.map(stored), options);
  }

  _load(source) {
    super._load(source);
    this.rolls = this.rolls.map(Roll.fromJSON);
    this.author = game.users.get(source.author);
  }

  get alias() {
    return this.speaker.alias ?? this.author.name;
  }

  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.user.id) || this.author === game.user;
  }
}

class Combat extends Document {
  static documentName = "Combat";
  static defaults = { scene: null, active: false, round: 0, turn: null };

  get combatants() {
    return collection("Combatant", this.uuid);
  }

  activate() {
    return this.update({ active: true });
  }

  get turns() {
    const rank = ({ initiative }) => initiative ?? -Infinity;
    return this.combatants.contents.sort((a, b) => rank(b) - rank(a) || (a.id > b.id ? 1 : -1));
  }
}

class Combatant extends Document {
  static defaults = {
    name: "",
    initiative: null,
    hidden: false,
    defeated: false,
    tokenId: null,
    sceneId: null,
  };

  get actor() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId)?.actor;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has("dead"));
  }

  /** What the tracker's skull does. */
  async _toggleDefeated() {
    const defeated = !this.isDefeated;
    await this.update({ defeated });
    await this.actor?.toggleStatusEffect("dead", { active: defeated });
  }
}

class JournalEntry extends Document {
  static documentName = "JournalEntry";

  get pages() {
    return collection("JournalEntryPage", this.uuid);
  }
}

class Setting extends Document {
  static documentName = "Setting";
}

export const classes = {
  ...{ User, Actor, ActiveEffect, Scene, ChatMessage, Combat, Combatant, JournalEntry, Setting },
  ...{ Token: TokenDocument, Wall, Item: Document, JournalEntryPage: Document },
};

export function store(uuid, source) {
  const document = byUuid.get(uuid) ?? new classes[uuid.split(".").at(-2)](uuid);
  const siblings = collection(document.documentName, document.parent?.uuid);
  if (source) {
    byUuid.set(uuid, document);
    siblings.set(document.id, document);
    document._load(source);
  } else {
    siblings.delete(document.id);
    for (const map of [byUuid, collections]) {
      for (const key of [...map.keys()]) if (key.startsWith(uuid)) map.delete(key);
    }
  }
  return document;
}

onFrame("modified", ({ action, changes, options, user }) => {
  const documents = changes.map(([uuid, source]) => store(uuid, source));
  documents.forEach((document, index) => {
    const diff = action === "update" ? [changes[index][2]] : [];
    Hooks.callAll("standin.modified", document, action);
    Hooks.callAll(`${action}${document.documentName}`, document, ...diff, options, user);
  });
  return documents;
});
