/** Gauges that the GM has tied to an actor's data, which token bars show. */
/** @import { Fighter, Gauge } from "../../client/types.js" */
/** @import { Character } from "../adapter/tokens.js" */
import { setting } from "../adapter/settings.js";
import { valueAt } from "../util.js";

/**
 * A veiled fighter has no gauges in the public view, and so no bar.
 * @param {Fighter} fighter
 * @param {string} ruleset
 * @param {Character} actor
 * @returns {{ gauge: Gauge, path: string, shown: unknown, stale: Record<string, number> }[]}
 *   `path` leads to the value, and `stale` is what must be written for the bar to be right.
 */
export function barsOf(fighter, ruleset, actor) {
  const paths = setting("mappings")[ruleset]?.bars ?? {};
  return (fighter.gauges ?? []).flatMap((gauge) => {
    const mapped = paths[gauge.id];
    const attribute = mapped ? valueAt(actor.data, mapped) : undefined;
    if (attribute === undefined) return [];
    const isBar = typeof attribute === "object" && attribute !== null;
    const path = isBar ? `${mapped}.value` : mapped;
    const wanted = { [path]: gauge.value };
    if (isBar && "max" in attribute && gauge.maximum !== null) wanted[`${mapped}.max`] = gauge.maximum;
    const stale = Object.entries(wanted).filter(([key, value]) => valueAt(actor.data, key) !== value);
    return [{ gauge, path, shown: valueAt(actor.data, path), stale: Object.fromEntries(stale) }];
  });
}
