/** Foundry's words, notifications, windows and controls. */
import { languageFor } from "../../client/texts.js";

export const language = () => languageFor(game.i18n.lang);

/**
 * One of the module's own texts, from `lang/`. It is plain text.
 * @param {string} key
 * @param {Record<string, string>} [params]
 */
export const word = (key, params = {}) => game.i18n.format(`ESTOC.${key}`, params);

/**
 * @param {string} text
 * @param {"info" | "warn" | "error"} [kind]
 */
export const notify = (text, kind = "warn") => void ui.notifications[kind](foundry.utils.escapeHTML(text));

/** @param {{ init: () => void, setup: () => () => void }} steps `setup` returns what to do when all is ready. */
export function onStart({ init, setup }) {
  Hooks.once("init", init);
  Hooks.once("setup", () => void Hooks.once("ready", setup()));
}

/** @param {object} api For macros. */
export function publish(api) {
  Object.assign(game.modules.get("estoc") ?? {}, { api });
}

/** @type {typeof Hooks.callAll} */
export const announce = Hooks.callAll.bind(Hooks);

/**
 * A window around an element that outlives it, so that closing it loses nothing.
 * @param {HTMLElement} content
 */
export function createWindow(content) {
  // The frame would take a `data-action` for one of its own, and an option may be named `close`.
  content.addEventListener("click", (event) => {
    if (/** @type {Element} */ (event.target).closest("[data-action]")) event.stopPropagation();
  });
  class EstocWindow extends foundry.applications.api.ApplicationV2 {
    /** @override */
    static DEFAULT_OPTIONS = {
      id: "estoc-window",
      window: { title: "ESTOC.title", icon: "fa-solid fa-shield-halved", resizable: true },
      // Narrow, and against the sidebar, so that the scene stays in sight.
      position: {
        width: 420,
        height: Math.min(860, innerHeight - 80),
        top: 16,
        left: Math.max(0, innerWidth - 780),
      },
    };

    /** @override */
    async _renderHTML() {
      return content;
    }

    /**
     * @override
     * @param {unknown} _result
     * @param {HTMLElement} frame
     */
    _replaceHTML(_result, frame) {
      if (content.parentNode !== frame) frame.replaceChildren(content);
    }
  }
  const application = new EstocWindow();
  return { open: async () => void (await application.render({ force: true })) };
}

/** @param {() => void} open Called by the button among the module's settings. */
export function registerMenu(open) {
  class Shortcut extends foundry.applications.api.ApplicationV2 {
    /** @override */
    async render() {
      open();
      return this;
    }
  }
  const words = { name: "ESTOC.menu.name", label: "ESTOC.menu.label", hint: "ESTOC.menu.hint" };
  game.settings.registerMenu("estoc", "connection", {
    ...words,
    icon: "fa-solid fa-plug",
    restricted: false,
    type: Shortcut,
  });
}

/** @param {{ name: string, icon: string, gmOnly?: boolean, run: () => void }[]} tools Among the tokens' tools. */
export function addTools(tools) {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    for (const { name, icon, gmOnly, run } of tools) {
      const order = Object.keys(tokens.tools).length + 1;
      const look = { title: `ESTOC.tool.${name}`, icon, order, visible: !gmOnly || game.user.isGM };
      tokens.tools[`estoc-${name}`] = { name: `estoc-${name}`, ...look, button: true, onChange: () => run() };
    }
  });
}

/** @param {HTMLElement} element Kept above the list of players. */
export function keepAbovePlayers(element) {
  Hooks.on("renderPlayers", (_players, html) => html.prepend(element));
}

/** @param {(token: string, html: HTMLElement) => void} draw */
export function onHud(draw) {
  Hooks.on("renderTokenHUD", ({ object }, html) => void (object && draw(object.document.uuid, html)));
}

export const closeHud = () => void canvas.tokens?.hud?.close();
