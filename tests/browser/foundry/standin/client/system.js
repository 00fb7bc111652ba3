/** What a game system builds on: data models, and actors' sheets. */
import { ApplicationV2 } from "./applications.js";
import { Hooks, only, strict } from "./core.js";

class NumberField {
  constructor(options) {
    only("NumberField", options, "required", "nullable", "integer", "initial");
    this.options = options;
  }

  clean(value = this.options.initial) {
    if (!Number.isInteger(value)) throw new Error(`${value} must be an integer`);
    return value;
  }
}

class SchemaField {
  constructor(fields) {
    this.fields = fields;
  }

  /** Foundry drops an unknown key in silence. Here it throws. */
  clean(value = {}) {
    only("A data model", value, ...Object.keys(this.fields));
    return Object.fromEntries(
      Object.entries(this.fields).map(([key, field]) => [key, field.clean(value[key])]),
    );
  }
}

export const fields = strict("foundry.data.fields", { NumberField, SchemaField });

export class TypeDataModel {
  constructor(source) {
    Object.assign(this, new SchemaField(new.target.defineSchema()).clean(source));
  }
}

/** A form by default. It is drawn again at each change of its actor, for as long as it is open. */
export class ActorSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"] };

  constructor({ document }) {
    super({ id: `sheet-${document.uuid.replaceAll(".", "-")}` });
    this.actor = document;
    Hooks.on("updateActor", (actor) => void (actor.id === document.id && this.render()));
  }

  get title() {
    return `${game.i18n.localize(`TYPES.Actor.${this.actor.type}`)}: ${this.actor.name}`;
  }

  get isEditable() {
    return this.actor.testUserPermission(game.user, "OWNER");
  }
}

const sheets = new Map();
let DefaultSheet;

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(documentClass, _scope, sheetClass, options) {
    only("registerSheet", options, "label", "makeDefault", "types");
    if (documentClass !== Actor || !(sheetClass.prototype instanceof ActorSheetV2))
      throw new Error("The stand-in has sheets for actors alone");
    if (options.makeDefault) DefaultSheet = sheetClass;
  },
});

/** Foundry keeps one sheet for each document, and opens it again after it was closed. */
export function sheetOf(document) {
  if (!sheets.has(document)) sheets.set(document, new DefaultSheet({ document }));
  return sheets.get(document);
}

/** Whoever browses picks the same picture. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(options) {
    only("FilePicker", options, "type", "current", "callback");
    this.browse = async () => options.callback("data:,picked");
  }
}
