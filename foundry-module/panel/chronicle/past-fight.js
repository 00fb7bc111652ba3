/** @import { EncounterSummary, Ruleset, Told } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { fetchFile, offerExport, reporting, select } from "./exporting.js";
import { offerPublishing } from "./publishing.js";
import { Replay } from "./replay.js";
import { when } from "./sessions.js";
import { timeline } from "./timeline.js";

const EVENTS_AT_A_TIME = 150;

/** @type {Ruleset} */
const UNKNOWN_GAME = /** @type {any} */ ({ conditions: {}, cards: {}, suits: {} });

/** One fight, told or replayed, in the GM's view or the players'. */
export class PastFight {
  /** @type {{ recap: Told, replay: Replay } | null} */
  #loaded = null;
  /** The players' comes first, since it is the one that can be shown around. */
  #view = "players";
  #page = "recap";
  #eventsShown = EVENTS_AT_A_TIME;
  #asked = 0;
  /** The language of the last recap asked for. */
  #language = "";
  #context;
  #fight;
  #back;

  /**
   * @param {Context} context
   * @param {EncounterSummary} fight
   * @param {() => void} back
   */
  constructor(context, fight, back) {
    this.#context = context;
    this.#fight = fight;
    this.#back = back;
  }

  load() {
    const context = this.#context;
    const [turn, view, lang] = [++this.#asked, this.#view, context.texts.language];
    this.#language = lang;
    return reporting(context, async () => {
      const [recap, { text }] = await Promise.all([
        context.connection.request("recap", { encounter: this.#fight.id, view, lang }),
        fetchFile(context, "export", { log: this.#fight.id, view, format: "jsonl" }),
      ]);
      if (turn !== this.#asked) return;
      this.#loaded = { recap, replay: new Replay(context, timeline(text), recap.ruleset ?? UNKNOWN_GAME) };
    });
  }

  render() {
    const { t, texts } = this.#context;
    if (texts.language !== this.#language) void this.load();
    const back = button(t("chronicle.ui.back"), this.#back, {
      class: "quiet",
      icon: "undo",
      "data-focus": true,
    });
    const loaded = this.#loaded;
    return h(
      "div.chronicle.stack",
      { key: "fight" },
      h("div.row", null, back),
      h(
        "header.sheet.stack",
        null,
        h("div", null, h("h2", null, this.#fight.title), h("p.muted", null, loaded?.recap.subtitle)),
        this.#tools(),
      ),
      !loaded && h("p.empty", null, t("chronicle.ui.loading")),
      loaded && (this.#page === "replay" ? loaded.replay.render() : this.#recap(loaded.recap, loaded.replay)),
    );
  }

  #tools() {
    const context = this.#context;
    const { t, isGm, host, refresh } = context;
    const pages = ["recap", "replay"].map((page) => {
      const turnTo = () => {
        this.#page = page;
        refresh();
      };
      const props = {
        key: page,
        icon: page === "recap" ? "scroll" : "play",
        "aria-pressed": this.#page === page,
      };
      return button(t(`chronicle.ui.${page}`), turnTo, props);
    });
    const changeView = (/** @type {string} */ view) => {
      this.#view = view;
      this.#loaded = null;
      refresh();
      void this.load();
    };
    const exportIt = () => offerExport(context, { log: this.#fight.id, view: this.#view }, true);
    return h(
      "div.chronicle-tools.row.bottom",
      null,
      h("div.row", null, pages),
      isGm && select(context, "chronicle.ui.view", ["players", "gm"], this.#view, changeView),
      button(t("chronicle.ui.export"), exportIt),
      isGm &&
        button(t("publish.open"), () => offerPublishing(context, this.#fight.id).then(() => this.load())),
      isGm &&
        host.writeJournal &&
        button(t("chronicle.ui.journal"), () => this.#writeJournal(), { icon: "quill" }),
    );
  }

  /** Always the players' version: every player can read a world's journal. */
  #writeJournal() {
    const context = this.#context;
    const { title, started } = this.#fight;
    // Two fights may share a title, and must not share a page.
    const name = `${title} (${when(context, started, { dateStyle: "short", timeStyle: "short" })})`;
    return reporting(context, async () => {
      const asked = { log: this.#fight.id, format: "fragment", lang: context.texts.language };
      const { text } = await fetchFile(context, "export", asked);
      await context.host.writeJournal?.(name, text);
      context.notify(context.t("chronicle.ui.journal.done"));
    });
  }

  /**
   * @param {Told} recap
   * @param {Replay} replay
   */
  #recap({ paragraphs, figures }, replay) {
    const { t, refresh } = this.#context;
    /** @type {(cell: string, texts: string[]) => ReturnType<typeof h>} */
    const row = (cell, texts) => h("tr", null, ...texts.map((text) => h(cell, null, text)));
    const more = () => {
      this.#eventsShown += EVENTS_AT_A_TIME;
      refresh();
    };
    return [
      h("section.chronicle-recap.sheet.stack", null, ...paragraphs.map((text) => h("p", null, text))),
      h(
        "section.sheet.stack",
        null,
        h("h3", null, t("chronicle.heading.figures")),
        h(
          "div.chronicle-figures",
          { tabindex: 0, role: "group", "aria-label": t("chronicle.heading.figures") },
          h(
            "table.list",
            null,
            h("thead", null, row("th", figures.heads)),
            h("tbody", null, ...figures.rows.map((texts) => row("td", texts))),
          ),
        ),
        figures.note && h("p.hint", null, figures.note),
      ),
      h(
        "section.chronicle-blows.stack",
        null,
        h("h3", null, t("chronicle.heading.blows")),
        replay.cards(replay.events.slice(0, this.#eventsShown)),
        replay.events.length > this.#eventsShown && button(t("chronicle.ui.more"), more, { class: "quiet" }),
      ),
    ];
  }
}
