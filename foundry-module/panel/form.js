/** Forms drawn from the protocol's fields. `values` holds only what the user has touched or was given. */

/** @import { Texts } from "../client/texts.js" */
/** @import { Choice, Field, Text, Values } from "../client/types.js" */
/** @import { Child } from "./dom.js" */
/** @import { Cell } from "./map/grid.js" */
import { h } from "./dom.js";
import { button, iconButton } from "./icons.js";

/**
 * @typedef {object} FormOptions
 * @property {Texts} texts
 * @property {() => void} [onChange] Render again here: lists grow as they are filled.
 * @property {(value: string) => string} [nameOf] For choices with no label: fighters and cards.
 * @property {(title: string, current: Cell | null) => Promise<Cell | null>} [pickCell] Without it, a field of
 *   kind `cell` is left out.
 * @property {boolean} [openFlags] Flags may be left unsaid, for the map to answer.
 */

/**
 * @typedef {{
 *   field: Field, value: any, set: (value: any) => void, label: string, hint: Child, options: FormOptions,
 * }} Control
 */

/**
 * A field of the panel's own.
 * @param {string} id
 * @param {Field["kind"]} kind
 * @param {string} label A key of the catalogue.
 * @param {Partial<Field>} [more]
 * @returns {Field}
 */
export function field(id, kind, label, more = {}) {
  return { id, kind, label: { key: label }, ...more };
}

/**
 * Choices whose labels are the keys `prefix.value`.
 * @param {string} prefix
 * @param {string[]} values
 * @returns {Choice[]}
 */
export function choicesOf(prefix, values) {
  return values.map((value) => ({ value, label: { key: `${prefix}.${value}` } }));
}

/**
 * The same fields, showing these values until the user changes them.
 * @param {Field[]} fields
 * @param {Values} current
 * @returns {Field[]}
 */
export function showing(fields, current) {
  return fields.map((each) => ({ ...each, default: current[each.id] ?? each.default }));
}

/**
 * What to send: the values of these fields, less those that were emptied.
 * @param {Field[]} fields
 * @param {Values} values
 * @returns {Values}
 */
export function filled(fields, values) {
  const given = fields.filter(({ id }) => values[id] != null && values[id] !== "");
  return Object.fromEntries(given.map(({ id }) => [id, values[id]]));
}

/**
 * Items by the heading of their group, in order of first appearance. No group is the heading "".
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Text | string | null | undefined} groupOf
 * @param {Texts} texts
 * @returns {[string, T[]][]}
 */
export function grouped(items, groupOf, texts) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const heading = texts.render(groupOf(item));
    if (!groups.get(heading)?.push(item)) groups.set(heading, [item]);
  }
  return [...groups];
}

/**
 * @param {Field[]} fields
 * @param {Values} values Written into as the user types.
 * @param {FormOptions} options
 */
export function form(fields, values, options) {
  const groups = grouped(fields, (each) => each.group, options.texts).map(([heading, members]) => {
    const controls = h(
      "div.fields",
      null,
      members.map((each) => control(each, values, options)),
    );
    return heading ? h("fieldset.group", { key: heading }, h("legend", null, heading), controls) : controls;
  });
  return h("div.form", null, groups);
}

/**
 * A field's value in words.
 * @param {Field} field
 * @param {any} value
 * @param {FormOptions} options
 * @returns {string}
 */
export function valueText(field, value, options) {
  const { texts, nameOf } = options;
  if (field.kind === "cell") return `[${value.join(", ")}]`;
  if (Array.isArray(value)) return value.map((item) => valueText(field, item, options)).join(", ");
  if (value?.kind) return `${value.name} (${valueText(field, value.kind, options)})`;
  if (typeof value === "boolean") return texts.t(value ? "core.yes" : "core.no");
  if (typeof value !== "string" || field.kind === "text") return texts.render(value);
  const label = field.choices?.find((choice) => choice.value === value)?.label;
  return label ? texts.render(label) : (nameOf?.(value) ?? value);
}

