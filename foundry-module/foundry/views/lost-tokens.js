/** Asks the GM what became of a fighter whose token is gone, or bears Foundry's skull while he fights on. */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Fights } from "../fights.js" */
/** @import { Entrant } from "../writer/identities.js" */
import { h } from "../../panel/dom.js";
import { word } from "../adapter/interface.js";
import { liftSkull, selectedTokens, tokenInfo } from "../adapter/tokens.js";
import { entrantsOf, giveToken, hasLostToken, isFighting } from "../writer/identities.js";

/**
 * @param {Watch} watch
 * @param {Fights} fights
 */
export function tokenQuestions(watch, fights) {
  const entrants = entrantsOf(watch);
  const [selected, another] = selectedTokens().filter(
    ({ uuid }) => !entrants.some(({ token }) => token === uuid),
  );
  return entrants.filter(isFighting).map((entrant) => {
    const { id: fighter, token, status } = entrant;
    const rule = (/** @type {object} */ ruling) => () => fights.rule(watch, { fighter, ...ruling });
    // One who has yet to arrive has no status.
    const become = (/** @type {string} */ now) => status && rule({ kind: "status", status: now });
    if (hasLostToken(entrant)) {
      return question(entrant, word("lost.question", { name: entrant.name }), {
        selected: selected && !another && (() => giveToken(fights, entrant, selected.uuid)),
        out: become("out"),
        fled: become("fled"),
        removed: rule({ kind: "remove" }),
        tokenless: () => giveToken(fights, entrant, null),
      });
    }
    if (!token || !status || !tokenInfo(token)?.skull) return null;
    const answers = { out: become("out"), lift: () => liftSkull(token) };
    return question(entrant, word("lost.skull", { name: entrant.name }), answers);
  });
}

/**
 * @param {Entrant} entrant
 * @param {string} text
 * @param {Record<string, unknown>} answers What each button does. One with nothing is left out.
 */
function question({ id, name }, text, answers) {
  const buttons = Object.entries(answers).map(([key, onclick]) =>
    onclick ? h("button.small", { key, type: "button", onclick }, word(`lost.${key}`)) : null,
  );
  return h(
    "div.notice.error.stack",
    { key: `token ${id}`, role: "group", "aria-label": name },
    h("p", { role: "alert" }, text),
    h("div.row", null, buttons),
  );
}
