/** @import { Ruleset } from "../../client/types.js" */
/** @import { FormOptions } from "../form.js" */
/** @import { Context } from "../host.js" */
/** @import { Lineup, Row } from "./lineup.js" */
import { h } from "../dom.js";
import { field, form, showing, valueText } from "../form.js";
import { GENDER, HERO, VISIBILITY, controlFields, sideField } from "../gm/fields.js";
import { button, iconButton } from "../icons.js";
import { ordersLine } from "../orders/in-lineup.js";
import { MOST_FIGHTERS } from "./lineup.js";

const NAME = field("name", "text", "panel.name", { required: true });
const AT = field("at", "cell", "panel.map.arrives_at", { hint: { key: "panel.map.arrives_at.hint" } });
const COUNT = field("count", "number", "panel.setup.count", {
  default: 1,
  minimum: 1,
  maximum: MOST_FIGHTERS,
});

/**
 * @param {Lineup} lineup
 * @param {Ruleset} ruleset
 * @param {Context} context
 * @param {FormOptions["pickCell"]} [pickCell] For those who arrive on a map.
 * @param {number} [wave] Show those of this wave, in place of those who are there from the start.
 */
export function lineupView(lineup, ruleset, context, pickCell, wave) {
  const rows = lineup.rows.filter((row) => row.wave === wave);
  const more = adders(lineup, ruleset, context, wave);
  return h(
    "div.lineup.stack",
    null,
    rows.map((row) => rowView(lineup, row, ruleset, context, pickCell)),
    wave === undefined
      ? more
      : h(
          "details.wave-adders",
          { open: rows.length === 0 },
          h("summary", null, context.t("waves.add_to")),
          more,
        ),
  );
}

/**
 * @param {Lineup} lineup
 * @param {Ruleset} ruleset
 * @param {Context} context
 * @param {number} [wave]
 */
function adders(lineup, ruleset, { t, say, host, notify }, wave) {
  const fromSelection = async () =>
    (await lineup.addSelection(ruleset, wave)) || notify(t("panel.setup.selection.none"));
  const extras = Object.entries(ruleset.extras ?? {}).map(([key, { name, sheet }]) =>
    button(
      say(name),
      () => lineup.add({ name: say(name), hero: false }, { wave, sheets: { [ruleset.id]: { ...sheet } } }),
      { key, class: "small", icon: "plus" },
    ),
  );
  // A model for extras may serve again in each wave.
  const absent = lineup.cast.filter(
    ({ id, count }) => !lineup.rows.some((row) => row.character === id && (count === 1 || row.wave === wave)),
  );
  const cast = absent.map((character) =>
    button(character.name, () => lineup.addCharacter(character, wave), {
      key: character.id,
      class: "small",
      icon: "plus",
    }),
  );
  const buttonGroup = (/** @type {string} */ key, /** @type {typeof extras} */ buttons) =>
    buttons.length > 0 &&
    h("fieldset.several", { key }, h("legend", null, t(key)), h("div.row", null, buttons));
  return h(
    "div.adders.stack",
    null,
    h(
      "div.row",
      null,
      host.selection && button(t("panel.setup.selection"), fromSelection, { icon: "prepare" }),
      button(t("panel.setup.add.hero"), () => lineup.add({ hero: true }, { blank: true, wave }), {
        icon: "plus",
      }),
      button(t("panel.setup.add.foe"), () => lineup.add({ hero: false }, { blank: true, wave }), {
        icon: "plus",
      }),
    ),
    buttonGroup("panel.setup.cast", cast),
    buttonGroup("panel.setup.extras", extras),
  );
}

/**
 * @param {Lineup} lineup
 * @param {Row} row
 * @param {Ruleset} ruleset
 * @param {Context} context
 * @param {FormOptions["pickCell"]} pickCell
 */
function rowView(lineup, row, ruleset, context, pickCell) {
  const { t, texts, refresh, games } = context;
  const { values } = row;
  const options = { texts, onChange: refresh };
  const onChange = () => {
    refresh();
    void lineup.matchRenamed();
  };
  const [control, ...piloting] = showing(controlFields(games.pilots, values.pilot), values);
  const single = row.token || (row.character && values.hero);
  const name = values.name || t("panel.setup.unnamed");
  const namesake = lineup.namesakeInCast(row);
  const take = () => {
    Object.assign(row, { character: namesake?.id, match: undefined });
    Object.assign(values, { name: namesake?.name, count: 1 });
    refresh();
  };
  const veiled = (values.visibility ?? "open") !== "open";
  return h(
    "section.lineup-row",
    { key: row.key, class: { hero: values.hero }, "aria-label": name },
    h(
      "header",
      null,
      form([NAME, sideField(lineup.sides), ...(single ? [] : [COUNT]), control], values, { texts, onChange }),
      iconButton("cross", t("panel.setup.remove", { name }), () => lineup.remove(row)),
    ),
    pickCell && form([AT], values, { ...options, pickCell }),
    namesake &&
      h(
        "p.notice",
        { key: "namesake" },
        t("cast.namesake", { name: namesake.name }),
        " ",
        button(t("cast.namesake.take"), take, { class: "small" }),
      ),
    veiled && row.token?.warning && h("p.notice", null, row.token.warning),
    row.token?.notices?.[ruleset.id] && h("p.notice", { key: "notice" }, row.token.notices[ruleset.id]),
    scoresElsewhere(lineup, row, ruleset, context),
    ordersLine(lineup, row, context),
    sheetView(lineup, row, ruleset, context),
    h(
      "details",
      { key: "more" },
      h("summary", null, t("panel.setup.more")),
      form([...VISIBILITY, ...piloting, GENDER, HERO], values, options),
    ),
    lineup.waves.length > 0 && wavePicker(lineup, row, context),
  );
}