/**
 * One field of a form, for those who lay theirs out themselves.
 * @param {Field} field
 * @param {Values} values
 * @param {FormOptions} options
 */
export function control(field, values, options) {
  const { render } = options.texts;
  const draw = CONTROLS[field.kind] ?? CONTROLS.text;
  return draw({
    field,
    options,
    label: render(field.label),
    hint: field.hint && h("small.hint", null, render(field.hint)),
    value: field.id in values ? values[field.id] : field.default,
    set(value) {
      values[field.id] = value;
      options.onChange?.();
    },
  });
}

/** @type {Record<string, (control: Control) => Child>} */
const CONTROLS = {
  number: numberInput,
  decimal: numberInput,
  flag: (control) => (control.options.openFlags ? yesNoOrUnsaid(control) : checkbox(control)),
  text: textInput,
  choice: dropdown,
  fighter: dropdown,
  list: repeatedDropdown,
  fighters: checkboxes,
  cards: setDropdown,
  cell: cellPicker,
};

/**
 * @param {Control} control
 * @param {Child} input
 */
function labelled({ field, label, hint }, input) {
  return h(
    "div.form-item",
    { key: field.id, class: `kind-${field.kind}` },
    h("label.field", null, h("span", null, label), input),
    hint,
  );
}

/** @param {Control} control */
function numberInput(control) {
  const { field, value, set } = control;
  const input = h("input", {
    type: "number",
    name: field.id,
    value,
    min: field.minimum,
    max: field.maximum,
    step: field.kind === "number" ? 1 : "any",
    required: field.required,
    oninvalid: unfold,
    oninput: (/** @type {any} */ { target }) => set(target.value === "" ? null : target.valueAsNumber),
  });
  return labelled(control, input);
}

/** Its `choices`, if it has any, are only suggestions. @param {Control} control */
function textInput(control) {
  const { field, value, set } = control;
  const list = field.choices && `estoc-suggested-${field.id}`;
  const oninput = (/** @type {any} */ event) => set(event.target.value);
  return labelled(control, [
    h("input", {
      type: "text",
      name: field.id,
      value,
      list,
      required: field.required,
      autocomplete: "off",
      oninput,
    }),
    list &&
      h(
        "datalist",
        { id: list },
        field.choices?.map((choice) => h("option", { value: choice.value })),
      ),
  ]);
}

/** @param {Control} control */
function checkbox({ field, value, set, label, hint }) {
  const onchange = (/** @type {any} */ event) => set(event.target.checked);
  const input = h("input", { type: "checkbox", name: field.id, checked: Boolean(value), onchange });
  return h("div.form-item.kind-flag", { key: field.id }, h("label.check", null, input, label), hint);
}

/** @param {Control} control */
function yesNoOrUnsaid(control) {
  const { field, value, set, options } = control;
  const choices = [true, false].map((each) => ({
    value: String(each),
    label: { key: each ? "core.yes" : "core.no" },
  }));
  const asChoice = {
    ...control,
    field: { ...field, choices },
    value: value == null ? null : String(value),
    set: (/** @type {string | null} */ chosen) => set(chosen && chosen === "true"),
  };
  return labelled(control, select(asChoice, options.texts.t("panel.map.unsaid")));
}

/** @param {Control} control */
function cellPicker(control) {
  const { field, value, set, label, options } = control;
  const { pickCell, texts } = options;
  if (!pickCell) return null;
  const pick = async () => set((await pickCell(label, value)) ?? value);
  return several(control, [
    button(value ? valueText(field, value, options) : texts.t("panel.map.pick"), pick, { icon: "map" }),
    value && iconButton("cross", texts.t("panel.map.pick.clear"), () => set(null)),
  ]);
}

/**
 * @param {Control} control
 * @param {Choice} choice
 */
