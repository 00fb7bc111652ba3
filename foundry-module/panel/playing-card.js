/** @import { Texts } from "../client/texts.js" */
/** @import { Ruleset } from "../client/types.js" */
import { h } from "./dom.js";

/**
 * @param {string} id
 * @param {Ruleset | null | undefined} ruleset
 * @param {Texts} texts
 */
export function cardName(id, ruleset, texts) {
  return texts.render(ruleset?.cards[id]?.label ?? id);
}

/**
 * A card face up. Its suit shows by shape and by name, as well as by colour.
 * @param {string} id
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 */
export function playingCard(id, ruleset, texts) {
  const card = ruleset.cards[id];
  const suit = ruleset.suits[card?.suit];
  const name = cardName(id, ruleset, texts);
  const rank = texts.render(card?.rank ?? "?");
  return h(
    "span.playing-card",
    { key: id, class: `suit-${suit?.colour}`, role: "img", "aria-label": name, title: name },
    h("span.rank", { class: { long: rank.length > 3 } }, rank),
    suit && h("svg.pip", { viewBox: "0 0 100 100" }, h("path", { d: suit.symbol })),
    suit && h("span.suit-name", null, texts.render(suit.label)),
  );
}

/**
 * @param {string[]} ids
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 */
export function cardRow(ids, ruleset, texts) {
  return h(
    "div.card-row",
    null,
    ids.map((id) => playingCard(id, ruleset, texts)),
  );
}
