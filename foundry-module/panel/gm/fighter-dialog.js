/** Every ruling on one fighter, in one form. Only what the GM changes is sent. */

/** @import { BehindTheScreen, Field, Fighter, Values } from "../../client/types.js" */
/** @import { Fight } from "../fight/index.js" */
/** @import { MadeUpEdits } from "./made-up.js" */
import { h } from "../dom.js";
import { choicesOf, field, filled, form, showing } from "../form.js";
import { sideNames } from "../scene.js";
import { GENDER, HERO, VISIBILITY, controlFields, sideField } from "./fields.js";
import { madeUpForm, madeUpRulings } from "./made-up.js";

const STATUS = field("status", "choice", "panel.rule.status", {
  choices: choicesOf("core.status", ["active", "fled", "surrendered", "out"]),
});
const FACES = field("faces", "text", "panel.rule.faces", { hint: { key: "panel.rule.faces.hint" } });
const PLACE = ["x", "y", "height"].map((id) => field(id, "decimal", `panel.rule.place.${id}`));
const PRIVATE = field("private", "flag", "panel.rule.private");

/**
 * @typedef {object} Edits What the GM has touched.
 * @property {Values} gauges
 * @property {Values} conditions
 * @property {Values} rest
 * @property {MadeUpEdits} madeUp
 */

/**
 * @param {Fight} fight
 * @param {string} id
 */
export function ruleOnFighter(fight, id) {
  const { context, ruleset } = fight;
  const { t } = context;
  const opened = fight.view.fighters[id];
  const hadFaces = Boolean(opened.gm?.faces?.length);
  const current = () => fight.view.fighters[id] ?? opened;
  /** @type {Edits} */
  const edits = { gauges: {}, conditions: {}, rest: {}, madeUp: { kept: {}, fresh: {} } };
  const send = (/** @type {Values} */ ruling) =>
    fight.requestOrThrow("ruling", { ruling: { ...ruling, private: Boolean(edits.rest.private) } });

  const body = () => {
    const fighter = current();
    const now = standing(fighter);
    const rest = (/** @type {Field[]} */ fields) => form(showing(fields, now), edits.rest, fight.formOptions);
    /** @type {Field[]} */
    const gauges = (fighter.gauges ?? []).map(({ id, label, value, maximum, rising }) => ({
      id,
      label,
      kind: "number",
      default: value,
      minimum: 0,
      maximum: maximum && !rising ? Math.max(maximum, value) : undefined,
    }));
    /** @type {Field[]} */
    const conditions = Object.entries(ruleset.conditions).map(([id, { label }]) => ({
      id,
      label,
      kind: "flag",
      default: fighter.conditions.includes(id),
    }));
    return [
      form(gauges, edits.gauges, fight.formOptions),
      conditions.length > 0 &&
        h(
          "fieldset.group.compact",
          null,
          h("legend", null, t("panel.rule.conditions")),
          form(conditions, edits.conditions, fight.formOptions),
        ),
      madeUpForm(fight, fighter, edits.madeUp),
      rest([STATUS, sideField(sideNames(fight.view)), ...VISIBILITY]),
      rest([...controlFields(context.games.pilots, edits.rest.pilot ?? now.pilot), GENDER, HERO]),
      h("details", { open: hadFaces }, h("summary", null, t("panel.rule.more")), rest([FACES]), rest(PLACE)),
      rest([PRIVATE]),
    ];
  };
  const apply = async () => {
    for (const ruling of rulings(id, current(), edits, t)) await send(ruling);
  };
  return context.dialog({
    title: t("panel.rule.on", { name: opened.name }),
    wide: true,
    body,
    actions: [
      { label: t("panel.apply"), run: apply },
      { label: t("panel.rule.remove"), kind: "danger", run: () => send({ kind: "remove", fighter: id }) },
    ],
  });
}

/**
 * @param {Fighter} fighter
 * @returns {Values}
 */
function standing({ status, side, visibility, health_hidden = false, hero, gender, gm }) {
  const { alias, control, pilot, by_hand, next_side, faces = [] } = /** @type {BehindTheScreen} */ (gm);
  return {
    status,
    side: next_side ?? side,
    visibility,
    alias,
    health_hidden,
    hero,
    gender,
    control,
    pilot,
    by_hand,
    faces: faces.join(" "),
  };
}

/**
 * The rulings that take a fighter from how he stands to what the GM has entered. What hides him comes first,
 * and the status before the gauges, since coming back into the fight may change those.
 * @param {string} fighter
 * @param {Fighter} state
 * @param {Edits} edits
 * @param {(key: string) => string} t
 * @returns {Values[]}
 */
export function rulings(fighter, state, { gauges, conditions, rest, madeUp }, t) {
  const now = standing(state);
  const changed = Object.fromEntries(
    Object.entries(rest).filter(([key, value]) => value != null && value !== "" && value !== now[key]),
  );
  const control = filled([...controlFields([]), GENDER, HERO], changed);
  // An emptied field takes back the faces that wait.
  const faces = ("faces" in rest && (rest.faces ?? "") !== now.faces ? (rest.faces ?? "") : undefined)
    ?.split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  if (faces && !faces.every(Number.isInteger)) throw new Error(t("panel.rule.faces.wrong"));
  const placed = PLACE.some(({ id }) => id in changed);
  const all = [
    (changed.visibility || changed.alias) && {
      kind: "visibility",
      fighter,
      visibility: changed.visibility ?? now.visibility,
      alias: changed.alias,
    },
    "health_hidden" in changed && { kind: "hide_health", fighter, hidden: changed.health_hidden },
    changed.status && { kind: "status", fighter, status: changed.status },
    ...(state.gauges ?? []).map(
      ({ id, value }) =>
        gauges[id] != null &&
        gauges[id] !== value && { kind: "gauge", fighter, gauge: id, value: gauges[id] },
    ),
    ...Object.entries(conditions).map(
      ([condition, active]) =>
        active !== state.conditions.includes(condition) && { kind: "condition", fighter, condition, active },
    ),
    ...madeUpRulings(fighter, state, madeUp),
    changed.side && { kind: "side", fighter, side: changed.side },
    faces && { kind: "dice", fighter, faces },
    placed && { kind: "places", places: { [fighter]: PLACE.map(({ id }) => changed[id] ?? 0) } },
    Object.keys(control).length > 0 && { kind: "control", fighters: [fighter], ...control },
  ];
  return all.filter(Boolean);
}
