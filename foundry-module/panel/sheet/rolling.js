/** The dialogs that roll dice: a test from a sheet, an opposed test, any dice. The server rolls them. */

/** @import { Character, Field, Results, Sheet, Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
/** @import { Game } from "./sheet-view.js" */
import { h } from "../dom.js";
import { eventCard } from "../event-card.js";
import { field, filled, form } from "../form.js";

export const SECRET = field("secret", "flag", "sheet.secret");
const DICE = field("dice", "text", "sheet.dice", { required: true, hint: { key: "sheet.dice.hint" } });
const LABEL = field("label", "text", "sheet.free.label");

/**
 * Players may never have heard of one of the GM's own characters, so what befalls him starts out secret.
 * @param {Sheet} sheet
 */
export const isUnknown = ({ hero, fight }) => hero === false && !fight;

/**
 * In a fight under way it is rolled there, for all at that table to see.
 * @param {Context} context
 * @param {Sheet} sheet
 * @param {Game} game
 * @param {Values} [params]
 */
export function makeTest(context, sheet, game, params = {}) {
  const { t, texts, refresh, connection } = context;
  const options = { texts, onChange: refresh };
  const { character, ruleset, fight } = sheet;
  const roll = (/** @type {boolean} */ secret) => {
    const body = { params: filled(game.test, params), secret };
    return fight
      ? connection.request("fighter_test", { encounter: fight.encounter, fighter: fight.fighter, ...body })
      : connection.request("test", { character, ruleset, ...body });
  };
  const title = t("cast.for", { action: t("sheet.test"), name: sheet.name });
  return rollDialog(
    context,
    title,
    () => form(game.test, params, options),
    roll,
    game,
    context.isGm && isUnknown(sheet),
  );
}

/** @param {Context} context */
export function rollDice(context) {
  const { t, texts, refresh, connection } = context;
  /** @type {Values} */
  const values = {};
  return rollDialog(
    context,
    t("sheet.free"),
    () => form([DICE, LABEL], values, { texts, onChange: refresh }),
    (secret) => connection.request("roll", { ...filled([DICE, LABEL], values), secret }),
  );
}

/**
 * @param {Context} context
 * @param {Game} game
 * @param {string} [first] The character offered first.
 */
export async function makeOpposedTest(context, game, first) {
  const { t, texts, refresh, connection, attempt } = context;
  const ruleset = game.ruleset.id;
  /** @type {Character[]} */
  const cast = ((await attempt("cast"))?.characters ?? []).filter(
    (/** @type {Character} */ each) => ruleset in each.sheets,
  );
  const nameOf = (/** @type {string} */ id) => cast.find((each) => each.id === id)?.name ?? id;
  const choices = cast.map(({ id }) => ({ value: id }));
  const parameters = game.test.filter(({ id }) => id !== game.difficulty);
  /** @type {[Field, Values][]} */
  const sides = ["who", "against"].map((key, index) => [
    field("character", "choice", `sheet.opposed.${key}`, { required: true, choices }),
    index === 0 ? { character: first } : {},
  ]);
  const body = () =>
    sides.map(([who, values]) =>
      h("fieldset.group", null, form([who, ...parameters], values, { texts, nameOf, onChange: refresh })),
    );
  const roll = (/** @type {boolean} */ secret) =>
    connection.request("opposed_test", {
      ruleset,
      secret,
      sides: sides.map(([, values]) => ({ character: values.character, params: filled(parameters, values) })),
    });
  return rollDialog(context, t("sheet.opposed"), body, roll, game);
}

/**
 * Ask, roll, then show the result where the user is looking.
 * @param {Context} context
 * @param {string} title
 * @param {() => import("../dom.js").Child} fields
 * @param {(secret: boolean) => Promise<Results["test"] & Results["fighter_test"]>} roll
 * @param {Game} [game]
 * @param {boolean} [secret] How the switch starts.
 */
async function rollDialog({ t, texts, refresh, dialog, notify }, title, fields, roll, game, secret = false) {
  const values = { secret };
  /** @type {Awaited<ReturnType<typeof roll>> | undefined} */
  let result;
  const rolled = await dialog({
    title,
    body: () => [fields(), form([SECRET], values, { texts, onChange: refresh })],
    actions: [{ label: t("sheet.roll"), run: async () => (result = await roll(values.secret)) }],
  });
  if (!rolled) return;
  const event = result?.interlude?.event ?? result?.event;
  if (!event) return notify(t("sheet.secret.sent"));
  await dialog({ title, body: () => eventCard(event, texts, { ruleset: game?.ruleset }) });
}
