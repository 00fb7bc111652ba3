/** A fighter's status and conditions, as icons that every Foundry has. */
/** @import { Texts } from "../../client/texts.js" */
/** @import { Fighter, Ruleset } from "../../client/types.js" */
import { derivedId } from "../util.js";

/** By status, or by the hint that a ruleset gives with a condition. @type {Record<string, string>} */
const PICTURES = {
  out: "unconscious",
  fled: "wingfoot",
  surrendered: "padlock",
  up: "upgrade",
  down: "downgrade",
  stun: "daze",
  pain: "hazard",
  sleep: "sleep",
  blood: "blood",
  fear: "terror",
  prone: "falling",
  bound: "net",
  shield: "shield",
};

/**
 * @param {Fighter} fighter
 * @param {Ruleset} ruleset
 * @param {Texts} texts
 */
export function iconsOf(fighter, ruleset, texts) {
  const { status, fares, conditions, made_up = [] } = fighter;
  const icons = conditions.map((id) => {
    const { label, icon } = ruleset.conditions[id] ?? { label: id, icon: "down" };
    return { key: `${ruleset.id}-${id}`, name: texts.about(label, fighter), hint: icon };
  });
  for (const { modifier, text } of made_up) {
    // Its words count the rounds down, and an icon is only ever replaced under another key.
    const name = texts.render(text);
    icons.push({ key: derivedId("made up", name), name, hint: modifier > 0 ? "up" : "down" });
  }
  if (status !== "active") icons.push({ key: status, name: texts.render(fares), hint: status });
  return icons.map(({ key, name, hint }) => {
    return {
      _id: derivedId("icon", key),
      key,
      name,
      img: `icons/svg/${PICTURES[hint] ?? PICTURES.down}.svg`,
    };
  });
}
