/** Whom a seat may play, and the dialog that changes it. */

/** @import { Character, Played, Seat, ToPlay, Values } from "../../client/types.js" */
/** @import { Context } from "../host.js" */
import { field, form } from "../form.js";

const NAME = field("name", "text", "panel.name", { required: true });

/**
 * As a form's value.
 * @param {ToPlay} played
 */
const keyOf = ({ character, encounter, fighter }) =>
  JSON.stringify(character ? { character } : { encounter, fighter });

/**
 * @param {string[]} [keys]
 * @returns {ToPlay[]}
 */
export const toPlay = (keys = []) => keys.map((key) => JSON.parse(key));

/**
 * Names by key: the cast's single characters, heroes first, then the other fighters of the fight on show.
 * @param {Context} context
 * @param {Character[]} cast
 * @param {Played[]} [held] These are offered too.
 */
export function playable({ watch, t }, cast, held = []) {
  const characters = cast
    .filter(({ count }) => count === 1)
    .toSorted((one, other) => Number(other.hero) - Number(one.hero))
    .map(({ id, name }) => ({ character: id, name }));
  const fighters = Object.entries(watch?.view.fighters ?? {})
    .filter(([, { gm }]) => !cast.some(({ id }) => id === gm?.character))
    .map(([fighter, { name }]) => ({ encounter: watch?.encounter, fighter, name }));
  /** @type {Played[]} */
  const all = [...characters, ...fighters, ...held];
  const isShared = (/** @type {string} */ name) => characters.some((each) => each.name === name);
  return new Map(
    all.map(({ name, ...who }) => [
      keyOf(who),
      !who.character && isShared(name) ? t("panel.seats.this_fight", { name }) : name,
    ]),
  );
}

/** @param {Map<string, string>} names */
export function playsField(names) {
  const choices = [...names.keys()].map((value) => ({ value }));
  return field("plays", "fighters", "panel.seats.plays", {
    choices,
    hint: { key: "panel.seats.plays.hint" },
  });
}

/**
 * @param {Context} context
 * @param {Seat} seat
 * @param {Played[]} held
 * @param {Character[]} cast
 */
export function changeSeat(context, seat, held, cast) {
  const { t, texts, refresh, connection } = context;
  const names = playable(context, cast, held);
  const plays = held.map(keyOf);
  /** @type {Values} */
  const values = { name: seat.name, plays };
  const fields = seat.role === "player" ? [NAME, playsField(names)] : [NAME];
  const run = () =>
    connection.request("seat_change", {
      seat: seat.id,
      name: values.name,
      plays: values.plays === plays ? null : toPlay(values.plays),
    });
  return context.dialog({
    title: seat.name,
    body: () => form(fields, values, { texts, onChange: refresh, nameOf: (key) => names.get(key) ?? key }),
    actions: [{ label: t("panel.apply"), run }],
  });
}
