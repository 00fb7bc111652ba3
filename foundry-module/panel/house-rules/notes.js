/** What is said beside a value: where it comes from, whether it was changed, and the GM's page. */

/** @import { Context } from "../host.js" */
/** @import { Draft, Path } from "./draft.js" */
import { h } from "../dom.js";
import { button } from "../icons.js";
import { isSame, valueAt } from "./draft.js";

const MAX_PAGE = 60;

/** @typedef {{ context: Context, draft: Draft }} Editor */

/**
 * @param {Editor} editor
 * @param {Path} path
 */
export function isChanged({ draft }, path) {
  return !isSame(valueAt(draft.work.values, path), valueAt(draft.saved.shipped_values, path));
}

/**
 * Nothing where the part that holds it says the same.
 * @param {Editor} editor
 * @param {Path} path
 */
export function sourceChip({ context, draft }, path) {
  const source = draft.saved.sources[path.join(".")];
  return source && h("span.chip", { key: "source" }, context.t(`house_rules.source.${source}`));
}

/**
 * @param {Editor} editor
 * @param {"changed" | "added"} state
 */
export function stateChip({ context }, state) {
  return h("span.chip.good", { key: "state" }, context.t(`house_rules.${state}`));
}

/**
 * Back to the game's own value.
 * @param {Editor} editor
 * @param {Path} path
 * @param {string} name
 */
export function restoreButton({ context, draft }, path, name) {
  const restore = () => {
    const shipped = structuredClone(valueAt(draft.saved.shipped_values, path));
    valueAt(draft.work.values, path.slice(0, -1))[String(path.at(-1))] = shipped ?? null;
    draft.changed();
  };
  const label = context.t("house_rules.reset.one", { name });
  return button(context.t("house_rules.reset"), restore, { class: "small quiet", "aria-label": label });
}

/**
 * @param {Editor} editor
 * @param {Path} path
 */
export function pageInput({ context, draft }, path) {
  const key = path.join(".");
  const oninput = (/** @type {any} */ { target }) => {
    draft.work.pages[key] = target.value;
    draft.changed();
  };
  return h(
    "label.rules-page",
    { key: `page ${key}` },
    context.t("house_rules.page"),
    h("input", { type: "text", value: draft.work.pages[key], maxlength: MAX_PAGE, oninput }),
  );
}

/**
 * @param {Editor} editor
 * @param {Path} path
 */
export function faultAt({ draft: { fault } }, path) {
  return fault && isSame(fault.path, path) && h("p.rules-fault", null, fault.reason);
}
