/** The GM edits a fight's or a session's recap, and posts it to Discord. */

/** @import { Context } from "../host.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { reporting } from "./exporting.js";

/**
 * @typedef {{ text: string, left_out: boolean }} Passage
 * @typedef {{ id: string, title: string, passages?: Passage[], through?: number, edited?: boolean,
 *   outdated?: boolean }} Part
 */

/**
 * @param {Context} context
 * @param {string} log The id of a fight or of a session.
 */
export async function offerPublishing(context, log) {
  const draft = await context.attempt("draft", { log, lang: context.texts.language });
  if (draft) await new Publishing(context, log, draft).open();
}

class Publishing {
  #address = "";
  #posting = false;
  #options = { figures: true, detailed: false, again: false };
  /** @type {Set<string>} */
  #leftOut = new Set();
  /** Fights with edits that are not saved yet. @type {Set<Part>} */
  #unsaved = new Set();
  #context;
  #asked;
  #draft;

  /**
   * @param {Context} context
   * @param {string} log
   * @param {{ parts: Part[], webhook: boolean }} draft
   */
  constructor(context, log, draft) {
    this.#context = context;
    this.#asked = { log, lang: context.texts.language };
    this.#draft = draft;
  }

  async open() {
    const { t, dialog } = this.#context;
    const actions = [{ label: t("publish.go"), run: () => this.#publish() }];
    await dialog({ title: t("publish.open"), body: () => this.#body(), actions, wide: true });
    // However the dialog was closed, the edits are kept.
    await reporting(this.#context, () => this.#save());
  }

  #body() {
    const { t } = this.#context;
    const options = this.#options;
    /** @type {(label: string, key: keyof typeof options) => ReturnType<typeof h>} */
    const option = (label, key) =>
      h(
        "label.check",
        null,
        box(options[key], (on) => (options[key] = on)),
        t(label),
      );
    return [
      h("p.hint", null, t("publish.hint")),
      this.#draft.parts.map((part) => this.#part(part)),
      h(
        "div.row",
        { key: "options" },
        option("publish.figures", "figures"),
        option("chronicle.ui.detailed", "detailed"),
        option("publish.again", "again"),
      ),
      this.#webhook(),
      this.#posting && h("p.muted", { key: "posting", role: "status" }, t("publish.posting")),
    ];
  }

  /** @param {Part} part */
  #part(part) {
    const { t, refresh } = this.#context;
    const shown = !this.#leftOut.has(part.id);
    const toggle = () => {
      if (!this.#leftOut.delete(part.id)) this.#leftOut.add(part.id);
      refresh();
    };
    const title = h(part.passages ? "b" : "span", null, part.title);
    const reset = () => reporting(this.#context, () => this.#reset(part));
    return h(
      "section.chronicle-draft.stack",
      { key: part.id },
      h(
        "div.spread-out",
        null,
        this.#draft.parts.length > 1 ? h("label.check", null, box(shown, toggle), title) : title,
        part.edited && button(t("publish.reset"), reset, { class: "small" }),
      ),
      shown && part.outdated && h("p.notice", null, t("publish.outdated")),
      shown && part.passages?.map((passage, index) => this.#passage(part, passage, index + 1)),
    );
  }

  /**
   * @param {Part} part
   * @param {Passage} passage
   * @param {number} number
   */
  #passage(part, passage, number) {
    const { t, refresh } = this.#context;
    const change = (/** @type {Partial<Passage>} */ changes) => {
      Object.assign(passage, changes);
      Object.assign(part, { edited: true, outdated: false });
      this.#unsaved.add(part);
      refresh();
    };
    return h(
      "div.chronicle-passage",
      { key: number },
      box(!passage.left_out, (on) => change({ left_out: !on }), t("publish.passage.keep", { number })),
      h("textarea", {
        rows: 3,
        maxlength: 10_000,
        disabled: passage.left_out,
        value: passage.text,
        "aria-label": t("publish.passage", { number }),
        oninput: (/** @type {any} */ event) => change({ text: event.target.value }),
      }),
    );
  }

  #webhook() {
    const { t, connection } = this.#context;
    const forget = async () => {
      await connection.request("webhook", { address: "" });
      this.#draft.webhook = false;
    };
    if (this.#draft.webhook) {
      const onclick = () => reporting(this.#context, forget);
      return h("div.row", { key: "set" }, button(t("publish.address.forget"), onclick, { class: "small" }));
    }
    const oninput = (/** @type {any} */ event) => (this.#address = event.target.value);
    return h(
      "label.field",
      { key: "address" },
      h("span", null, t("publish.address")),
      h("input", { type: "password", autocomplete: "off", required: true, value: this.#address, oninput }),
      h("small.hint", null, t("publish.address.hint")),
    );
  }

  async #save() {
    for (const part of this.#unsaved) {
      const { id: encounter, through, passages } = part;
      const edit = { encounter, lang: this.#asked.lang, through, passages };
      await this.#context.connection.request("edit_recap", edit);
      this.#unsaved.delete(part);
    }
  }

  /** @param {Part} part */
  async #reset(part) {
    const { connection } = this.#context;
    const { lang } = this.#asked;
    this.#unsaved.delete(part);
    await connection.request("edit_recap", { encounter: part.id, lang, passages: null });
    Object.assign(part, (await connection.request("draft", { log: part.id, lang })).parts[0]);
  }

  async #publish() {
    const { t, connection, notify, refresh } = this.#context;
    const { figures, detailed, again } = this.#options;
    this.#posting = true;
    refresh();
    try {
      // What is on show is what is posted, even an edit that the fight has outrun.
      for (const part of this.#draft.parts) if (part.outdated) this.#unsaved.add(part);
      await this.#save();
      if (!this.#draft.webhook) await connection.request("webhook", { address: this.#address });
      const asked = { ...this.#asked, leave_out: [...this.#leftOut], figures, brief: !detailed, again };
      // A second click, after a failure, must go on from there.
      this.#options.again = false;
      const { messages } = await connection.request("publish", asked);
      notify(t(messages ? "publish.done" : "publish.nothing_new", { count: messages }));
    } catch (error) {
      if (/** @type {any} */ (error).code === "not_found") this.#draft.webhook = false;
      throw error;
    } finally {
      this.#posting = false;
    }
  }
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} set
 * @param {string} [label]
 */
function box(checked, set, label) {
  const onchange = (/** @type {any} */ event) => set(event.target.checked);
  return h("input", { type: "checkbox", checked, onchange, "aria-label": label });
}
