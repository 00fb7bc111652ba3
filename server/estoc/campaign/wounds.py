"""What a fighter takes away from a fight."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from estoc.engine import Fighter, Values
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


def wounds_of(rules: Rules, fighter: Fighter[Any], options: Values) -> Wounds:
    fresh = rules.enter(fighter._replace(gauges={}, conditions=()), options)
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


def lasting_gauges(rules: Rules, fighter: Fighter[Any]) -> list[str]:
    return [gauge.id for gauge in rules.gauges(fighter) if gauge.lasting]


def lasting_conditions(rules: Rules) -> list[str]:
    return [condition.id for condition in rules.conditions() if condition.lasting]
