/** The GM's rulings on a whole side or a whole fight. */

/** @import { Arrival, Fighter, Option, Values } from "../../client/types.js" */
/** @import { Fight } from "../fight/index.js" */
import { h } from "../dom.js";
import { fieldsOf, firstGuess } from "../fight/declaration.js";
import { field, filled, form, showing } from "../form.js";
import { cellPicker, situationOf } from "../orders/in-fight.js";
import { sideNames } from "../scene.js";
import { lineupView } from "../setup/lineup-view.js";
import { Lineup } from "../setup/lineup.js";
import { SETTINGS, VISIBILITY, controlFields } from "./fields.js";

/**
 * @param {Fight} fight
 * @param {string} side
 * @param {string[]} fighters
 */
export function setControl(fight, side, fighters) {
  const { t, games, dialog } = fight.context;
  /** @type {Values[]} */
  const each = fighters.map((id) => fight.view.fighters[id].gm ?? {});
  const shared = Object.fromEntries(
    Object.entries(each[0]).filter(([key, value]) => each.every((other) => other[key] === value)),
  );
  /** @type {Values} */
  const values = {};
  const fields = () => showing(controlFields(games.pilots, values.pilot ?? shared.pilot), shared);
  const run = () => {
    const changes = filled(fields(), values);
    return (
      Object.keys(changes).length > 0 &&
      fight.requestOrThrow("ruling", { ruling: { kind: "control", fighters, ...changes } })
    );
  };
  return dialog({
    title: t("panel.control.side", { side }),
    body: () => form(fields(), values, fight.formOptions),
    actions: [{ label: t("panel.apply"), run }],
  });
}

/**
 * Hand everybody to a pilot.
 * @param {Fight} fight
 */
export function runUnattended(fight) {
  const { t, dialog } = fight.context;
  const fields = showing(
    SETTINGS.filter(({ id }) => id === "pace" || id === "guard_heroes"),
    fight.view.settings ?? {},
  );
  /** @type {Values} */
  const values = {};
  const run = async () => {
    const settings = { ...filled(fields, values), ...(fight.view.settings?.paused && { paused: false }) };
    await fight.requestOrThrow("ruling", {
      ruling: { kind: "settings", settings: { ...settings, unattended: true } },
    });
  };
  return dialog({
    title: t("panel.unattended"),
    body: () => [h("p", null, t("panel.unattended.hint")), form(fields, values, fight.formOptions)],
    actions: [{ label: t("panel.unattended.go"), run }],
  });
}

/** @param {Fight} fight */
export function changeSettings(fight) {
  const { t, dialog } = fight.context;
  const options = fight.ruleset.options.filter((each) => !each.fixed);
  /** @type {{ settings: Values, options: Values }} */
  const edits = { settings: {}, options: {} };
  const run = async () => {
    // An emptied field means no timer.
    const settings = {
      ...filled(SETTINGS, edits.settings),
      ...(edits.settings.timer === null && { timer: null }),
    };
    for (const [kind, values] of Object.entries({ settings, options: filled(options, edits.options) })) {
      if (Object.keys(values).length > 0)
        await fight.requestOrThrow("ruling", { ruling: { kind, [kind]: values } });
    }
  };
  return dialog({
    title: t("panel.settings"),
    wide: true,
    body: () => [
      form(showing(SETTINGS, fight.view.settings ?? {}), edits.settings, fight.formOptions),
      options.length > 0 && h("h3", null, t("panel.setup.options")),
      form(showing(options, fight.view.options), edits.options, fight.formOptions),
    ],
    actions: [{ label: t("panel.apply"), run }],
  });
}

/**
 * One of the game's own options for the GM, such as a free test.
 * @param {Fight} fight
 * @param {Option} option
 */
export function act(fight, option) {
  const { say, t, dialog } = fight.context;
  const { actions, gm_menu: menu } = fight.view;
  const { label, hint } = actions[option.id];
  const fields = menu ? fieldsOf(menu, option) : [];
  const values = firstGuess(fields, {});
  const run = () =>
    fight.requestOrThrow("ruling", {
      ruling: { kind: "act", action: option.id, params: filled(fields, values) },
    });
  return dialog({
    title: say(label),
    body: () => [hint && h("p.hint", null, say(hint)), form(fields, values, fight.formOptions)],
    actions: [{ label: t("panel.prompt.confirm"), run }],
  });
}

