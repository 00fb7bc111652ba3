/** @import { PastFight, PastSession, SessionNote } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { h } from "../dom.js";
import { button, iconButton } from "../icons.js";
import { campaignTools } from "./campaign.js";
import { offerExport } from "./exporting.js";
import { offerPublishing } from "./publishing.js";

const FILTERS = { text: "search", fighter: "search", since: "date", until: "date" };

/** The campaign's sessions, newest first, each with its fights and notes in order of time. */
export class Sessions {
  /** @type {PastSession[] | null} */
  #sessions = null;
  /** @type {number | null} */
  #before = null;
  /** What is typed in the form. @type {Record<string, string>} */
  #typed = {};
  /** The search that the list on show came from. @type {Record<string, string>} */
  #query = {};
  #asked = 0;
  #context;
  #open;

  /**
   * @param {Context} context
   * @param {(fight: PastFight) => void} open
   */
  constructor(context, open) {
    this.#context = context;
    this.#open = open;
  }

  /** @param {number | null} [before] Add the sessions before this one, rather than start afresh. */
  async load(before = null) {
    const { attempt, texts, refresh } = this.#context;
    const turn = ++this.#asked;
    const found = await attempt("sessions", { ...this.#query, lang: texts.language, before });
    if (!found || turn !== this.#asked) return;
    this.#sessions = [...((before && this.#sessions) || []), ...found.sessions];
    this.#before = found.before;
    refresh();
  }

  render() {
    const { t, isGm } = this.#context;
    const nothing = Object.keys(this.#query).length ? "no_match" : "nothing";
    return h(
      "div.chronicle.stack",
      { key: "sessions" },
      this.#searchForm(),
      this.#sessions?.length
        ? this.#sessions.map((session) => this.#session(session))
        : h("p.empty", null, t(`chronicle.ui.${this.#sessions ? nothing : "loading"}`)),
      this.#before && button(t("chronicle.ui.older"), () => this.load(this.#before), { class: "quiet" }),
      isGm && campaignTools(this.#context),
    );
  }

  #searchForm() {
    const { t, isGm } = this.#context;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#query = Object.fromEntries(Object.entries(this.#typed).filter(([, value]) => value.trim()));
      void this.load();
    };
    const inputs = Object.entries(FILTERS).map(([id, type]) => {
      const oninput = (/** @type {any} */ event) => (this.#typed[id] = event.target.value);
      const input = h("input", { type, maxlength: 120, value: this.#typed[id] ?? "", oninput });
      return h("label.field", { key: id }, h("span", null, t(`chronicle.ui.${id}`)), input);
    });
    return h(
      "form.chronicle-search.row.bottom",
      { role: "search", onsubmit },
      inputs,
      h("button", null, t("chronicle.ui.search")),
      isGm && button(t("chronicle.ui.add_note"), () => this.#addNote(null), { icon: "quill" }),
    );
  }

  /** @param {PastSession} session */
  #session(session) {
    const { t, isGm } = this.#context;
    const title = t(session.name ? "chronicle.session.named" : "chronicle.session", session);
    const lines = [
      ...session.encounters.map((fight) => ({ at: fight.started, line: this.#fight(fight) })),
      ...session.notes.map((note) => ({ at: note.at, line: this.#note(note) })),
    ].sort((one, other) => one.at - other.at);
    /** @type {(key: string, onclick: () => unknown) => ReturnType<typeof button>} */
    const tool = (key, onclick) => button(t(`chronicle.ui.${key}`), onclick, { key, class: "small" });
    return h(
      "section.sheet.stack",
      { key: session.id, "aria-label": title },
      h(
        "header.spread-out",
        null,
        h(
          "div.row",
          null,
          h("h2", null, title),
          h("span.muted", null, when(this.#context, session.started, { dateStyle: "long" })),
          !session.over && h("span.chip.good", null, t("chronicle.session.current")),
        ),
        h(
          "div.row",
          null,
          isGm && tool("rename", () => this.#rename(session)),
          isGm && session.over && tool("add_note", () => this.#addNote(session.id)),
          isGm && !session.over && tool("close", () => this.#close(session)),
          tool("export", () => offerExport(this.#context, { log: session.id, view: "players" }, false)),
          isGm &&
            button(t("publish.open"), () => offerPublishing(this.#context, session.id), { class: "small" }),
        ),
      ),
      session.earlier_notes > 0 &&
        h("p.muted", null, t("chronicle.ui.earlier_notes", { count: session.earlier_notes })),
      h(
        "ol.chronicle-lines",
        null,
        lines.map(({ line }) => line),
      ),
    );
  }

  /** @param {PastFight} fight */
  #fight(fight) {
    const { id, title, ruleset, started, status, winner, excerpt } = fight;
    const { t, texts } = this.#context;
    const about = [
      texts.has(`${ruleset}.name`) ? t(`${ruleset}.name`) : ruleset,
      winner ? t("chronicle.winner", { side: winner }) : t(`chronicle.stage.${status}`),
    ];
    return h(
      "li",
      { key: id },
      h("time", null, when(this.#context, started, { timeStyle: "short" })),
      h(
        "button.chronicle-fight",
        { type: "button", onclick: () => this.#open(fight) },
        h("b", null, title),
        h("span.muted", null, about.join(" · ")),
        excerpt && h("q", null, excerpt),
      ),
    );
  }

  /** @param {SessionNote} note */
  #note(note) {
    const { t, isGm } = this.#context;
    const label = t("chronicle.ui.delete_note");
    const remove = () =>
      this.#ask(label, () => h("p", null, note.text), "delete", "delete_note", { note: note.id });
    return h(
      "li",
      { key: note.id },
      h("time", null, when(this.#context, note.at, { timeStyle: "short" })),
      h(
        "p",
        { class: `chronicle-${note.kind}` },
        note.kind === "chat" && h("b", null, note.author),
        note.text,
      ),
      note.private && h("span.chip.secret", null, t("chronicle.mark.private")),
      isGm && iconButton("cross", label, remove),
    );
  }

  /** @param {string | null} session */
  #addNote(session) {
    const { t } = this.#context;
    const note = { text: "", private: true, session };
    const oninput = (/** @type {any} */ event) => (note.text = event.target.value);
    const onchange = (/** @type {any} */ event) => (note.private = !event.target.checked);
    const body = () => [
      h(
        "label.field",
        null,
        h("span", null, t("chronicle.ui.note")),
        h("textarea", { rows: 5, required: true, maxlength: 10_000, oninput }),
      ),
      h("label.check", null, h("input", { type: "checkbox", onchange }), t("chronicle.ui.note.shared")),
    ];
    return this.#ask(t("chronicle.ui.add_note"), body, "save", "note", note);
  }

  /** @param {PastSession} session */
  #rename(session) {
    const { t } = this.#context;
    const change = { session: session.id, name: session.name ?? "" };
    const oninput = (/** @type {any} */ event) => (change.name = event.target.value);
    const input = () => h("input", { type: "text", maxlength: 120, value: change.name, oninput });
    const body = () => h("label.field", null, h("span", null, t("chronicle.ui.name")), input());
    return this.#ask(t("chronicle.session", session), body, "save", "session", change);
  }

  /** @param {PastSession} session */
  #close(session) {
    const { t } = this.#context;
    const body = () => h("p", null, t("chronicle.ui.close.hint"));
    return this.#ask(t("chronicle.session", session), body, "close", "session", {
      session: session.id,
      close: true,
    });
  }

  /**
   * A dialog whose one action sends a request.
   * @param {string} title
   * @param {() => import("../dom.js").Child} body
   * @param {string} action
   * @param {string} type
   * @param {Record<string, any>} values As they stand when the user confirms.
   */
  async #ask(title, body, action, type, values) {
    const { t, dialog, connection } = this.#context;
    const run = () => connection.request(type, values);
    if (await dialog({ title, body, actions: [{ label: t(`chronicle.ui.${action}`), run }] }))
      await this.load();
  }
}

/**
 * @param {Context} context
 * @param {number} seconds
 * @param {Intl.DateTimeFormatOptions} style
 */
export function when({ texts }, seconds, style) {
  return new Date(seconds * 1000).toLocaleString(texts.language === "fr" ? "fr" : "en-GB", style);
}
