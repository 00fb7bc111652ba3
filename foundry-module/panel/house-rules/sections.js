/** The form: a list of the game's tables, and the one that is on show. */

/** @import { RulesField } from "../../client/types.js" */
/** @import { Path } from "./draft.js" */
/** @import { Editor } from "./notes.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { members } from "./fields.js";
import { faultAt, isChanged, pageInput, sourceChip } from "./notes.js";
import { entries, entryName } from "./table.js";

/** The section for values that are in no group. No key of a game's data has a space. */
const OTHERS = "other values";

/** @param {Editor} editor */
export function sectionsView(editor) {
  const { context, draft } = editor;
  const all = sectionsOf(editor);
  const shown = all.find(({ id }) => id === draft.work.section) ?? all[0];
  const link = (/** @type {RulesField} */ section) => {
    const keys = section.id === OTHERS ? (section.fields ?? []).map(({ id }) => id) : [section.id];
    const changed = keys.some((key) => isChanged(editor, [key]));
    return button(context.say(section.label), () => draft.show(section.id), {
      key: section.id,
      class: { small: true, changed },
      title: changed ? context.t("house_rules.changed") : null,
      "aria-pressed": section === shown,
    });
  };
  return h(
    "div.rules-form",
    null,
    h("nav", { "aria-label": context.t("house_rules.sections") }, all.map(link)),
    shown && h("section.rules-section", { key: shown.id }, sectionView(editor, shown)),
  );
}

/**
 * Where a value is: in words, and as the section and the entry to show.
 * @param {Editor} editor
 * @param {Path} path
 */
export function locate(editor, path) {
  const { context, draft } = editor;
  const words = [];
  /** @type {RulesField | undefined} */
  let field = { id: "", kind: "group", label: { key: "" }, fields: draft.saved.form };
  for (const key of path) {
    /** @type {RulesField | undefined} */
    const holder = field;
    field = holder?.item ?? holder?.fields?.find(({ id }) => id === key);
    if (holder?.kind === "table") words.push(entryName(editor, holder, String(key)));
    else if (field)
      words.push(context.t(field.label.key, { ...field.label.params, number: Number(key) + 1 }));
  }
  const section = sectionsOf(editor).find(({ id }) => id === path[0]);
  const entry = section?.kind === "table" && path.length > 1 ? String(path[1]) : null;
  return { where: words.join(" › "), section: section?.id ?? OTHERS, entry };
}

/**
 * Tables first, since adding to one is what a GM most often comes for.
 * @param {Editor} editor
 * @returns {RulesField[]}
 */
function sectionsOf({ draft: { saved } }) {
  const tables = saved.form.filter(({ kind }) => kind === "table");
  const groups = saved.form.filter(({ kind, optional }) => kind === "group" && !optional);
  const fields = saved.form.filter((each) => !tables.includes(each) && !groups.includes(each));
  /** @type {RulesField} */
  const others = { id: OTHERS, kind: "group", label: { key: "house_rules.others" }, fields };
  return [...tables, ...groups, ...(fields.length ? [others] : [])];
}

/**
 * @param {Editor} editor
 * @param {RulesField} section
 */
function sectionView(editor, section) {
  const { say } = editor.context;
  const path = section.id === OTHERS ? [] : [section.id];
  return [
    h(
      "header.spread-out",
      null,
      h("div.row", null, h("h3", null, say(section.label)), sourceChip(editor, path)),
      path.length > 0 && pageInput(editor, path),
    ),
    section.hint && h("p.hint", null, say(section.hint)),
    path.length > 0 && faultAt(editor, path),
    section.kind === "table"
      ? entries(editor, section)
      : members(editor, section.fields ?? [], path, "value"),
  ];
}
