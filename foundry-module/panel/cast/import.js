/** The dialog that takes pasted rows or a file, and shows what the server understood before it imports. */

/** @import { RosterReading, Ruleset } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { download, h } from "../dom.js";
import { field, form } from "../form.js";
import { button } from "../icons.js";
import { asBase64, checkSize } from "../uploads.js";
import { sheetInWords } from "./character.js";

const TYPING_MS = 300;

/**
 * @param {Context} context
 * @param {Ruleset | undefined} ruleset With none, the GM must choose.
 */
export function importList(context, ruleset) {
  const list = new ListToImport(context, ruleset);
  return context.dialog({
    title: context.t("cast.import"),
    wide: true,
    body: () => list.render(),
    actions: [{ label: context.t("cast.import.go"), run: () => list.import() }],
  });
}

class ListToImport {
  #context;
  /** @type {{ game?: string }} */
  #chosen;
  /** @type {File | string} */
  #source = "";
  /** @type {RosterReading | null} */
  #reading = null;
  #fault = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #typing;

  /**
   * @param {Context} context
   * @param {Ruleset | undefined} ruleset
   */
  constructor(context, ruleset) {
    this.#context = context;
    this.#chosen = { game: ruleset?.id };
  }

  get #ruleset() {
    return this.#context.games.rulesets.find(({ id }) => id === this.#chosen.game);
  }

  render() {
    const { t, texts, games } = this.#context;
    const source = this.#source;
    const choices = games.rulesets.map(({ id, name }) => ({ value: id, label: name }));
    const game = field("game", "choice", "files.roster.game", { required: true, choices });
    const oninput = (/** @type {any} */ { target }) => this.#take(target.value, TYPING_MS);
    const onchange = (/** @type {any} */ { target }) => {
      if (target.files.length > 0) this.#take(target.files[0], 0);
      // The same file can then be chosen again, once it is corrected.
      target.value = "";
    };
    const picker = h("input.sr-only", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange });
    const value = typeof source === "string" ? source : "";
    return [
      form([game], this.#chosen, { texts, onChange: () => this.#take(this.#source, 0) }),
      h("p.hint", null, t("cast.import.hint")),
      h(
        "div.row",
        null,
        h("label.cast-picker", null, picker, t("cast.import.file")),
        typeof source !== "string" && h("span.chip", { key: "file" }, source.name),
        this.#ruleset &&
          button(t("cast.import.model"), () => this.#downloadModel(), { key: "model", class: "quiet" }),
      ),
      h(
        "label.field",
        null,
        h("span", null, t("cast.import.paste")),
        h("textarea.cast-code", { rows: 5, wrap: "off", spellcheck: "false", value, oninput }),
      ),
      h(
        "div.stack",
        { "aria-live": "polite" },
        this.#fault && h("p.notice.error", null, this.#fault),
        this.#preview(),
      ),
    ];
  }

  async import() {
    const { t, notify } = this.#context;
    // The dialog shows the refusal itself.
    clearTimeout(this.#typing);
    this.#fault = "";
    const { added, updated } = await this.#send("roster_import");
    notify(t("cast.imported", { added: added.length, updated: updated.length }));
  }

  #preview() {
    const ruleset = this.#ruleset;
    if (!this.#reading || !ruleset) return null;
    const { t } = this.#context;
    const { fighters, updated, ignored } = this.#reading;
    const rows = fighters.map(({ name, side, count, hero, sheet }) =>
      h(
        "li",
        { key: name },
        h(
          "div.row",
          null,
          h("strong", null, name, count > 1 && ` ×${count}`),
          side && h("span.muted", null, side),
          h("span.chip", null, t(hero ? "cast.import.hero" : "cast.import.npc")),
          updated.includes(name)
            ? h("span.chip", null, t("cast.import.update"))
            : h("span.chip.good", null, t("cast.import.new")),
        ),
        h("p.gist.muted", null, sheetInWords(this.#context, ruleset, sheet)),
      ),
    );
    return [
      ignored.length > 0 && h("p.notice", null, t("cast.ignored", { headers: ignored })),
      h("ul.cast-list", { "aria-label": t("cast.import.preview") }, rows),
    ];
  }

  /**
   * @param {File | string} source
   * @param {number} delay
   */
  #take(source, delay) {
    this.#source = source;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.#check(source), delay);
    this.#context.refresh();
  }

  /** @param {File | string} source */
  async #check(source) {
    let [reading, fault] = [null, ""];
    try {
      reading = source === "" ? null : await this.#send("roster_check");
    } catch (error) {
      fault = this.#context.explain(error);
    }
    if (source !== this.#source) return;
    [this.#reading, this.#fault] = [reading, fault];
    this.#context.refresh();
  }

  /** @param {string} type */
  async #send(type) {
    const [source, ruleset] = [this.#source, this.#ruleset];
    if (!ruleset) throw new Error(this.#context.t("files.roster.game.none"));
    checkSize(new Blob([source]), this.#context);
    const content = typeof source === "string" ? { text: source } : { base64: await asBase64(source) };
    return this.#context.connection.request(type, { ruleset: ruleset.id, ...content });
  }

  /** Headers alone, with the byte-order mark and the delimiter by which a spreadsheet of that language opens them. */
  #downloadModel() {
    const { t, texts } = this.#context;
    const ruleset = this.#ruleset;
    if (!ruleset) return;
    const own = ["name", "side", "count", "hero"].map((column) => t(`files.column.${column}`).toLowerCase());
    const headers = [...own, ...ruleset.sheet.map(({ id }) => id)];
    download(
      `${ruleset.id}.csv`,
      `\ufeff${headers.join(texts.language === "fr" ? ";" : ",")}\r\n`,
      "text/csv",
    );
  }
}
