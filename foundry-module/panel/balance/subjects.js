/** The fights whose balance can be checked. */

/** @import { Values } from "../../client/types.js" */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Context } from "../host.js" */
/** @import { Ground } from "../orders/in-lineup.js" */
/** @import { Edit, Troop } from "./variant.js" */
import { Fight } from "../fight/index.js";
import { groundOfDraft } from "../orders/in-draft.js";
import { cellPicker, situationOf } from "../orders/in-fight.js";
import { troopsOf, variedDraft, variedFight } from "./variant.js";

/**
 * @typedef {object} Subject
 * @property {string} id Its kind.
 * @property {string} key Tells it from another fight.
 * @property {string} label
 * @property {Values} body What names it in a request.
 * @property {Troop[]} troops
 * @property {Ground} situation
 * @property {(edits: Edit[]) => Values} varied
 */

/**
 * The fight being set up comes first: it is the one that the GM has last touched.
 * @param {Context} context
 * @returns {Subject[]}
 */
export function subjectsOf(context) {
  const { draft, watch } = context;
  return [
    ...(draft ? [drafted(context, draft)] : []),
    ...(watch?.ruleset && !watch.view.outcome ? [underWay(context, watch)] : []),
  ];
}

/**
 * @param {Context} context
 * @param {Values} draft
 * @returns {Subject}
 */
function drafted(context, draft) {
  const situation = groundOfDraft(context, draft);
  return {
    id: "draft",
    key: "draft",
    label: draft.title || context.t("balance.subject.draft"),
    body: { draft },
    troops: troopsOf(situation.people),
    situation,
    varied: (edits) => variedDraft(draft, edits),
  };
}

/**
 * @param {Context} context
 * @param {Watch} watch
 * @returns {Subject}
 */
function underWay(context, watch) {
  const { view, encounter, title } = watch;
  const situation = { ...situationOf(view), pickCell: cellPicker(new Fight(context, watch)) };
  return {
    id: "current",
    key: encounter,
    label: context.t("balance.subject.current", { title }),
    body: { encounter },
    troops: troopsOf(situation.people.filter(({ id }) => id in view.fighters)),
    situation,
    varied: (edits) => variedFight(view, edits),
  };
}
