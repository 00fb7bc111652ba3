/** @import { EntryPreview, HouseRulesText, Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { Refusal } from "../../client/refusal.js";

const CHECK_DELAY_MS = 350;

/** @typedef {(string | number)[]} Path */

/**
 * @typedef {object} Work All that must outlive the dialog.
 * @property {string} from The saved text from which it started.
 * @property {string} text
 * @property {Values} values
 * @property {Record<string, string>} pages
 * @property {"form" | "text"} view
 * @property {boolean} textIsBehind The form has changed since `text` was written.
 * @property {string} section The one on show.
 * @property {string | null} entry The key of the one that is unfolded.
 */

/** One game's house rules while the GM edits them. The server checks them as he types. */
export class Draft {
  /** @type {{ reason: string, path: Path } | null} */
  fault = null;
  /** @type {EntryPreview | null} */
  preview = null;
  #context;
  #ruleset;
  #onChange;
  #checks = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Context} context
   * @param {string} ruleset
   * @param {HouseRulesText} saved
   * @param {Work | undefined} work What he left unsaved.
   * @param {() => void} onChange
   */
  constructor(context, ruleset, saved, work, onChange) {
    this.#context = context;
    this.#ruleset = ruleset;
    this.#onChange = onChange;
    this.saved = saved;
    /** @type {Work} */
    this.work = work ?? { ...this.#asSaved(), view: "form", section: "", entry: null };
    this.#checkSoon();
  }

  get isUnsaved() {
    const { work, saved } = this;
    return work.text !== saved.text || !isSame(work.values, saved.values) || !isSame(work.pages, saved.pages);
  }

  /** Call it after writing into `work`. */
  changed = () => {
    this.work.textIsBehind = this.work.view === "form";
    this.#checkSoon();
    this.#onChange();
  };

  /**
   * @param {string} section
   * @param {string | null} [entry]
   */
  show(section, entry = null) {
    Object.assign(this.work, { section, entry });
    this.preview = null;
    this.#checkSoon(0);
    this.#onChange();
  }

  discard() {
    Object.assign(this.work, this.#asSaved());
    this.show(this.work.section);
  }

  /** From the form to the text, or back. A fault keeps him where he is. */
  async switchView() {
    const { work } = this;
    if (work.view === "text" || work.textIsBehind) {
      const checked = await this.#check();
      if (!checked) return;
      const { text, values, pages } = checked;
      Object.assign(work, { text, values, pages, textIsBehind: false });
    }
    work.view = work.view === "form" ? "text" : "form";
    this.show(work.section);
  }

  /** Throws the refusal, if there is one. Returns the text that was saved. */
  async save() {
    const { connection } = this.#context;
    const text = this.work.textIsBehind ? (await this.#ask(null)).text : this.work.text;
    await connection.request("house_rules_save", { ruleset: this.#ruleset, text });
    return text;
  }

  close() {
    clearTimeout(this.#timer);
  }

  /** @param {unknown} error */
  faultOf(error) {
    const { say, explain } = this.#context;
    const isInForm = error instanceof Refusal && error.place[0] === "values";
    return isInForm
      ? { reason: say(error.text), path: error.place.slice(1) }
      : { reason: explain(error), path: [] };
  }

  #asSaved() {
    const { text, values, pages } = structuredClone(this.saved);
    return { from: text, text, values, pages, textIsBehind: false };
  }

  #checkSoon(delay = CHECK_DELAY_MS) {
    this.#checks += 1;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#check(), delay);
  }

  /** Null if there is a fault, or if he has changed something meanwhile. */
  async #check() {
    clearTimeout(this.#timer);
    const { section, entry } = this.work;
    const number = ++this.#checks;
    const [checked, fault] = await this.#ask(entry ? [section, entry] : null).then(
      (result) => /** @type {const} */ ([result, null]),
      (error) => /** @type {const} */ ([null, this.faultOf(error)]),
    );
    if (number !== this.#checks) return null;
    this.fault = fault;
    this.preview = checked?.preview ?? null;
    this.#context.refresh();
    return checked;
  }

  /** @param {[string, string] | null} preview */
  #ask(preview) {
    const { view, text, values, pages } = this.work;
    const form = view === "form" ? { values, pages, preview } : {};
    return this.#context.connection.request("house_rules_check", { ruleset: this.#ruleset, text, ...form });
  }
}

/**
 * Whether two values say the same. What is emptied is as if it were absent.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  const holders = [one, other].filter((each) => each != null && each !== "");
  if (holders.some((each) => typeof each !== "object")) return one === other;
  return holders.flatMap(Object.keys).every((key) => isSame(one?.[key], other?.[key]));
}

/**
 * @param {any} values
 * @param {Path} path
 */
export function valueAt(values, path) {
  return path.reduce((holder, key) => holder?.[key], values);
}
