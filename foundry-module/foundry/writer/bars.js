/** Gauges that are tied to an actor's data, which token bars show. */
/** @import { Gauge } from "../../client/types.js" */
/** @import { Character } from "../adapter/tokens.js" */
import { hasOwnSystem } from "../adapter/actors.js";
import { setting } from "../adapter/settings.js";
import { valueAt } from "../util.js";

/** In the data of the own system's actors. */
const OWN_BARS = ["first", "second"];

/**
 * @typedef {object} Bar
 * @property {Gauge} gauge
 * @property {string} path Of its value.
 * @property {unknown} shown The gauge's value, if the bar were right.
 * @property {Record<string, number>} stale What must be written for the bar to be right.
 */

/**
 * A veiled fighter has no gauges in the public view, and so no bar.
 * @param {{ gauges?: Gauge[] | null }} fighter
 * @param {string} ruleset
 * @param {Character} actor
 * @returns {Bar[]}
 */
export function barsOf({ gauges }, ruleset, actor) {
  if (hasOwnSystem()) return ownBars(gauges ?? [], actor);
  const paths = setting("mappings")[ruleset]?.bars ?? {};
  return (gauges ?? []).flatMap((gauge) => {
    const mapped = paths[gauge.id];
    const attribute = mapped ? valueAt(actor.data, mapped) : undefined;
    if (attribute === undefined) return [];
    const isBar = typeof attribute === "object" && attribute !== null;
    const path = isBar ? `${mapped}.value` : mapped;
    const wanted = { [path]: gauge.value };
    if (isBar && "max" in attribute && gauge.maximum !== null) wanted[`${mapped}.max`] = gauge.maximum;
    return [{ gauge, path, shown: valueAt(actor.data, path), stale: unlike(actor, wanted) }];
  });
}

/**
 * The first gauges that have a maximum. Foundry draws a full bar as health, so one that counts harm shows what is
 * left. It draws no bar whose maximum is 0, which an unused one is given.
 * @param {Gauge[]} gauges
 * @param {Character} actor
 * @returns {Bar[]}
 */
function ownBars(gauges, actor) {
  const bounded = gauges.filter(({ maximum }) => maximum !== null).slice(0, OWN_BARS.length);
  const unused = Object.fromEntries(OWN_BARS.slice(bounded.length).map((key) => [`${key}.max`, 0]));
  return bounded.map((gauge, index) => {
    const [key, maximum] = [OWN_BARS[index], Number(gauge.maximum)];
    const turned = (/** @type {number} */ value) => (gauge.rising ? maximum - value : value);
    const path = `${key}.value`;
    const wanted = { [path]: turned(gauge.value), [`${key}.max`]: maximum, ...unused };
    return { gauge, path, shown: turned(valueAt(actor.data, path)), stale: unlike(actor, wanted) };
  });
}

/**
 * @param {Character} actor
 * @param {Record<string, number>} wanted
 */
const unlike = ({ data }, wanted) =>
  Object.fromEntries(Object.entries(wanted).filter(([path, value]) => valueAt(data, path) !== value));
