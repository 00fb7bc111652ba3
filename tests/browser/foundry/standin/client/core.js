/** Hooks, collections and helpers, and the guard that makes the stand-in strict. */

/** What promises, JSON and test tools look for on any object. */
const PROBED = new Set(["then", "toJSON", "constructor", "nodeType"]);

/** Reading what the stand-in lacks throws, so the module can use nothing that was not checked. */
export function strict(name, target) {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "symbol" || key in object || PROBED.has(key))
        return Reflect.get(object, key, receiver);
      throw new Error(`The stand-in has no ${name}.${key}`);
    },
  });
}

export function only(name, options, ...known) {
  const unknown = Object.keys(options).filter((key) => !known.includes(key));
  if (unknown.length) throw new Error(`${name} takes no ${unknown}`);
}

const DOCUMENT_HOOK =
  /^(preCreate|create|preUpdate|update|preDelete|delete)(User|Setting|Actor|ActiveEffect|Token|Scene|Wall|ChatMessage|Combat|Combatant)$/;
const OTHER_HOOKS =
  `init setup ready canvasReady canvasPan preMoveToken refreshToken controlToken targetToken userConnected
  getSceneControlButtons renderChatMessageHTML renderTokenHUD renderCombatTracker renderPlayers`.split(/\s+/);
const listeners = new Map();
const byId = [];

/** Foundry logs what a listener throws and goes on. Here that also fails the test. */
function run(listener, args) {
  try {
    return listener(...args);
  } catch (error) {
    reportError(error);
  }
}

export const Hooks = strict("Hooks", {
  on(name, listener) {
    if (!DOCUMENT_HOOK.test(name) && !OTHER_HOOKS.includes(name) && !name.includes(".")) {
      throw new Error(`The stand-in never fires the hook ${name}`);
    }
    listeners.set(name, [...(listeners.get(name) ?? []), listener]);
    return byId.push(listener);
  },
  off(name, id) {
    listeners.set(
      name,
      listeners.get(name).filter((listener) => listener !== byId[id - 1]),
    );
  },
  once(name, listener) {
    let fired = false;
    this.on(name, (...args) => (fired ? undefined : ((fired = true), listener(...args))));
  },
  callAll: (name, ...args) => void listeners.get(name)?.forEach((listener) => run(listener, args)),
  call: (name, ...args) => (listeners.get(name) ?? []).every((listener) => run(listener, args) !== false),
});

/** Unlike a Map, it iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator] = () => this.values();
  filter = (test) => this.contents.filter(test);
  find = (test) => this.contents.find(test);
  some = (test) => this.contents.some(test);
  map = (change) => this.contents.map(change);

  get contents() {
    return [...this.values()];
  }
}

const isObject = (value) => value?.constructor === Object;

export function merge(base, changes) {
  const result = { ...base };
  for (const [key, value] of Object.entries(changes ?? {})) {
    result[key] = isObject(value) && isObject(result[key]) ? merge(result[key], value) : value;
  }
  return result;
}

export const getProperty = (object, path) => path.split(".").reduce((value, key) => value?.[key], object);

export function expandObject(flat) {
  const nested = {};
  for (const [path, value] of Object.entries(flat)) {
    const keys = path.split(".");
    const holder = keys.slice(0, -1).reduce((object, key) => (object[key] ??= {}), nested);
    holder[keys.at(-1)] = isObject(value) ? expandObject(value) : value;
  }
  return nested;
}

export const escapeHTML = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export function element(html) {
  const template = document.createElement("template");
  template.innerHTML = html.trim();
  return template.content.firstElementChild;
}

/** Inline rolls, document links and addresses are found in text nodes, so HTML entities do not hide them. */
export function enrich(html) {
  const holder = element(`<div>${html}</div>`);
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const active = /\[\[.*?\]{2,3}|@(?:UUID|Actor|Macro|Compendium|Embed)\[[^\]]+\]|https?:\/\/\S+/;
  for (const node of nodes)
    if (active.test(node.data)) node.replaceWith(element(`<a class="enriched">…</a>`));
  return holder.innerHTML;
}
