/** The dialog in which the GM edits a game's house rules, in a form or as text. */

/** @import { EntryPreview, Ruleset } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Work } from "./draft.js" */
/** @import { Editor } from "./notes.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { DraftMemory } from "../setup/draft-memory.js";
import { Draft } from "./draft.js";
import { locate, sectionsView } from "./sections.js";

/** What he has not saved is kept, by game, through Escape and through a reload. */
export class HouseRules {
  #context;
  #memory;
  /** @type {Record<string, Work>} */
  #unsaved;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const read = () => (Object.keys(this.#unsaved).length ? this.#unsaved : null);
    this.#memory = new DraftMemory(context, "house rules", read);
    this.#unsaved = this.#memory.recall() ?? {};
  }

  destroy() {
    this.#memory.close();
  }

  /**
   * Whether he saved.
   * @param {Ruleset} ruleset
   */
  async edit({ id, name }) {
    const context = this.#context;
    const { t } = context;
    const saved = await context.attempt("house_rules", { ruleset: id });
    if (!saved) return false;
    /** @type {Draft} */
    const draft = new Draft(context, id, saved, this.#unsaved[id], () => {
      this.#keep(id, draft.isUnsaved ? draft.work : null);
      context.refresh();
    });
    const editor = { context, draft };
    const acted = await context.dialog({
      title: t("cast.for", { action: t("cast.rules"), name }),
      wide: true,
      keepsWork: true,
      body: () => view(editor),
      actions: [{ label: t("cast.save"), run: () => save(editor) }],
    });
    draft.close();
    if (acted) this.#keep(id, null);
    else if (draft.isUnsaved) context.notify(t("house_rules.kept"));
    return acted;
  }

  /**
   * @param {string} ruleset
   * @param {Work | null} work
   */
  #keep(ruleset, work) {
    if (work) this.#unsaved[ruleset] = work;
    else delete this.#unsaved[ruleset];
    this.#memory.touch();
  }
}

/** @param {Editor} editor */
async function save(editor) {
  const { context, draft } = editor;
  const text = await draft.save().catch((error) => {
    const { path } = draft.faultOf(error);
    if (!path.length) throw error;
    const { section, entry } = locate(editor, path);
    draft.show(section, entry);
    throw new Error(context.t("house_rules.not_saved"));
  });
  await context.reloadGames();
  context.notify(context.t(text.trim() ? "cast.rules.saved" : "cast.rules.cleared"));
}

/** @param {Editor} editor */
function confirmDiscard({ context: { dialog, t }, draft }) {
  return dialog({
    title: t("house_rules.discard"),
    body: () => h("p", null, t("house_rules.discard.hint")),
    actions: [{ label: t("house_rules.discard"), kind: "danger", run: () => draft.discard() }],
  });
}

/** @param {Editor} editor */
function view(editor) {
  const { context, draft } = editor;
  const { t } = context;
  const { work, saved } = draft;
  const isForm = work.view === "form";
  return h(
    "div.rules",
    null,
    isForm ? sectionsView(editor) : textView(editor),
    faultView(editor) || (draft.preview && previewView(context, draft.preview)),
    work.from !== saved.text && h("p.notice", { key: "overtaken" }, t("house_rules.overtaken")),
    h(
      "div.spread-out",
      null,
      button(t(isForm ? "house_rules.as_text" : "house_rules.as_form"), () => draft.switchView(), {
        class: "small quiet",
      }),
      draft.isUnsaved &&
        button(t("house_rules.discard"), () => confirmDiscard(editor), { class: "small quiet" }),
    ),
  );
}

/** @param {Editor} editor */
function faultView(editor) {
  const { context, draft } = editor;
  if (!draft.fault) return null;
  const { reason, path } = draft.fault;
  const props = { key: "fault", role: "status" };
  if (!path.length) return h("p.notice.error", props, reason);
  const { where, section, entry } = locate(editor, path);
  const isOnShow = draft.work.section === section && draft.work.entry === entry;
  return h(
    "p.notice.error",
    props,
    context.t("house_rules.fault", { where, reason }),
    !isOnShow && button(context.t("house_rules.show"), () => draft.show(section, entry), { class: "small" }),
  );
}

/**
 * @param {Context} context
 * @param {EntryPreview} preview
 */
function previewView({ t, say }, { hint, setting, odds = [] }) {
  const tenths = (/** @type {number} */ value) => say(Math.round(value * 10) / 10);
  const headings = ["odds", "odds.success", "odds.dealt", "odds.taken"].map((key) =>
    h("th", { scope: "col" }, t(`house_rules.${key}`)),
  );
  const rows = odds.map(({ label, success, damage_dealt, damage_taken }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, say(label)),
      h("td", null, t("house_rules.odds.percent", { value: Math.round(success * 100) })),
      h("td", null, tenths(damage_dealt)),
      h("td", null, tenths(damage_taken)),
    ),
  );
  return (
    (hint || rows.length > 0) &&
    h(
      "aside.rules-preview",
      null,
      rows.length > 0 && h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
      setting && h("small.hint", null, say(setting)),
      hint && h("p", null, h("span.muted", null, t("house_rules.players_read")), " ", say(hint)),
    )
  );
}

/** @param {Editor} editor */
function textView({ context: { t }, draft }) {
  const { text } = draft.work;
  const oninput = (/** @type {any} */ { target }) => {
    draft.work.text = target.value;
    draft.changed();
  };
  // A refusal names a line, and a text area cannot number its own.
  const rows = Math.max(8, text.split("\n").length + 1);
  const numbers = Array.from({ length: rows }, (_, index) => index + 1).join("\n");
  const label = t("cast.rules");
  return h(
    "div.rules-text.stack",
    null,
    h("p.hint", null, t("cast.rules.hint")),
    h(
      "div.rules-editor",
      null,
      h("pre.cast-code", { "aria-hidden": true }, numbers),
      h("textarea.cast-code", {
        "aria-label": label,
        rows,
        wrap: "off",
        spellcheck: "false",
        value: text,
        oninput,
      }),
    ),
    h(
      "details",
      null,
      h("summary", null, t("cast.rules.shipped")),
      h("pre.cast-code", { tabindex: 0 }, draft.saved.shipped),
    ),
  );
}
