/** The API and the hooks that docs/foundry.md gives to macros. */
/** @import { Values } from "../client/types.js" */
/** @import { Watch } from "../client/watch.js" */
/** @import { Fights } from "./fights.js" */
/** @import { ServerLink } from "./link/server-link.js" */
/** @import { Destinations } from "./map/destinations.js" */
/** @import { PanelWindow } from "./views/window.js" */
import { prepare } from "./acting.js";
import { announce, publish, word } from "./adapter/interface.js";
import { selectedTokens } from "./adapter/tokens.js";
import { awaited } from "./fights.js";

/** @typedef {string | { uuid?: string, document?: { uuid: string } }} AnyToken */

/** @param {AnyToken} [token] By default, the selected one. */
function uuidOf(token = selectedTokens()[0]) {
  return typeof token === "string" ? token : (token?.document?.uuid ?? token?.uuid ?? null);
}

/**
 * A copy, so that a macro cannot disturb the module.
 * @param {Watch} watch
 */
const fightOf = ({ encounter, title, ruleset, view }) =>
  structuredClone({ id: encounter, title, ruleset: ruleset?.id, view });

/**
 * @param {ServerLink} link
 * @param {Fights} fights
 * @param {PanelWindow} panel
 * @param {Destinations} destinations
 */
export function serveMacros(link, fights, panel, destinations) {
  const { connection } = link;
  const status = () => ({ state: link.state, writing: connection.holdsLease });

  publish({
    status,
    open: () => panel.open(),
    startFromSelection: () => panel.startFromSelection(),
    /** @type {(type: string, body?: Values) => Promise<Values>} */
    request: (type, body) => connection.request(type, body),

    fight() {
      const watch = fights.watches.find(({ ruleset }) => ruleset);
      return watch ? fightOf(watch) : null;
    },

    /** @param {AnyToken} [token] */
    fighter(token) {
      const found = fights.find(uuidOf(token));
      if (!found) return null;
      const options = found.watch.view.menus[found.id]?.options.flatMap(({ id, barred }) =>
        barred ? [] : id,
      );
      return { ...structuredClone(found.fighter), id: found.id, options: options ?? [] };
    },

    /**
     * @param {AnyToken | undefined} token
     * @param {string} action
     * @param {Values} [params]
     */
    async act(token, action, params = {}) {
      const found = fights.find(uuidOf(token));
      if (!found) throw new Error(word("macro.notFighting"));
      const { encounter, view } = found.watch;
      const option = view.menus[found.id]?.options.find(({ id }) => id === action);
      const { params: aimed = {}, unaimed } = option
        ? prepare(found, option, destinations.of(found.fighter.token))
        : {};
      if (unaimed && !(unaimed.id in params)) throw new Error(word("macro.noTarget"));
      const answer = { prompt: view.prompt?.id || "none", fighter: found.id, action };
      await connection.request("answer", { encounter, ...answer, params: { ...aimed, ...params } });
    },
  });

  link.on("change", () => announce("estoc.status", status()));
  connection.on("lease", () => announce("estoc.status", status()));
  fights.on("change", ({ watch, events, before }) => {
    // A snapshot holds past events, which must not fire the hooks again.
    const known = before.settings !== null;
    for (const event of known ? events : []) announce("estoc.event", structuredClone(event), fightOf(watch));
    const asked = before.prompt?.id === watch.view.prompt?.id ? [] : awaited(watch);
    if (asked.length) announce("estoc.prompt", asked, fightOf(watch));
  });
}
