/** The world's actors: their names, and under Estoc's own game system their sheets' windows. */
import { ours } from "./tokens.js";

export const hasOwnSystem = () => game.system.id === "estoc-system";

/**
 * @param {string} uuid
 * @param {Record<string, number>} values By path in the actor's data.
 */
export async function writeWorldActor(uuid, values) {
  const changes = Object.entries(values).map(([path, value]) => [`system.${path}`, value]);
  await game.actors.get(uuid.replace("Actor.", ""))?.update(Object.fromEntries(changes), ours());
}

/**
 * A renamed actor's tokens, where they bore his name, are renamed by the tab that renamed him.
 * @param {(actor: string, before: string, after: string) => void} listener Called in every tab, with his id.
 */
export function followActorNames(listener) {
  Hooks.on("preUpdateActor", (actor, changes, /** @type {any} */ options) => {
    // Foundry passes options on to the other tabs, which learn the former name from nothing else.
    if (changes.name && !actor.isToken) (options.formerNames ??= {})[String(actor.id)] = actor.name;
  });
  Hooks.on("updateActor", (actor, _changes, /** @type {any} */ options, user) => {
    const [before, { name }] = [options.formerNames?.[String(actor.id)], actor];
    if (before === undefined || before === name) return;
    listener(String(actor.id), before, name);
    if (user !== game.user.id) return;
    if (actor.prototypeToken.name === before) void actor.update({ prototypeToken: { name } });
    for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
      if (token.actorId === actor.id && token.actorLink && token.name === before) void token.update({ name });
    }
  });
}

/**
 * @typedef {object} SheetActor The actor whose window is open. For an unlinked token, the one that it is a copy of.
 * @property {string} uuid
 * @property {string} name
 * @property {string} picture
 * @property {boolean} hero A player owns him.
 * @property {boolean} isCopy The window is an unlinked token's.
 * @property {boolean} editable
 * @property {(name: string) => unknown} rename
 * @property {() => unknown} pickPicture
 */

/**
 * Make this every actor's window.
 * @param {(content: HTMLElement, actor: () => SheetActor) => { refresh: () => void, destroy: () => void }} mount
 *   Called each time that one opens.
 */
export function registerActorSheet(mount) {
  const { sheets, apps } = foundry.applications;

  class EstocActorSheet extends sheets.ActorSheetV2 {
    /** @override */
    static DEFAULT_OPTIONS = {
      // Foundry's is a form, which would submit the panel's own forms as changes to the actor.
      tag: "div",
      classes: ["estoc-actor"],
      window: { resizable: true },
      position: { width: 520, height: Math.min(760, innerHeight - 80) },
    };

    #content = document.createElement("div");
    /** @type {ReturnType<typeof mount> | undefined} */
    #view;

    /** @override */
    async _renderHTML() {
      return this.#content;
    }

    /**
     * Foundry renders it again at each change of the actor.
     * @override
     * @param {unknown} _result
     * @param {HTMLElement} frame
     */
    _replaceHTML(_result, frame) {
      if (this.#content.parentNode !== frame) frame.replaceChildren(this.#content);
    }

    /**
     * @override
     * @param {any} context
     * @param {any} options
     */
    async _onRender(context, options) {
      await super._onRender(context, options);
      this.#view ??= mount(this.#content, () => this.#describe());
      this.#view.refresh();
    }

    /**
     * @override
     * @param {any} options
     */
    _onClose(options) {
      super._onClose(options);
      this.#view?.destroy();
      this.#view = undefined;
      this.#content = document.createElement("div");
    }

    /** @returns {SheetActor} */
    #describe() {
      const { isToken: isCopy, id } = this.actor;
      const actor = (isCopy && game.actors.get(String(id))) || this.actor;
      const picture = actor.img ?? "";
      const callback = (/** @type {string} */ img) =>
        void actor.update({ img, prototypeToken: { texture: { src: img } } });
      return {
        uuid: actor.uuid,
        name: actor.name,
        picture,
        hero: actor.hasPlayerOwner,
        isCopy,
        editable: this.isEditable && !isCopy,
        rename: (name) => actor.update({ name }),
        pickPicture: () =>
          new apps.FilePicker.implementation({ type: "image", current: picture, callback }).browse(),
      };
    }
  }

  apps.DocumentSheetConfig.registerSheet(Actor, "estoc", EstocActorSheet, {
    makeDefault: true,
    label: "ESTOC.title",
  });
}
