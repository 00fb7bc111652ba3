/** The tab of the sheets: a player's own, or for the GM the heroes', with what is rolled between fights. */

/** @import { Character, Interlude, Sheet } from "../../client/types.js" */
/** @import { Context, Tab } from "../host.js" */
import { when } from "../chronicle/sessions.js";
import { h } from "../dom.js";
import { eventCard } from "../event-card.js";
import { button, iconButton } from "../icons.js";
import { giveCare } from "./care.js";
import { SheetFeed } from "./feed.js";
import { makeOpposedTest, rollDice } from "./rolling.js";
import { sheetView } from "./sheet-view.js";

/** @param {Sheet} sheet */
const keyOf = ({ character, ruleset, fight }) => `${character ?? JSON.stringify(fight)} ${ruleset}`;

class Sheets {
  #context;
  #feed;
  #character;
  /** @type {string | undefined} */
  #chosen;
  /** The cast's other characters, whom the GM may call up one at a time. @type {Character[]} */
  #others = [];
  /** @type {string | undefined} */
  #other;

  /**
   * @param {Context} context
   * @param {string} [character]
   */
  constructor(context, character) {
    this.#context = context;
    this.#feed = SheetFeed.of(context.connection);
    this.#character = character;
  }

  shown() {
    this.#feed.join(this.#context.refresh, this.#character ?? this.#other);
    if (this.#context.isGm && !this.#character) void this.#listOthers();
  }

  async #listOthers() {
    const { connection, refresh } = this.#context;
    /** @type {{ characters: Character[] }} */
    const { characters } = await connection.request("cast").catch(() => ({ characters: [] }));
    this.#others = characters.filter(({ hero, sheets }) => !hero && Object.keys(sheets).length > 0);
    refresh();
  }

  destroy() {
    this.#feed.leave(this.#context.refresh);
  }

  render() {
    const context = this.#context;
    const { t, isGm } = context;
    const wanted = this.#character;
    const sheets = this.#feed.sheets?.filter(
      ({ character, links }) => !wanted || character === wanted || links?.includes(wanted),
    );
    if (!sheets) return h("p.empty", null, t("panel.state.connecting"));
    const sheet = this.#onShow(sheets);
    return h(
      "div.sheets",
      null,
      h(
        "div.stack",
        null,
        (sheets.length > 1 || this.#others.length > 0) && this.#chooser(sheets, sheet),
        sheet
          ? sheetView(context, this.#feed, sheet)
          : h("p.empty", null, t(`sheet.none.${wanted ? "one" : isGm ? "gm" : "player"}`)),
      ),
      this.#betweenFights(sheet),
    );
  }

  /**
   * The one that the user chose, else one in a fight, else one of the game in play.
   * @param {Sheet[]} sheets
   */
  #onShow(sheets) {
    const game = this.#context.watch?.ruleset?.id ?? this.#context.host.usualGame?.();
    return (
      sheets.find((each) => keyOf(each) === this.#chosen) ??
      sheets.find(({ character }) => this.#other && character === this.#other) ??
      sheets.find(({ fight }) => fight) ??
      sheets.find(({ ruleset }) => ruleset === game) ??
      sheets.at(0)
    );
  }

  /**
   * @param {Sheet[]} sheets
   * @param {Sheet} [shown]
   */
  #chooser(sheets, shown) {
    const { t, refresh } = this.#context;
    const severalGames = new Set(sheets.map(({ ruleset }) => ruleset)).size > 1;
    const buttons = sheets.map((sheet) => {
      const choose = () => {
        this.#chosen = keyOf(sheet);
        refresh();
      };
      const label = severalGames ? `${sheet.name} · ${t(`${sheet.ruleset}.name`)}` : sheet.name;
      return button(label, choose, {
        key: keyOf(sheet),
        class: "small",
        "aria-pressed": String(sheet === shown),
      });
    });
    return h(
      "div.row.sheet-chooser",
      { role: "group", "aria-label": t("sheet.whose") },
      buttons,
      this.#otherPicker(),
    );
  }

  #otherPicker() {
    const label = this.#context.t("sheet.other");
    const onchange = (/** @type {any} */ { target }) => {
      [this.#other, this.#chosen] = [target.value, undefined];
      target.value = "";
      this.shown();
    };
    const options = this.#others.map(({ id, name }) => h("option", { key: id, value: id }, name));
    return (
      options.length > 0 &&
      h(
        "select",
        { "aria-label": label, style: { width: "auto" }, onchange },
        h("option", { value: "" }, label),
        options,
      )
    );
  }

  /** @param {Sheet} [sheet] */
  #betweenFights(sheet) {
    const context = this.#context;
    const { t, isGm } = context;
    const { interludes, sheets } = this.#feed;
    const game = isGm && sheet && this.#feed.game(sheet.ruleset);
    const party = (sheets ?? []).filter((each) => each.ruleset === sheet?.ruleset && each.hero);
    return h(
      "section.sheet.stack.interludes",
      { key: "interludes", "aria-label": t("sheet.log") },
      h("h2", null, t("sheet.log")),
      h(
        "div.row",
        null,
        button(t("sheet.free"), () => rollDice(context), { icon: "die" }),
        game && [
          button(t("sheet.opposed"), () => makeOpposedTest(context, game, sheet.character ?? undefined), {
            icon: "swords",
          }),
          party.length > 0 &&
            button(t("sheet.care"), () => giveCare(context, game, party, "rest"), { icon: "plus" }),
        ],
      ),
      interludes.length === 0 && h("p.muted", null, t("sheet.log.empty")),
      interludes.map((each) => this.#entry(each)),
    );
  }

  /** @param {Interlude} interlude */
  #entry({ id, at, author, ruleset, event, undone }) {
    const context = this.#context;
    const { t, texts, isGm, attempt } = context;
    const undoable = isGm && !undone && event.kind !== "note";
    const tools =
      undoable && iconButton("undo", t("sheet.undo"), () => attempt("interlude_undo", { interlude: id }));
    const deck = event.cards && ruleset ? this.#feed.game(ruleset)?.ruleset : null;
    return h(
      "div.interlude",
      { key: id },
      h("small.muted", null, `${when(context, at, { dateStyle: "short", timeStyle: "short" })} · ${author}`),
      eventCard(event, texts, { ruleset: deck, undone, tools }),
    );
  }
}

/**
 * @param {string} [character] Show him alone: his id in the cast, or one that is linked to it.
 * @returns {Tab}
 */
export function sheetTab(character) {
  return {
    id: "sheet",
    label: "sheet.tab",
    roles: ["gm", "player"],
    create: (context) => new Sheets(context, character),
  };
}
