/** Keeps each fighter the same man, from the writing tab, while his token is replaced or he is renamed. */
/** @import { Watch } from "../../client/watch.js" */
/** @import { TokenInfo } from "../adapter/tokens.js" */
/** @import { Fights } from "../fights.js" */
import { followActorNames } from "../adapter/actors.js";
import { notify, word } from "../adapter/interface.js";
import { changeToken, onTokenCreated, onTokenDeleted, onTokenRenamed } from "../adapter/tokens.js";
import { tokenInfo, tokensOn } from "../adapter/tokens.js";
import { castByActor } from "../sheets.js";
import { oneAtATime, unlessRefused } from "../util.js";

const LONGEST_NAME = 120;

/**
 * @typedef {object} Entrant A fighter, or a reinforcement on his way.
 * @property {Watch} watch
 * @property {string} id
 * @property {string} name
 * @property {string | null} [token]
 * @property {string} [status]
 * @property {string} [visibility]
 * @property {string | null} [character]
 */

/**
 * @param {Watch} watch
 * @returns {Entrant[]}
 */
export function entrantsOf(watch) {
  const { order, fighters, arrivals } = watch.view;
  const present = order.map((id) => ({ ...fighters[id], id, character: fighters[id].gm?.character }));
  return [...present, ...arrivals].map((each) => ({ ...each, watch }));
}

/** @param {Entrant} entrant */
export const hasLostToken = ({ token }) => Boolean(token?.startsWith("Scene.") && !tokenInfo(token));

/** @param {Entrant} entrant */
export const isFighting = ({ status = "active" }) => status === "active";

/**
 * @param {Fights} fights
 * @param {Entrant} entrant
 * @param {string | null} token
 */
export async function giveToken(fights, { watch, id, name, visibility }, token) {
  const given = await fights.rule(watch, { kind: "token", fighter: id, token });
  if (!given || !token) return;
  if (visibility === "hidden") await changeToken(token, { hidden: true });
  notify(word("lost.replaced", { name }), "info");
}

/**
 * A fighter who has no token takes a new one of his actor. An unlinked one may be a newcomer, so it goes only to
 * a copy of that actor who is still fighting, and whose token was deleted before it was made.
 * @param {Fights} fights
 */
export function replaceTokens(fights) {
  const { connection } = fights;
  /** Actors' ids, by their deleted tokens. @type {Map<string, string | undefined>} */
  const actorOf = new Map();
  /** @type {string[]} */
  const created = [];

  const pass = async () => {
    const fresh = created.splice(0).flatMap((uuid) => tokenInfo(uuid) ?? []);
    const wanting = (connection.holdsLease ? fights.underWay : [])
      .flatMap(entrantsOf)
      .filter((each) => hasLostToken(each) || (fresh.length > 0 && !each.token));
    if (!wanting.length) return;
    const memberOf = await castByActor(fights);
    for (const entrant of wanting) {
      const { watch, token: lost, character } = entrant;
      const isHis = (/** @type {TokenInfo} */ token) => {
        if (!token.actor || entrantsOf(watch).some((other) => other.token === token.uuid)) return false;
        const isAlike = actorOf.get(lost ?? "") === token.actor.id;
        if (token.linked && character && memberOf(token.actor.id)?.id === character) return true;
        return isAlike && isFighting(entrant) && fresh.includes(token);
      };
      const token = [...fresh, ...tokensOn(lost?.split(".")[1] ?? "")].find(isHis);
      if (token) await giveToken(fights, entrant, token.uuid);
    }
  };
  const replace = oneAtATime(() => unlessRefused(pass()));

  onTokenCreated((uuid) => {
    created.push(uuid);
    void replace();
  });
  onTokenDeleted((uuid, actor) => {
    actorOf.set(uuid, actor);
    void replace();
  });
  connection.on("lease", replace);
  fights.on("change", ({ snapshot }) => snapshot && replace());
}

/**
 * The cast follows an actor's name, and a fight a token's. Neither does for a man who goes under another.
 * @param {Fights} fights
 */
export function followNames(fights) {
  const { connection } = fights;
  /** @type {(actor: string, before: string, name: string) => Promise<void>} */
  const renameMember = async (actor, before, name) => {
    const member = (await castByActor(fights))(actor);
    if (member?.name === before.trim())
      await fights.attempt("cast_save", {
        characters: [{ id: member.id, name: name.slice(0, LONGEST_NAME) }],
      });
  };
  followActorNames((...change) => connection.holdsLease && unlessRefused(renameMember(...change)));
  onTokenRenamed((token, label) => {
    const name = label.trim().slice(0, LONGEST_NAME);
    for (const { watch, id, ...his } of connection.holdsLease ? fights.underWay.flatMap(entrantsOf) : []) {
      if (his.token === token && his.visibility === "open" && name && name !== his.name)
        void fights.rule(watch, { kind: "token", fighter: id, token, name });
    }
  });
}
