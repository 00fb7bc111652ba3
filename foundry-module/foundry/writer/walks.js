/** Tokens follow the public view. A hidden fighter's stays where it is: Foundry would tell every player of a move. */
/** @import { FightEvent, View } from "../../client/types.js" */
/** @import { Found } from "../fights.js" */
/** @import { Cell } from "../map/scene-map.js" */
import { SceneMap, sameCell } from "../map/scene-map.js";

/**
 * A token walks the moves that have yet to be shown. After a ruling, an undo or an arrival it jumps.
 * @param {(Found & { token: string })[]} fighters
 * @param {View} view
 * @param {FightEvent[]} events The new ones that stand.
 */
export async function walkTokens(fighters, view, events) {
  const scene = SceneMap.playedOn(view);
  const walks = fighters.map(({ id, token }) => {
    const at = view.fighters[id].at;
    return (
      at &&
      scene?.walk(
        token,
        pathTo(
          at,
          events.filter(({ actor }) => actor === id),
        ),
      )
    );
  });
  await Promise.all(walks);
}

/**
 * As many of his last moves as join up and end on that cell.
 * @param {Cell} at
 * @param {FightEvent[]} events
 */
function pathTo(at, events) {
  return events.reduceRight(
    (rest, { path }) => (path && sameCell(path.at(-1), rest[0]) ? [...path.slice(0, -1), ...rest] : rest),
    [at],
  );
}
