/**
 * Where a game system keeps an actor's scores. A mapped path may have alternatives, as `a.b|c`, since each type of
 * actor has its own layout: the first that the actor has is read.
 */
/** @import { Texts } from "../client/texts.js" */
/** @import { Field, Values } from "../client/types.js" */
import { folded, valueAt } from "./util.js";

/** In a mapping, the names of an actor's items. */
export const ITEMS = "@items";

/** Keys under a score's name, the likeliest first. */
const PRESENT = ["total", "value", "valeur", "val", "score", "niveau", "level", "rang", "rank", "base"];
const HIGHEST = ["max", "maximum"];

/** @typedef {{ path: string, value: any }} Entry */

/** @param {any} value */
const isLeaf = (value) => typeof value !== "object" || Array.isArray(value) || value instanceof Set;

/** @param {any} value */
export const isBar = (value) => typeof value?.value === "number" && "max" in value;

/**
 * Where an actor's data holds something that a sheet or a bar could use.
 * @param {Values} data
 * @param {string[]} [above]
 * @returns {Entry[]}
 */
export function pathsIn(data, above = []) {
  return Object.entries(data).flatMap(([key, value]) => {
    const path = [...above, key];
    const here = { path: path.join("."), value };
    if (isLeaf(value)) return [here];
    // Skip embedded documents, whose references reach the whole world.
    if (value === null || path.length > 4 || key.startsWith("_") || "documentName" in value) return [];
    return [...(isBar(value) ? [here] : []), ...pathsIn(value, path)];
  });
}

/**
 * What a sheet can read: the stored values, and the numbers that the system's data model works out.
 * @param {Values} data
 * @returns {Entry[]}
 */
export function scoresIn(data) {
  const worked = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(data)))
    .filter(([key, { get }]) => get && typeof data[key] === "number")
    .map(([path]) => ({ path, value: data[path] }));
  return [...pathsIn(data).filter(({ value }) => !isBar(value)), ...worked];
}

/**
 * The alternative that this actor has, if any.
 * @param {Values} data
 * @param {string} [mapped]
 */
export function pathFor(data, mapped = "") {
  return mapped.split("|").find((path) => {
    const value = valueAt(data, path);
    return path === ITEMS || (value != null && isLeaf(value));
  });
}

/**
 * A mapping in which this actor reads that path, or none, and actors of other types read what they did.
 * @param {Values} data
 * @param {string | undefined} mapped
 * @param {string} path
 */
export function withPath(data, mapped, path) {
  const others = (mapped ?? "").split("|").filter((other) => !pathFor(data, other));
  return path && [...others, path].filter(Boolean).join("|");
}

/**
 * The path that bears a field's name and holds its kind of value. Failing that, the only one whose name ends with
 * it, as `potentielAttaque` does for `attaques`.
 * @param {Field} field
 * @param {Entry[]} entries
 * @param {Texts} texts
 * @param {boolean} isCeiling The field is a gauge's maximum, and not what is left of it.
 */
export function guessPath(field, entries, texts, isCeiling) {
  const singular = (/** @type {string} */ name) => folded(name).replace(/s$/, "");
  const names = [field.id, texts.render(field.label)].map(singular);
  const endings = isCeiling ? [...HIGHEST, "", ...PRESENT] : ["", ...PRESENT];
  const candidates = entries
    .filter(({ value }) => suits(field, value))
    .map(({ path }) => {
      const keys = path.split(".");
      const last = keys.at(-1)?.toLowerCase() ?? "";
      const ending = keys.length > 1 && [...PRESENT, ...HIGHEST].includes(last) ? last : "";
      return { path, name: keys.at(ending ? -2 : -1) ?? "", rank: endings.indexOf(ending) };
    })
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank);
  const same = candidates.find(({ name }) => names.includes(singular(name)));
  const alike = candidates.filter(({ name }) =>
    names.includes(singular(name.replace(/.*(?=\p{Lu})|.*_/u, ""))),
  );
  return (same ?? (new Set(alike.map(({ name }) => name)).size === 1 ? alike[0] : undefined))?.path;
}

/**
 * @param {Field} field
 * @param {unknown} value
 */
function suits({ kind }, value) {
  if (kind === "list") return typeof value === "string" || typeof value === "object";
  if (kind !== "number" && kind !== "decimal") return true;
  return typeof value === "number" || (typeof value === "string" && /\d/.test(value));
}
