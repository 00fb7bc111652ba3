/** Starts the page as Foundry does: the world, then the module's files, `init`, the translations, `setup`, the interface, and `ready`. */
import { ApplicationV2, detach } from "./applications.js";
import { Graphics, canvas, drawTokens, drawWalls, view, zoom } from "./canvas.js";
import { Hooks, element, escapeHTML, expandObject, getProperty, merge, only, strict } from "./core.js";
import { Roll, dice3d } from "./dice.js";
import { classes, collection, fromUuidSync, store } from "./documents.js";
import { GRID_TYPES, SquareGrid, lineSegmentIntersects } from "./grids.js";
import { join, onFrame, send } from "./link.js";
import { settings } from "./settings.js";
import { ActorSheetV2, DocumentSheetConfig, FilePicker, TypeDataModel, fields, sheetOf } from "./system.js";
import { ui } from "./ui.js";

const query = new URLSearchParams(location.search);
const lang = query.get("lang");
const listeners = new Map();
let translations = {};
let active = [];
let loaded = false;

/** Foundry shows the bare key of a missing translation. Here it throws. */
const i18n = strict("game.i18n", {
  lang,
  localize(key) {
    const text = getProperty(translations, key);
    if (typeof text !== "string" && key.startsWith("ESTOC.")) throw new Error(`No translation for ${key}`);
    return text ?? key;
  },
  format: (key, data = {}) => i18n.localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
});

const socket = strict("game.socket", {
  on: (channel, listener) => listeners.set(channel, [...(listeners.get(channel) ?? []), listener]),
  emit(channel, data, options = {}) {
    only("game.socket.emit", options, "recipients");
    send({ type: "emit", channel, data, ...options });
  },
});

function showWhoIsHere() {
  const changed = game.users.filter((user) => user.active !== active.includes(user.id));
  for (const user of changed) user.active = !user.active;
  if (!game.ready) return;
  ui.players.render();
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
}

onFrame("emit", ({ channel, data, sender }) => listeners.get(channel)?.forEach((each) => each(data, sender)));
onFrame("active", ({ users }) => {
  active = users;
  if (loaded) showWhoIsHere();
});

Hooks.on("standin.modified", (document, action) => {
  if (!game.ready) return;
  const kind = document.documentName;
  if (kind === "ChatMessage" && action === "create") {
    dice3d.throwFor(document);
    ui.chat.postOne(document);
  } else if (kind === "ChatMessage" && action === "update") {
    dice3d.throwFor(document);
    ui.chat.updateMessage(document);
  } else if (kind === "ChatMessage")
    window.document.querySelector(`[data-message-id="${document.id}"]`)?.remove();
  else if (kind.startsWith("Combat")) ui.combat.render();
  else if (kind === "Wall") drawWalls();
  else if (["Token", "Actor", "ActiveEffect"].includes(kind)) drawTokens();
  if (kind === "ActiveEffect") ui.combat.render();
});

// Foundry compares a combat that is under way with its last state, and one that was just made has none.
Hooks.on("createCombat", ({ round }) => {
  if (round > 0 && game.user.isGM) reportError(new TypeError("A new combat has no previous round"));
});
Hooks.on("updateCombat", (combat, { active }) => void (active && ui.combat.render({ combat })));

const { id, generation, documents, manifest, system } = await join(query.get("user"));
const module = { id: manifest.id, version: manifest.version, active: true };

const game = strict("game", {
  ready: false,
  release: { generation },
  world: { id },
  system: { id: system?.id ?? "another" },
  modules: new Map([[module.id, module]]),
  i18n,
  settings,
  socket,
  users: collection("User"),
  actors: collection("Actor"),
  scenes: collection("Scene"),
  messages: collection("ChatMessage"),
  combats: collection("Combat"),
  journal: collection("JournalEntry"),
  get user() {
    return this.users.get(query.get("user"));
  },
});

const utils = strict("foundry.utils", { escapeHTML, lineSegmentIntersects });
Object.assign(window, {
  ...{ game, canvas, ui, Hooks, Roll, standin: { dice3d, view, zoom, detach, find: fromUuidSync, sheetOf } },
  ...{
    Actor: classes.Actor,
    ChatMessage: classes.ChatMessage,
    Combat: classes.Combat,
    JournalEntry: classes.JournalEntry,
  },
  foundry: strict("foundry", {
    utils,
    grid: strict("foundry.grid", { SquareGrid }),
    abstract: strict("foundry.abstract", { TypeDataModel }),
    data: strict("foundry.data", { fields }),
    applications: strict("foundry.applications", {
      api: strict("api", { ApplicationV2 }),
      sheets: strict("sheets", { ActorSheetV2 }),
      apps: strict("apps", { DocumentSheetConfig, FilePicker }),
    }),
  }),
  PIXI: strict("PIXI", { Graphics }),
  CONFIG: strict("CONFIG", {
    sounds: { dice: "sounds/dice.wav" },
    specialStatusEffects: { DEFEATED: "dead" },
    Actor: { dataModels: {} },
  }),
  CONST: strict("CONST", {
    DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    GRID_TYPES,
    GRID_DIAGONALS: { EXACT: 1 },
    WALL_SENSE_TYPES: { NONE: 0, LIMITED: 10, NORMAL: 20, PROXIMITY: 30, DISTANCE: 40 },
    WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
    WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
    WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
    TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2 },
  }),
});
for (const [uuid, source] of Object.entries(documents)) store(uuid, source);
loaded = true;
showWhoIsHere();

const packages = system ? [system, manifest] : [manifest];
const path = (file, owner = manifest) =>
  new URL(`${owner === system ? "systems" : "modules"}/${owner.id}/${file}`, location.href).href;
for (const file of manifest.styles) {
  // Foundry puts a module's styles in a layer above its own.
  document.head.append(element(`<style>@import "${path(file)}" layer(modules);</style>`));
}
for (const owner of packages) for (const file of owner.esmodules) await import(path(file, owner));

Hooks.callAll("init");
for (const actor of game.actors) actor._load(actor._own);
for (const wanted of new Set(["en", lang])) {
  for (const owner of packages) {
    const file = owner.languages.find((each) => each.lang === wanted)?.path;
    if (file) translations = merge(translations, expandObject(await (await fetch(path(file, owner))).json()));
  }
}
Hooks.callAll("setup");
for (const { name, hint, label } of [...settings.settings.values(), ...settings.menus.values()]) {
  for (const key of [name, hint, label]) if (key) i18n.localize(key);
}
for (const part of [ui.controls, ui.players, ui.combat]) part.render();
const inOrder = (a, b) => a.timestamp - b.timestamp || (a.id > b.id ? 1 : -1);
for (const message of game.messages.contents.sort(inOrder)) ui.chat.postOne(message);
view(game.scenes.contents[0]);
game.ready = true;
Hooks.callAll("ready");
document.body.dataset.ready = "";
