/** One member of the cast: his sheet and his wounds in words, and the dialogs that change them. */

/** @import { Character, Ruleset, Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { h } from "../dom.js";
import { field, filled, form, valueText } from "../form.js";
import { GENDER, HERO, sideField } from "../gm/fields.js";
import { button } from "../icons.js";

const NAME = field("name", "text", "panel.name", { required: true });
const EDITABLE = field("editable", "flag", "sheet.editable");
const COUNT = field("count", "number", "panel.setup.count", { default: 1, minimum: 1, maximum: 200 });

/**
 * @param {Context} context
 * @param {Ruleset} ruleset
 * @param {Values} sheet
 */
export function sheetInWords({ t, say, texts }, ruleset, sheet) {
  const words = ruleset.sheet.map((each) => {
    const value = sheet[each.id];
    if (value == null || (value === false && !each.default)) return "";
    if (value === true) return say(each.label);
    const told = valueText(each, value, { texts });
    return Array.isArray(value) ? told : `${say(each.label)}\u00a0${told}`;
  });
  return words.filter(Boolean).join(" · ") || t("panel.setup.sheet.default");
}

/**
 * @param {Context} context
 * @param {Character} character
 * @param {Ruleset} ruleset
 */
export function woundChips({ say, texts }, character, ruleset) {
  const { gauges = [], conditions = [] } = character.wounds[ruleset.id] ?? {};
  const hurt = gauges.filter(({ value, maximum, rising }) => value !== (rising ? 0 : maximum));
  return [
    ...hurt.map(({ label, value, maximum }) => `${say(label)} ${value}${maximum ? `/${maximum}` : ""}`),
    ...conditions.map((id) => texts.about(ruleset.conditions[id]?.label ?? id, character)),
  ].map((words) => h("span.chip.bad", null, words));
}

/**
 * @param {Context} context
 * @param {Ruleset} ruleset
 * @param {Character[]} cast
 * @param {Character} [character] Left out for a new one.
 */
export function editCharacter(context, ruleset, cast, character) {
  const { t, say, texts, refresh, connection } = context;
  const sides = [...new Set(cast.flatMap(({ side }) => side ?? []))];
  const fields = [NAME, { ...sideField(sides), required: false }, COUNT, GENDER, HERO, EDITABLE];
  /** @type {Values} */
  const values = { hero: true, ...character };
  /** @type {Values} */
  let sheet = { ...character?.sheets[ruleset.id] };
  const options = { texts, onChange: refresh };
  const extras = Object.values(ruleset.extras ?? {}).map((extra) => {
    const take = () => {
      sheet = { ...extra.sheet };
      if (!values.name) Object.assign(values, { name: say(extra.name), hero: false });
      refresh();
    };
    return button(say(extra.name), take, { class: "small" });
  });
  const save = () => {
    const emptied = Object.fromEntries(
      Object.keys(character?.sheets[ruleset.id] ?? {}).map((key) => [key, null]),
    );
    const sheets = { [ruleset.id]: { ...emptied, ...filled(ruleset.sheet, sheet) } };
    const change = {
      id: character?.id,
      side: null,
      gender: null,
      count: 1,
      ...filled(fields, values),
      sheets,
    };
    return connection.request("cast_save", { characters: [change] });
  };
  return context.dialog({
    title: character?.name ?? t("cast.add"),
    wide: true,
    body: () => [
      form(fields, values, options),
      extras.length > 0 &&
        h("details", null, h("summary", null, t("panel.setup.sheet.model")), h("div.row", null, extras)),
      form(ruleset.sheet, sheet, options),
    ],
    actions: [{ label: t("cast.save"), run: save }],
  });
}

/**
 * @param {Context} context
 * @param {Character} character
 * @param {Ruleset} ruleset
 */
export function editWounds(context, character, ruleset) {
  const { t, texts, refresh, connection } = context;
  const wounds = character.wounds[ruleset.id];
  const gauges = wounds.gauges.map(({ id, label, value, maximum }) =>
    field(id, "number", "", { label, required: true, minimum: 0, maximum: Math.max(value, maximum ?? 9999) }),
  );
  const conditions = wounds.conditions.map((id) =>
    field(id, "flag", "", { label: ruleset.conditions[id].label }),
  );
  const levels = Object.fromEntries(wounds.gauges.map(({ id, value }) => [id, value]));
  const kept = Object.fromEntries(wounds.conditions.map((id) => [id, true]));
  const options = { texts, onChange: refresh };
  const save = () => {
    const left = { gauges: levels, conditions: wounds.conditions.filter((id) => kept[id]) };
    return connection.request("cast_save", {
      characters: [{ id: character.id, wounds: { [ruleset.id]: left } }],
    });
  };
  // As a treatment, so that it is in the chronicle and can be undone.
  const healAll = () =>
    connection.request("care", {
      ruleset: ruleset.id,
      characters: [character.id],
      kind: "treatment",
      gauges: Object.fromEntries(wounds.gauges.map(({ id }) => [id, "all"])),
      conditions: wounds.conditions,
      secret: !character.hero,
    });
  return context.dialog({
    title: t("cast.for", { action: t("cast.heal"), name: character.name }),
    body: () => [
      h("p.hint", null, t("cast.heal.hint", { game: ruleset.name })),
      form(gauges, levels, options),
      form(conditions, kept, options),
    ],
    actions: [
      { label: t("cast.save"), run: save },
      {
        label: t("cast.heal.all"),
        kind: "danger",
        run: healAll,
      },
    ],
  });
}

/**
 * @param {Context} context
 * @param {Character} character
 */
export function confirmRemoval({ t, dialog, connection }, { id, name }) {
  const run = () => connection.request("cast_delete", { characters: [id] });
  return dialog({
    title: t("cast.for", { action: t("cast.delete"), name }),
    body: () => h("p", null, t("cast.delete.hint")),
    actions: [{ label: t("cast.delete"), kind: "danger", run }],
  });
}