/**
 * The heroes' side and their opponents'. It goes by numbers, so that a turncoat changes neither.
 * @param {Fighter[]} fighters
 */
function usualSides(fighters) {
  const largest = (/** @type {Fighter[]} */ some) => {
    const size = (/** @type {Fighter} */ { side }) => some.filter((each) => each.side === side).length;
    return some.toSorted((one, other) => size(one) - size(other)).at(-1)?.side;
  };
  const heroes = largest(fighters.filter(({ hero }) => hero).reverse());
  return [heroes, largest(fighters.filter(({ hero, side }) => !hero && side !== heroes))];
}

/** @param {Fight} fight */
export async function reinforce(fight) {
  const { context, view } = fight;
  // A fight keeps the forms that it began with, and carries no extras.
  const ruleset = {
    ...fight.ruleset,
    extras: context.games.rulesets.find(({ id }) => id === fight.ruleset.id)?.extras,
  };
  const present = view.order.map((id) => view.fighters[id]);
  const toCome = [...view.arrivals, ...(view.waves ?? []).flatMap(({ fighters }) => fighters)];
  const lineup = new Lineup(context, {
    ids: [...view.order, ...view.removed, ...toCome.map(({ id }) => id)],
    names: [...present, ...toCome].map(({ name }) => name),
    tokens: [...present, ...toCome].flatMap(({ token }) => token ?? []),
    characters: [...present.map(({ gm }) => gm), ...toCome].flatMap((each) => each?.character ?? []),
    sides: [...usualSides(present), ...sideNames(view)],
  });
  lineup.ground = { ...situationOf(view), pickCell: cellPicker(fight) };
  await lineup.loadCast();
  await lineup.addSelection(ruleset);
  const run = async () => {
    await lineup.matchRenamed();
    return fight
      .requestOrThrow("ruling", {
        ruling: { kind: "join", fighters: lineup.specs(ruleset, view.map?.scene) },
      })
      .catch((refusal) => {
        throw new Error(lineup.explain(refusal, ruleset));
      });
  };
  return context.dialog({
    title: context.t("panel.reinforce"),
    wide: true,
    body: () => [
      h("p.hint", null, context.t("panel.reinforce.hint")),
      lineupView(lineup, ruleset, context, fight.formOptions.pickCell),
    ],
    actions: [{ label: context.t("panel.reinforce.go"), run }],
  });
}

/**
 * How players will see somebody who has yet to come in.
 * @param {Fight} fight
 * @param {Arrival} arrival
 */
export function veilArrival(fight, { id, name, visibility = "open", alias }) {
  const { t, dialog } = fight.context;
  const fields = showing(VISIBILITY, { visibility, alias });
  /** @type {Values} */
  const values = {};
  const run = () =>
    fight.requestOrThrow("ruling", {
      ruling: { kind: "visibility", fighter: id, visibility, ...filled(fields, values) },
    });
  return dialog({
    title: t("panel.arrivals.veil", { name }),
    body: () => form(fields, values, fight.formOptions),
    actions: [{ label: t("panel.apply"), run }],
  });
}

/** @param {Fight} fight */
export function endFight(fight) {
  const { t, dialog } = fight.context;
  const choices = sideNames(fight.view).map((value) => ({ value }));
  const fields = [field("winner", "choice", "panel.end.winner", { choices })];
  /** @type {Values} */
  const values = {};
  return dialog({
    title: t("panel.end"),
    body: () => [
      h("p.hint", null, t("panel.end.hint")),
      form(fields, values, { texts: fight.context.texts }),
    ],
    actions: [
      {
        label: t("panel.end.go"),
        run: () => fight.requestOrThrow("ruling", { ruling: { kind: "end", ...filled(fields, values) } }),
      },
    ],
  });
}

/** @param {Fight} fight */
export function closeFight(fight) {
  const { t, dialog } = fight.context;
  return dialog({
    title: t("panel.close"),
    body: () => h("p", null, t("panel.close.hint")),
    actions: [{ label: t("panel.close.go"), kind: "danger", run: () => fight.requestOrThrow("close") }],
  });
}