function choiceText({ field, options }, { value, barred }) {
  const name = valueText(field, value, options);
  return barred ? `${name} (${options.texts.render(barred)})` : name;
}

/**
 * @param {Control} control
 * @param {string | null} blank The label of the empty choice, if there is one.
 * @param {Record<string, any>} [props]
 */
function select(control, blank, props) {
  const { field, value, set } = control;
  const onchange = (/** @type {any} */ event) => set(event.target.value || null);
  return h(
    "select",
    { name: field.id, value: value ?? "", onchange, oninvalid: unfold, ...props },
    blank !== null && h("option", { key: "", value: "" }, blank),
    field.choices?.map((choice) =>
      h(
        "option",
        { key: choice.value, value: choice.value, disabled: Boolean(choice.barred) },
        choiceText(control, choice),
      ),
    ),
  );
}

/** @param {Control} control */
function dropdown(control) {
  const { required, default: usual } = control.field;
  return labelled(control, select(control, usual == null ? "—" : null, { required }));
}

/** One dropdown an item, and an empty one that adds the next. @param {Control} control */
function repeatedDropdown(control) {
  const { t } = control.options.texts;
  /** @type {(string | { kind: string, name: string })[]} */
  const items = control.value ?? [];
  const dropdowns = [...items, ""].map((item, index) => {
    const { kind: value, name } = typeof item === "string" ? { kind: item, name: "" } : item;
    const put = (/** @type {string | null} */ kind, /** @type {string} */ name) =>
      control.set(items.toSpliced(index, 1, ...(kind ? [name ? { kind, name } : kind] : [])));
    const blank = t(value ? "panel.form.remove" : "panel.form.add");
    const set = (/** @type {string | null} */ kind) => put(kind, name);
    const kinds = select({ ...control, value, set }, blank, {
      "aria-label": `${control.label} ${index + 1}`,
    });
    if (!control.field.nameable) return kinds;
    const placeholder = t("sheet.own_name");
    const oninput = (/** @type {any} */ event) => put(value, event.target.value);
    const props = {
      type: "text",
      value: name,
      maxlength: 120,
      placeholder,
      "aria-label": placeholder,
      oninput,
    };
    return h("div.named-item", null, kinds, value && h("input", props));
  });
  return several(control, dropdowns);
}

/** @param {Control} control */
function checkboxes(control) {
  /** @type {string[]} */
  const items = control.value ?? [];
  const boxes = control.field.choices?.map((choice) => {
    const checked = items.includes(choice.value);
    const onchange = () =>
      control.set(checked ? items.filter((item) => item !== choice.value) : [...items, choice.value]);
    const input = h("input", { type: "checkbox", checked, disabled: Boolean(choice.barred), onchange });
    return h("label.check", { key: choice.value }, input, choiceText(control, choice));
  });
  return several(control, boxes);
}

/** For cards that are in no hand on show. @param {Control} control */
function setDropdown(control) {
  const { field, options } = control;
  const sets = field.sets ?? [];
  const onchange = (/** @type {any} */ event) => control.set(sets[event.target.value] ?? null);
  const chosen = sets.findIndex((set) => String(set) === String(control.value));
  const entries = sets.map((set, value) => h("option", { value }, valueText(field, set, options) || "—"));
  const props = { name: field.id, value: chosen < 0 ? "" : chosen, required: field.required, onchange };
  return labelled(control, h("select", props, h("option", { value: "" }, "—"), entries));
}

/**
 * @param {Control} control
 * @param {Child} inputs
 */
function several({ field, label, hint }, inputs) {
  return h(
    "fieldset.form-item.several",
    { key: field.id },
    h("legend", null, label),
    h("div.row", null, inputs),
    hint,
  );
}

/** The browser can point at a faulty field only if it is on show. @param {any} event */
function unfold(event) {
  event.target.closest("details")?.setAttribute("open", "");
}
