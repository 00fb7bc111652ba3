/** What the writing tab tells the server of the tabletop: where tokens stand, which are unhidden, and the chat. */
/** @import { Watch } from "../../client/watch.js" */
/** @import { Fights } from "../fights.js" */
import { onPublicChat } from "../adapter/chat.js";
import { setting } from "../adapter/settings.js";
import { changeToken, onTokenShown, onTokensChange, tokenInfo } from "../adapter/tokens.js";
import { fightersWithTokens } from "../fights.js";
import { metresIn } from "../units.js";
import { debounced, parseHtml, unlessRefused } from "../util.js";

const STILL_FOR = 250;

/**
 * In a fight with no map, the rules take their distances from these places.
 * @param {Fights} fights
 */
export function reportPlaces(fights) {
  const { connection } = fights;
  /** What the server was last told, by fighter. @type {WeakMap<Watch, Record<string, string>>} */
  let told = new WeakMap();

  const report = () => {
    for (const watch of connection.holdsLease ? fights.underWay : []) {
      if (watch.view.map && !watch.view.map_ignored) continue;
      const known = told.get(watch) ?? {};
      const moved = placesIn(watch).filter(([id, place]) => known[id] !== String(place));
      if (!moved.length) continue;
      told.set(watch, { ...known, ...Object.fromEntries(moved.map(([id, place]) => [id, String(place)])) });
      const ruling = { kind: "places", places: Object.fromEntries(moved) };
      connection.request("ruling", { encounter: watch.encounter, ruling }).catch(() => told.delete(watch));
    }
  };

  onTokensChange(debounced(report, STILL_FOR));
  connection.on("lease", () => {
    told = new WeakMap();
    report();
  });
  fights.on("change", ({ watch, events, before }) => {
    // An undo takes the places back too, while the tokens stay where they are.
    const rewound = events.some(({ kind }) => kind === "undo");
    if (rewound || before.map !== watch.view.map) told.delete(watch);
    if (rewound || before.map !== watch.view.map || before.order !== watch.view.order) report();
  });
}

/**
 * In metres. A token that is gone, or on another scene than the first fighter's, has no place.
 * @param {Watch} watch
 * @returns {[string, number[] | null][]}
 */
function placesIn(watch) {
  const tokens = fightersWithTokens(watch).map(({ id, token }) => ({ id, token: tokenInfo(token) }));
  const scene = tokens.find(({ token }) => token)?.token?.scene;
  const metres = scene && metresIn(scene.units);
  return tokens.map(({ id, token }) => {
    const placed = metres && token?.scene.id === scene.id;
    return [id, placed ? token.position.map((length) => Math.round(length * metres * 100) / 100) : null];
  });
}

/**
 * A hidden fighter whose token the GM shows is veiled, under his alias or else the name on his token.
 * One who is hidden again, by a ruling or an undo, takes his token with him. `FightWriter` cannot do that:
 * in the public stream he is only gone, like one who was removed.
 * @param {Fights} fights
 */
export function reportAppearances(fights) {
  onTokenShown((token) => {
    const found = fights.find(token);
    if (!fights.connection.holdsLease || found?.fighter.visibility !== "hidden") return;
    const alias = found.fighter.gm?.alias ?? (tokenInfo(token)?.name.slice(0, 120) || null);
    const ruling = { kind: "visibility", fighter: found.id, visibility: "veiled", alias };
    void unlessRefused(fights.connection.request("ruling", { encounter: found.watch.encounter, ruling }));
  });
  fights.on("change", ({ watch, before }) => {
    for (const { id, token, fighter } of fights.connection.holdsLease ? fightersWithTokens(watch) : []) {
      const wasSeen = (before.fighters[id]?.visibility ?? "hidden") !== "hidden";
      if (wasSeen && fighter.visibility === "hidden") void changeToken(token, { hidden: true });
    }
  });
}

/** @param {Fights} fights */
export function reportChat(fights) {
  onPublicChat(({ id, author, html }) => {
    if (!fights.connection.holdsLease || !setting("logChat") || fights.underWay.length) return;
    const said = parseHtml(html.replace(/<(br|\/p|\/div|\/li|\/h\d)\b/gi, " $&"));
    said.querySelectorAll(".secret, script, style").forEach((unseen) => unseen.remove());
    const text = said.textContent?.replace(/\s+/g, " ").trim();
    if (text)
      void unlessRefused(
        fights.connection.request(
          "chat",
          { author: author.slice(0, 120), text: text.slice(0, 10_000) },
          { id: `chat-${id}` },
        ),
      );
  });
}
