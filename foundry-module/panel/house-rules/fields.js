/** The controls for a part of a game's data, drawn from the server's description of it. */

/** @import { Field, RulesField } from "../../client/types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Path } from "./draft.js" */
/** @import { Editor } from "./notes.js" */
import { h } from "../dom.js";
import { control, valueText } from "../form.js";
import { button, iconButton } from "../icons.js";
import { valueAt } from "./draft.js";
import { faultAt, isChanged, pageInput, restoreButton, sourceChip } from "./notes.js";

const FIXED_NUMBER = "#";
/** @type {Record<string, Field["kind"]>} */
const AS_IN_OTHER_FORMS = { dice: "text", choices: "fighters", name: "text" };

/**
 * @typedef {object} Spot A value, and how it is shown.
 * @property {Editor} editor
 * @property {RulesField} field
 * @property {Path} path
 * @property {"value" | "entry" | "own"} scope An `entry` has one page for all its values, and what is the
 *   GM's `own`, or a row, has no shipped value to go back to.
 */

/**
 * @param {Editor} editor
 * @param {RulesField[]} fields
 * @param {Path} path That of the group that holds them.
 * @param {Spot["scope"]} scope
 */
export function members(editor, fields, path, scope) {
  return h(
    "div.rules-fields",
    null,
    fields.map((field) => item({ editor, field, path: [...path, field.id], scope })),
  );
}

/**
 * @param {Spot} spot
 * @returns {Child}
 */
export function item(spot) {
  const { editor, field, path } = spot;
  const draw = DRAWERS[field.kind] ?? plain;
  const props = { key: path.at(-1), class: `is-${field.kind}` };
  return h("div.rules-item", props, draw(spot), faultAt(editor, path), notes(spot));
}

/**
 * A plain value in words.
 * @param {Editor} editor
 * @param {RulesField} field
 * @param {any} value
 */
export function inWords({ context }, field, value) {
  return valueText(asField(field), value, { texts: context.texts });
}

/** @type {Record<string, (spot: Spot) => Child>} */
const DRAWERS = {
  group,
  rows,
  name: wording,
  description: wording,
  choice: (spot) => (spot.field.or_number ? choiceOrNumber(spot) : plain(spot)),
  table: onlyInText,
  other: onlyInText,
};

/** @param {Spot} spot */
function notes({ editor, field, path, scope }) {
  if (scope === "own" || field.kind === "group") return null;
  const { context, draft } = editor;
  const changed = isChanged(editor, path);
  const shipped = valueAt(draft.saved.shipped_values, path);
  const isPlain = shipped != null && typeof shipped !== "object";
  const was = changed && isPlain && context.t("house_rules.was", { value: inWords(editor, field, shipped) });
  const hasPage = scope === "value" && (changed || path.length === 1 || draft.work.pages[path.join(".")]);
  return h(
    "div.rules-notes",
    null,
    !changed && sourceChip(editor, path),
    was && h("small.hint", null, was),
    changed && restoreButton(editor, path, context.say(field.label)),
    hasPage && pageInput(editor, path),
  );
}

/** @param {Spot} spot */
function access({ editor: { draft }, path }) {
  const holder = valueAt(draft.work.values, path.slice(0, -1));
  const key = String(path.at(-1));
  const set = (/** @type {unknown} */ value) => {
    holder[key] = value;
    draft.changed();
  };
  return { holder, key, value: holder[key], set };
}

/**
 * @param {RulesField} field
 * @returns {Field}
 */
function asField({ id, kind, label, hint, minimum, maximum, choices }) {
  const shown = AS_IN_OTHER_FORMS[kind] ?? /** @type {Field["kind"]} */ (kind);
  return { id, kind: shown, label, hint, minimum, maximum, choices };
}

/**
 * @param {Spot} spot
 * @param {Field} field
 * @param {unknown} value
 * @param {(value: any) => void} set
 */
function input({ editor, field: { optional } }, field, value, set) {
  const values = { [field.id]: value };
  const options = { texts: editor.context.texts, onChange: () => set(values[field.id]) };
  // A dropdown that has a default offers no blank.
  return control({ ...field, default: optional ? null : value }, values, options);
}

/** @param {Spot} spot */
function plain(spot) {
  const { value, set } = access(spot);
  return input(spot, asField(spot.field), value, set);
}

