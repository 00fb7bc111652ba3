/** From tokens and actors to fighters and their sheets, through the GM's mapping. */
/** @import { Texts } from "../client/texts.js" */
/** @import { Field, Ruleset, Values } from "../client/types.js" */
/** @import { SelectedToken } from "../panel/host.js" */
/** @import { Character, TokenInfo } from "./adapter/tokens.js" */
/** @import { Fights } from "./fights.js" */
import { word } from "./adapter/interface.js";
import { setting } from "./adapter/settings.js";
import { tokenInfo, selectedTokens } from "./adapter/tokens.js";
import { fightersWithTokens } from "./fights.js";
import { folded, valueAt } from "./util.js";

/** In a mapping, the names of an actor's items. */
export const ITEMS = "@items";

/** The game last played in this world, or else the last one mapped. */
export const usualGame = () => setting("game") || Object.keys(setting("mappings")).at(-1);

/** @param {TokenInfo} [token] */
const dispositionOf = (token) => (token?.actor?.hero ? "friendly" : (token?.disposition ?? ""));

/**
 * Ids are the tokens' own, which say nothing of a name.
 * @param {Ruleset[]} games All of them: the GM may yet pick another.
 * @param {Fights} fights
 * @returns {SelectedToken[]}
 */
export function selection(games, { texts, underWay }) {
  // Reinforcements join those of their disposition, whatever the GM has named that side.
  const present = underWay.slice(0, 1).flatMap(fightersWithTokens);
  const sideOf = (/** @type {string} */ disposition) =>
    present.find(({ token }) => dispositionOf(tokenInfo(token)) === disposition)?.fighter.side ??
    word(`side.${disposition}`);
  const selected = selectedTokens();
  return selected.map((token) => {
    const { id, uuid, actor, hidden, linked } = token;
    // Copies of a linked token share one actor, and cannot all be that character.
    const unique = linked && selected.filter((other) => other.actor?.uuid === actor?.uuid).length === 1;
    const mapped = actor
      ? games.map((game) => /** @type {const} */ ([game.id, sheetOf(actor, game, texts)]))
      : [];
    const sheets = Object.fromEntries(mapped.filter(([, sheet]) => Object.keys(sheet).length > 0));
    return {
      id,
      token: uuid,
      name: token.name.trim().slice(0, 110),
      character: unique ? actor?.uuid : uuid,
      hero: actor?.hero ?? false,
      side: sideOf(dispositionOf(token)),
      visibility: hidden ? "hidden" : "open",
      sheets,
      warning: word("warning.names", {
        names: [...new Set([token.name, actor?.name ?? token.name])].join(", "),
      }),
    };
  });
}

/**
 * The mapped values that an actor has.
 * @param {Character} actor
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 * @param {Record<string, string>} [paths]
 * @returns {Values}
 */
export function sheetOf(actor, ruleset, texts, paths = setting("mappings")[ruleset.id]?.sheet ?? {}) {
  const values = ruleset.sheet.map((field) => {
    const path = paths[field.id];
    const found = path === ITEMS ? actor.items : path ? valueAt(actor.data, path) : null;
    return [field.id, found == null || found === "" ? undefined : converted(found, field, texts)];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/**
 * @param {any} found
 * @param {Field} field
 * @param {Texts} texts
 */
function converted(found, { kind, choices = [] }, texts) {
  if (kind === "number" || kind === "decimal") {
    const number = Number(String(found).replace(",", "."));
    return Number.isFinite(number) ? number : undefined;
  }
  if (kind === "flag") return !["", "0", "false", "no", "non"].includes(folded(String(found)));
  if (kind === "text") return String(found);
  const names = typeof found === "object" ? Array.from(found, String) : String(found).split(/[,;\n]/);
  const chosen = names.flatMap((name) => {
    const fits = choices.find(({ value, label }) =>
      [value, texts.render(label)].map(folded).includes(folded(name)),
    );
    return fits?.value ?? [];
  });
  if (kind !== "list") return chosen[0];
  return chosen.length ? chosen : undefined;
}

/**
 * Where an actor's data holds something that a sheet or a bar could use.
 * @param {Values} data
 * @param {string[]} [above]
 * @returns {{ path: string, value: any }[]}
 */
export function pathsIn(data, above = []) {
  return Object.entries(data).flatMap(([key, value]) => {
    const path = [...above, key];
    const here = { path: path.join("."), value };
    if (typeof value !== "object" || Array.isArray(value) || value instanceof Set) return [here];
    // Skip embedded documents, whose references reach the whole world.
    if (value === null || path.length > 4 || key.startsWith("_") || "documentName" in value) return [];
    return [...(isBar(value) ? [here] : []), ...pathsIn(value, path)];
  });
}

/** @param {any} value */
export const isBar = (value) => typeof value?.value === "number" && "max" in value;

/**
 * The path that bears a field's name, if there is one.
 * @param {Field} field
 * @param {string[]} paths
 * @param {Texts} texts
 */
export function guessPath(field, paths, texts) {
  const names = [field.id, texts.render(field.label)].map(folded);
  const named = paths.filter((path) =>
    names.includes(
      folded(
        path
          .replace(/\.(value|max)$/, "")
          .split(".")
          .at(-1) ?? "",
      ),
    ),
  );
  // A sheet holds the unwounded score, which is a bar's maximum.
  return named.find((path) => path.endsWith(".max")) ?? named.at(0);
}
