"""Characters out of any fight, in a state of their own, so that a game's rules can be asked about them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from estoc.campaign.characters import Cast, Member
from estoc.campaign.wounds import Wounds, fresh_fighter, wounded
from estoc.engine import Fighter, Refusal, State
from estoc.engine.fields import fill
from estoc.engine.lineup import AnyState, Rules


def as_fighter(cast: Cast, rules: Rules, member: Member, fighter_id: str = "a") -> Fighter[Any]:
    """With his sheet and his wounds."""
    wounds = cast.wounds(member.id).get(rules.id, Wounds())
    fighter = wounded(rules, fresh_fighter(rules, member.sheets.get(rules.id, {}), wounds.options), wounds)
    return fighter._replace(
        id=fighter_id, handle=fighter_id, side=fighter_id, name=member.name, hero=member.hero
    )


def state_of(rules: Rules, fighters: Sequence[Fighter[Any]]) -> AnyState:
    by_id, options = {each.id: each for each in fighters}, fill(rules.option_fields(), {})
    return State(by_id, rules.set_up(by_id, options), options)


def ceilings(rules: Rules) -> list[str]:
    """The sheet's fields that are a gauge's maximum, such as hit points: the gauge follows them exactly."""

    def maxima(field: str, score: int) -> set[str]:
        with suppress(Refusal):
            gauges = rules.gauges(fresh_fighter(rules, {field: score}, {}))
            return {gauge.id for gauge in gauges if gauge.maximum == score}
        return set()

    numbers = [field.id for field in rules.sheet_fields() if field.kind == "number"]
    return [field for field in numbers if maxima(field, 4) & maxima(field, 5)]