/** @param {Spot} spot */
function choiceOrNumber(spot) {
  const { value, set } = access(spot);
  const field = asField(spot.field);
  const label = { key: "house_rules.fixed_number" };
  const choices = [...(field.choices ?? []), { value: FIXED_NUMBER, label }];
  const isNumber = typeof value !== "string";
  const pick = (/** @type {string} */ choice) => set(choice === FIXED_NUMBER ? 1 : choice);
  return [
    input(spot, { ...field, choices }, isNumber ? FIXED_NUMBER : value, pick),
    isNumber && input(spot, { ...field, id: `${field.id}_number`, kind: "number", label }, value, set),
  ];
}

/** A name or a description: one for all readers, or one in each language. @param {Spot} spot */
function wording(spot) {
  const { field, editor, path } = spot;
  const { t, say, texts } = editor.context;
  const { value, set } = access(spot);
  const own = texts.language;
  const other = own === "fr" ? "en" : "fr";
  const isTranslated = typeof value === "object" && value !== null;
  const shipped = editor.draft.saved.form.find(({ id }) => id === path[0])?.choices;
  const placeholder = field.kind === "name" && say(shipped?.find((each) => each.value === path[1])?.label);
  /** @type {(label: string, language: string) => Child} */
  const box = (label, language) => {
    const oninput = (/** @type {any} */ { target }) =>
      set(isTranslated ? { ...value, [language]: target.value } : target.value);
    const props = {
      value: isTranslated ? value[language] : value,
      placeholder,
      autocomplete: "off",
      oninput,
    };
    const element =
      field.kind === "name" ? h("input", { type: "text", ...props }) : h("textarea", { rows: 2, ...props });
    return h("label.field", { key: language }, h("span", null, label), element);
  };
  const translate = () => set({ [own]: value, [other]: "" });
  return [
    box(say(field.label), own),
    isTranslated && box(t("house_rules.translation", { label: field.label }), other),
    h(
      "div.spread-out",
      null,
      h("small.hint", null, say(field.hint)),
      value && !isTranslated && button(t("house_rules.translate"), translate, { class: "small quiet" }),
    ),
  ];
}

/** @param {Spot} spot */
function group(spot) {
  const { editor, field, path, scope } = spot;
  const { holder, key, set } = access(spot);
  // The game's data may leave out a group of which it gives no value.
  const value = field.optional ? holder[key] : (holder[key] ??= {});
  const label = editor.context.say(field.label);
  const shipped = valueAt(editor.draft.saved.shipped_values, path);
  const onchange = () => set(value ? null : structuredClone(shipped ?? field.blank));
  const checkbox = h(
    "label.check",
    null,
    h("input", { type: "checkbox", checked: Boolean(value), onchange }),
    label,
  );
  return h(
    "fieldset.group",
    { class: { optional: field.optional } },
    h("legend", null, field.optional ? checkbox : label, scope !== "own" && sourceChip(editor, path)),
    field.hint && h("small.hint", null, editor.context.say(field.hint)),
    value && members(editor, field.fields ?? [], path, field.optional && !shipped ? "own" : scope),
  );
}

/** @param {Spot} spot */
function rows(spot) {
  const { editor, field, path } = spot;
  const { t, say } = editor.context;
  const { value, set } = access(spot);
  const each = /** @type {RulesField} */ (field.item);
  const labelOf = (/** @type {number} */ index) =>
    field.row_labels?.[index] ?? { key: each.label.key, params: { number: index + 1 } };
  const row = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const label = labelOf(index);
    const remove = () => set(value.toSpliced(index, 1));
    return h(
      "div.rules-row",
      { key: index, class: `of-${each.kind}` },
      item({ editor, field: { ...each, label }, path: [...path, index], scope: "own" }),
      value.length > (field.minimum ?? 0) &&
        iconButton("cross", t("house_rules.remove.one", { name: label }), remove),
    );
  };
  const add = () => set([...value, structuredClone(each.blank ?? null)]);
  return h(
    "fieldset.group",
    null,
    h("legend", null, say(field.label)),
    field.hint && h("small.hint", null, say(field.hint)),
    h("div.rules-rows", null, value.map(row)),
    value.length < (field.maximum ?? Infinity) &&
      button(t("house_rules.add.row", { row: labelOf(value.length) }), add, { class: "small", icon: "plus" }),
  );
}

/** @param {Spot} spot */
function onlyInText({ editor, field }) {
  return h("p.muted", null, editor.context.t("house_rules.only_in_text", { label: field.label }));
}
