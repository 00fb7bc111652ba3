/** @import { Fights } from "../fights.js" */
import { onDefeatMarked } from "../adapter/combat.js";
import { person } from "../adapter/users.js";
import { fightersWithTokens } from "../fights.js";
import { tellPutBack } from "./put-back.js";

/**
 * The tracker's defeated mark, set or lifted by a GM, becomes a ruling. A player's, or one that is refused, is put
 * back.
 * @param {Fights} fights
 * @param {() => unknown} rewrite Has the tracker written again.
 */
export function ruleOnDefeats(fights, rewrite) {
  onDefeatMarked(async ({ encounter, token, defeated, user }) => {
    const watch = fights.connection.holdsLease && fights.watches.find((each) => each.encounter === encounter);
    const found = watch && fightersWithTokens(watch).find((each) => each.token === token);
    if (!found || defeated === (found.fighter.status !== "active")) return;
    const ruling = { kind: "status", fighter: found.id, status: defeated ? "out" : "active" };
    if (person(user)?.isGm && (await fights.rule(found.watch, ruling))) return;
    const { name, visibility, gm } = found.fighter;
    tellPutBack(user, "defeated", visibility === "open" ? name : (gm?.alias ?? "?"));
    rewrite();
  });
}