/**
 * @param {Lineup} lineup
 * @param {Row} row
 * @param {Context} context
 */
function wavePicker({ waves }, row, { t, refresh }) {
  const onchange = (/** @type {any} */ { target }) => {
    row.wave = target.value === "" ? undefined : Number(target.value);
    // His token was hidden only because he had not come yet.
    if (row.wave !== undefined && row.token?.visibility === "hidden" && row.values.orders?.kind !== "ambush")
      row.values.visibility = "open";
    refresh();
  };
  const options = [{ key: "", name: t("waves.from_the_start") }, ...waves].map(({ key, name }) =>
    h("option", { key, value: key }, name),
  );
  const select = h("select", { value: row.wave ?? "", onchange }, options);
  return h("label.wave-picker.row", null, h("span.hint", null, t("waves.move")), select);
}

/**
 * A warning for one who has scores, but none for the game that is to be played.
 * @param {Lineup} lineup
 * @param {Row} row
 * @param {Ruleset} ruleset
 * @param {Context} context
 */
function scoresElsewhere(lineup, row, ruleset, { t, say, games }) {
  const hasScores = (/** @type {Ruleset} */ { id }) =>
    Object.keys({ ...lineup.keptSheet(row, id), ...row.sheets[id] }).length > 0;
  const others = games.rulesets.filter(hasScores).map(({ name }) => say(name));
  if (hasScores(ruleset) || others.length === 0) return null;
  return h("p.notice", { key: "scores" }, t("panel.setup.no_scores", { others, game: say(ruleset.name) }));
}

/**
 * @param {Lineup} lineup
 * @param {Row} row
 * @param {Ruleset} played
 * @param {Context} context
 */
function sheetView(lineup, row, played, { t, say, texts, refresh, games }) {
  const ruleset = games.rulesets.find(({ id }) => id === row.editing) ?? played;
  const values = (row.sheets[ruleset.id] ??= {});
  const kept = lineup.keptSheet(row, ruleset.id);
  const options = { texts, onChange: refresh };
  const entered = { ...kept, ...values };
  const gist = ruleset.sheet
    .filter(({ id, default: usual }) => entered[id] != null && String(entered[id]) !== String(usual ?? ""))
    .map((each) =>
      `${each.kind === "list" ? "" : say(each.label)} ${valueText(each, entered[each.id], options)}`.trim(),
    );

  const extras = Object.entries(ruleset.extras ?? {});
  const takeExtra = (/** @type {any} */ { target }) => {
    row.sheets[ruleset.id] = { ...ruleset.extras?.[target.value]?.sheet };
    refresh();
  };
  const switchGame = (/** @type {any} */ { target }) => {
    row.editing = target.value === played.id ? undefined : target.value;
    refresh();
  };
  const namesakes = lineup.namesakes(row);
  const share = () => {
    for (const other of namesakes) other.sheets[ruleset.id] = { ...entered };
    refresh();
  };
  /** @type {(key: string, props: object, entries: [string, string][]) => ReturnType<typeof h>} */
  const dropdown = (key, props, entries) =>
    h(
      "label.field",
      { key },
      h("span", null, t(key)),
      h(
        "select",
        props,
        entries.map(([value, label]) => h("option", { value }, label)),
      ),
    );

  return h(
    "details.lineup-sheet",
    { key: "sheet", open: row.blank },
    h(
      "summary",
      null,
      t("panel.setup.sheet"),
      h("span.gist", null, gist.join(" · ") || t("panel.setup.sheet.default")),
    ),
    h(
      "div.stack",
      null,
      h(
        "div.row.bottom",
        null,
        dropdown(
          "panel.setup.sheet.game",
          { value: ruleset.id, onchange: switchGame },
          games.rulesets.map(({ id, name }) => [id, say(name)]),
        ),
        extras.length > 0 &&
          dropdown("panel.setup.sheet.model", { key: ruleset.id, onchange: takeExtra }, [
            ["", "—"],
            ...extras.map(([id, { name }]) => /** @type {[string, string]} */ ([id, say(name)])),
          ]),
        namesakes.length > 0 && button(t("panel.setup.sheet.share", { count: namesakes.length }), share),
      ),
      form(showing(ruleset.sheet, kept), values, options),
    ),
  );
}
