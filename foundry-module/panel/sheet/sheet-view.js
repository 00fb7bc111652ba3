/** One character's sheet in one game. It knows no rule: the game's fields say what there is to show. */

/** @import { Field, Results, Sheet } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { SheetFeed } from "./feed.js" */
import { h } from "../dom.js";
import { grouped, valueText } from "../form.js";
import { button, icon } from "../icons.js";
import { giveCare } from "./care.js";
import { editSheet } from "./editing.js";
import { makeTest } from "./rolling.js";

/** @typedef {Results["sheet_game"]} Game */

/**
 * @param {Context} context
 * @param {SheetFeed} feed
 * @param {Sheet} sheet
 */
export function sheetView(context, feed, sheet) {
  const { t, texts } = context;
  const game = feed.game(sheet.ruleset);
  if (!game) return h("p.empty", null, t("panel.state.connecting"));
  const shown = game.ruleset.sheet.filter(({ id, kind }) => kind !== "list" && sheet.values[id] != null);
  const scores = shown.filter(({ id }) => sheet.values[id] !== false && !sheet.gauges.some(isOnly(id, game)));
  return h(
    "article.sheet.character-sheet.stack",
    { key: "sheet", "aria-label": sheet.name },
    heading(context, feed, sheet, game),
    health(context, sheet, game),
    grouped(scores, (each) => each.group, texts).map(([group, fields]) =>
      part(
        group,
        h(
          "div.scores",
          null,
          fields.map((each) => score(context, sheet, game, each)),
        ),
      ),
    ),
    game.ruleset.sheet.map((each) => items(context, sheet, each)),
  );
}

/**
 * Whether a gauge already tells all that there is to say of a score.
 * @param {string} id
 * @param {Game} game
 */
const isOnly = (id, game) => (/** @type {{ id: string }} */ gauge) => gauge.id === id && !testing(game, id);

/**
 * The parameter of the game's test that takes this score.
 * @param {Game} game
 * @param {string} id
 */
function testing(game, id) {
  return game.test.find(({ choices }) => choices?.some(({ value }) => value === id));
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child} content
 */
function part(title, content) {
  return h("section.sheet-part", { key: title }, title && h("h3", null, title), content);
}

/**
 * @param {Context} context
 * @param {SheetFeed} feed
 * @param {Sheet} sheet
 * @param {Game} game
 */
function heading(context, feed, sheet, game) {
  const { t, say } = context;
  const src = feed.portraitUrl(sheet);
  return h(
    "header.sheet-heading",
    null,
    src
      ? h("img.portrait", { src, alt: t("sheet.portrait.of", { name: sheet.name }) })
      : h("div.portrait", { "aria-hidden": true }, [...sheet.name][0]),
    h(
      "div.stack",
      null,
      h("h2", null, sheet.name),
      h(
        "div.row",
        null,
        h("span.muted", null, say(game.ruleset.name)),
        sheet.fight &&
          h("span.chip", null, icon("swords"), t("sheet.in_fight", { title: sheet.fight.title })),
      ),
      h(
        "div.row",
        null,
        button(t("sheet.test"), () => makeTest(context, sheet, game), { icon: "die", class: "primary" }),
        context.isGm &&
          button(t("cast.heal"), () => giveCare(context, game, [sheet], "treatment"), { icon: "plus" }),
        sheet.editable && button(t("cast.edit"), () => editSheet(context, sheet, game), { icon: "quill" }),
      ),
    ),
  );
}

/**
 * @param {Context} context
 * @param {Sheet} sheet
 * @param {Game} game
 */
function health({ say }, sheet, game) {
  const gauges = sheet.gauges.map(({ id, label, value, maximum, rising }) =>
    h(
      "div.sheet-gauge",
      { key: id, class: { rising }, "data-gauge": id },
      h("span", null, say(label)),
      h("span", null, h("b", null, value), maximum != null && ` / ${maximum}`),
      maximum != null && h("progress", { max: maximum, value, "aria-label": say(label) }),
    ),
  );
  const conditions = sheet.conditions.map((id) => {
    const { label = id, hint } = game.ruleset.conditions[id] ?? {};
    return h("li", { key: id }, h("span.chip.bad", null, say(label)), hint && h("span", null, say(hint)));
  });
  return [
    h("div.sheet-gauges", null, gauges),
    conditions.length > 0 && h("ul.sheet-items", { key: "conditions" }, conditions),
  ];
}

/**
 * A score that the game can test is a button.
 * @param {Context} context
 * @param {Sheet} sheet
 * @param {Game} game
 * @param {Field} field
 */
function score(context, sheet, game, field) {
  const { t, say, texts } = context;
  const label = say(field.label);
  const value = valueText(field, sheet.values[field.id], { texts });
  const content = [h("span", null, label), h("b", null, value)];
  const parameter = testing(game, field.id);
  if (!parameter) return h("div.score", { key: field.id }, content);
  const onclick = () => makeTest(context, sheet, game, { [parameter.id]: field.id });
  const title = t("sheet.test.of", { score: label });
  return h("button.score", { key: field.id, type: "button", title, onclick }, content, icon("die"));
}

/**
 * Weapons, special moves and the like, each with what it does.
 * @param {Context} context
 * @param {Sheet} sheet
 * @param {Field} field
 */
function items({ say, texts }, sheet, field) {
  const lines = (sheet.items[field.id] ?? []).map(({ kind, name, effect }) => {
    const usual = valueText(field, kind, { texts });
    const about = [name && usual, effect && say(effect)].filter(Boolean).join(" · ");
    return h("li", null, h("b", null, name ?? usual), about && h("span", null, about));
  });
  return lines.length > 0 && part(say(field.label), h("ul.sheet-items", null, lines));
}
