"""Builds a playable state from only what one fighter may know, so that pilots and odds do not cheat."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from estoc.combat.engagement import MeleeStance
from estoc.engine import Fighter, State
from estoc.engine.fields import fill
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.scene import health
from estoc.engine.state import NOTHING

_LONGEST_GAUGE = 12
"""The highest value to try for a gauge that has no maximum."""


def strangers(state: AnyState, who: str) -> list[str]:
    """Those whose scores a fighter does not know: his veiled and hidden opponents."""
    side = state.fighters[who].side
    return [each.id for each in state.fighters.values() if each.side != side and each.visibility != "open"]


def as_known(rules: Rules, state: AnyState, who: str, unknown: Collection[str]) -> AnyState:
    """The state without the GM's secrets, the dice to come, or the scores of the `unknown`.

    It still has the true hands and piles. Pass it through `dealt` before playing on it.
    """
    fighters = {}
    for key, fighter in state.fighters.items():
        if key in unknown:
            fighter = _guess(rules, state, fighter)
        fighters[key] = fighter._replace(
            visibility="open" if key == who else fighter.visibility,
            handle=key,
            entered=(),
            by_hand=False,
            orders=None,
            circumstances=fighter.circumstances if key == who else NOTHING,
        )
    if state.ground and state.fighters[who].visibility == "hidden":
        fighters[who] = fighters[who]._replace(sprang=state.round)
    return State(fighters, state.board, state.options, round=state.round, map=state.map)


def off_the_map(rules: Rules, known: AnyState, *, ranges: bool) -> AnyState:
    """The same fight with no map: who is beside whom is at grips. `ranges` keeps the distances, for shots.

    Orders have settled where he goes, so a search need only weigh blows, and is far quicker without moves.
    """
    if (ground := known.ground) is None:
        return known
    fighters = {}
    for key, fighter in known.fighters.items():
        stance, place = fighter.stance, None
        if isinstance(stance, MeleeStance):
            engaged = tuple(rules.engaged(known, fighter))
            close = tuple([foe for foe in stance.close if foe in engaged])
            stance = replace(stance, engaged=engaged, close=close)
        if ranges and fighter.at:
            place = tuple([ground.plan.cell * each for each in ground.plan.grid.centre(fighter.at)])
        fighters[key] = fighter._replace(
            stance=stance, place=place, at=None, moved=0.0, ran=False, flight=None
        )
    return known._replace(fighters=fighters, map=None)


def dealt(rules: Rules, known: AnyState, who: str, count: int) -> list[AnyState]:
    """`count` states, each with the cards that `who` cannot see dealt anew. Every call gives the same."""
    if not rules.cards():
        return [known]
    below = Random(0).randrange
    return [rules.imagine(known, who, below) for _ in range(count)]


def _guess(rules: Rules, state: AnyState, fighter: Fighter[Any]) -> Fighter[Any]:
    """Replace an unknown fighter by a default one with the same weapons, conditions and visible health."""
    hidden = fighter.visibility == "hidden"
    fields = [field for field in rules.sheet_fields() if field.apparent and field.id in fighter.sheet]
    looks = tuple([(field.id, fighter.sheet[field.id]) for field in fields])
    ordinary = _ordinary(rules, looks, tuple(state.options.items()), health(rules, fighter))
    guess = fighter._replace(sheet=ordinary.sheet, gauges=ordinary.gauges)
    return guess._replace(status="removed", hand=()) if hidden else guess


@lru_cache(maxsize=512)
def _ordinary(
    rules: Rules, looks: tuple[tuple[str, Any], ...], options: tuple[tuple[str, Any], ...], word: str
) -> Fighter[Any]:
    fresh = rules.enter(Fighter("", "", "", fill(rules.sheet_fields(), dict(looks)), None), dict(options))
    gauge = rules.gauges(fresh)[0]
    values = range((gauge.maximum or _LONGEST_GAUGE) + 1)
    tried = [fresh._replace(gauges={**fresh.gauges, gauge.id: value}) for value in values]
    alike = [each for each in tried if health(rules, each) == word and rules.vitality(each) > 0]
    return alike[len(alike) // 2] if alike else fresh
