/** A table to which the GM may add: weapons, bottes, feintes. One entry is unfolded at a time. */

/** @import { RulesField, Values } from "../../client/types.js" */
/** @import { Editor } from "./notes.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { inWords, members } from "./fields.js";
import { faultAt, isChanged, pageInput, restoreButton, sourceChip, stateChip } from "./notes.js";

/** The server gives an entry whose key begins so an id, made from its name. */
const NEW = "+";
const IN_A_GIST = ["dice", "choice", "choices"];

/**
 * @param {Editor} editor
 * @param {RulesField} table
 */
export function entries(editor, table) {
  const keys = Object.keys(editor.draft.work.values[table.id]);
  const own = keys.filter((key) => !isShipped(table, key)).reverse();
  const listed = [...own, ...keys.filter((key) => isShipped(table, key))];
  return [
    adder(editor, table),
    h(
      "div.rules-entries",
      null,
      listed.map((key) => entry(editor, table, key)),
    ),
  ];
}

/**
 * @param {Editor} editor
 * @param {RulesField} table
 * @param {string} key
 * @returns {string}
 */
export function entryName({ context, draft }, table, key) {
  const { name } = draft.work.values[table.id][key] ?? {};
  const typed = name && typeof name === "object" ? name[context.texts.language] || name.fr || name.en : name;
  const shipped = table.choices?.find(({ value }) => value === key)?.label;
  return typed || context.say(shipped ?? { key: "house_rules.unnamed" });
}

/** @type {(table: RulesField, key: string) => boolean} */
const isShipped = (table, key) => Boolean(table.choices?.some(({ value }) => value === key));

/**
 * @param {Editor} editor
 * @param {RulesField} table
 * @param {Values} entry
 */
function add({ draft }, table, entry) {
  const all = draft.work.values[table.id];
  let number = 1;
  while (`${NEW}${number}` in all) number += 1;
  all[`${NEW}${number}`] = structuredClone(entry);
  draft.changed();
  draft.show(table.id, `${NEW}${number}`);
}

/**
 * A name that the table has already opens that entry.
 * @param {Editor} editor
 * @param {RulesField} table
 */
function adder(editor, table) {
  const { context, draft } = editor;
  const submit = (/** @type {any} */ event) => {
    event.preventDefault();
    const input = event.target.closest(".rules-adder").querySelector("input");
    const name = input.value.trim();
    if (!name) return input.focus();
    input.value = "";
    const namesake = Object.keys(draft.work.values[table.id]).find(
      (key) => entryName(editor, table, key).localeCompare(name, "fr", { sensitivity: "base" }) === 0,
    );
    if (namesake) draft.show(table.id, namesake);
    else add(editor, table, { ...table.item?.blank, name });
  };
  const label = context.t("house_rules.new");
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && submit(event);
  return h(
    "div.rules-adder",
    null,
    h("input", { type: "text", placeholder: label, "aria-label": label, maxlength: 120, onkeydown }),
    button(context.t("house_rules.add"), submit, { icon: "plus" }),
  );
}

/**
 * @param {Editor} editor
 * @param {RulesField} table
 * @param {string} key
 */
function entry(editor, table, key) {
  const { draft } = editor;
  const path = [table.id, key];
  const open = draft.work.entry === key;
  const onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    draft.show(table.id, open ? null : key);
  };
  const ontoggle = (/** @type {any} */ { target }) => target.open && target.scrollIntoView();
  const values = draft.work.values[table.id][key];
  const telling = table.item?.fields?.filter(
    (each) => IN_A_GIST.includes(each.kind) && each.default == null && values[each.id],
  );
  const gist = telling?.slice(0, 2).map((each) => inWords(editor, each, values[each.id]));
  const state = isShipped(table, key) ? isChanged(editor, path) && "changed" : "added";
  return h(
    "details.rules-entry",
    { key, open, ontoggle },
    h(
      "summary",
      { onclick },
      h("strong", null, entryName(editor, table, key)),
      h("span.muted", null, gist?.join(" · ")),
      state ? stateChip(editor, state) : sourceChip(editor, path),
      h("span.muted", { key: "page" }, draft.work.pages[path.join(".")]),
    ),
    open && unfolded(editor, table, key),
  );
}

/**
 * @param {Editor} editor
 * @param {RulesField} table
 * @param {string} key
 */
function unfolded(editor, table, key) {
  const { context, draft } = editor;
  const { t } = context;
  const { values, pages } = draft.work;
  const path = [table.id, key];
  const name = entryName(editor, table, key);
  const shipped = isShipped(table, key);
  const copy = () =>
    add(editor, table, { ...values[table.id][key], name: t("house_rules.copy.name", { name }) });
  const remove = () => {
    delete values[table.id][key];
    delete pages[path.join(".")];
    draft.changed();
    draft.show(table.id);
  };
  return [
    faultAt(editor, path),
    members(editor, table.item?.fields ?? [], path, shipped ? "entry" : "own"),
    h(
      "div.spread-out",
      null,
      pageInput(editor, path),
      h(
        "div.row",
        null,
        button(t("house_rules.copy"), copy, { class: "small" }),
        shipped
          ? isChanged(editor, path) && restoreButton(editor, path, name)
          : button(t("house_rules.remove"), remove, { class: "small danger" }),
      ),
    ),
  ];
}
