"""What a fighter takes away from a fight."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from estoc.engine import Fighter, Values
from estoc.engine.cast_rulings import condition_key
from estoc.engine.fields import fill
from estoc.engine.lineup import MAX_GAUGE, FighterSpec, Rules, enlist


class Wounds(NamedTuple):
    """`gauges` says how far each is from fresh, so that wounds outlast a change of sheet."""

    gauges: Mapping[str, int] = {}
    conditions: tuple[str, ...] = ()
    options: Values = {}
    """Those of the fight in which they were taken: which gauges somebody has may rest on them."""

    def __bool__(self) -> bool:
        return bool(self.gauges or self.conditions)


def fresh_fighter(rules: Rules, sheet: Values, options: Values) -> Fighter[Any]:
    """Somebody unhurt with that sheet, or a refusal whose place starts with `sheet`."""
    spec = FighterSpec(id="fresh", side="fresh", sheet=dict(sheet))
    return enlist(rules, spec, fill(rules.option_fields(), options), ())[0]


def unhurt(rules: Rules, fighter: Fighter[Any], options: Values) -> Fighter[Any]:
    return rules.enter(fighter._replace(gauges={}, conditions=()), options)


def wounds_of(rules: Rules, fighter: Fighter[Any], options: Values) -> Wounds:
    fresh = unhurt(rules, fighter, options)
    distances = {
        key: fighter.gauges[key] - fresh.gauges.get(key, 0) for key in lasting_gauges(rules, fighter)
    }
    lasting = lasting_conditions(rules)
    return Wounds(
        {key: distance for key, distance in distances.items() if distance},
        tuple(
            key for key in dict.fromkeys(fighter.conditions) if key in lasting and key not in fresh.conditions
        ),
        options,
    )


def wounded(rules: Rules, fresh: Fighter[Any], wounds: Wounds) -> Fighter[Any]:
    """The fighter with those of the wounds that he can have under these rules."""
    gauges = {
        key: min(MAX_GAUGE, max(0, fresh.gauges[key] + wounds.gauges[key]))
        for key in lasting_gauges(rules, fresh)
        if key in wounds.gauges
    }
    conditions = tuple(key for key in wounds.conditions if key in lasting_conditions(rules))
    return fresh._replace(gauges={**fresh.gauges, **gauges}, conditions=conditions)


def changed_by(
    rules: Rules, fighter: Fighter[Any], options: Values, wounds: Wounds, change: Mapping[str, int]
) -> Wounds:
    """These wounds after a change to gauges and conditions, keyed as in `Fighter.elsewhere`.

    Taking back a wound that has since been healed leaves him no better than fresh.
    """
    fresh, gauges = unhurt(rules, fighter, options), dict(wounds.gauges)
    for gauge in rules.gauges(fighter):
        if gauge.lasting and change.get(gauge.id):
            start, had = fresh.gauges.get(gauge.id, 0), gauges.get(gauge.id, 0)
            value = max(0, max(0, start + had) + change[gauge.id])
            if gauge.maximum is not None and not gauge.rising:
                value = min(value, max(start, start + had, fighter.gauges[gauge.id]))
            gauges[gauge.id] = value - start
    gained = [key for key in lasting_conditions(rules) if change.get(condition_key(key), 0) > 0]
    kept = [key for key in wounds.conditions if change.get(condition_key(key), 0) >= 0]
    return Wounds(
        {key: distance for key, distance in gauges.items() if distance},
        tuple(dict.fromkeys((*kept, *gained))),
        options,
    )


def lasting_gauges(rules: Rules, fighter: Fighter[Any]) -> list[str]:
    return [gauge.id for gauge in rules.gauges(fighter) if gauge.lasting]


def lasting_conditions(rules: Rules) -> list[str]:
    return [condition.id for condition in rules.conditions() if condition.lasting]
