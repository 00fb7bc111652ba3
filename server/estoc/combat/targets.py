"""Whom a fighter attacks unless told otherwise, and the options that name a target."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from estoc.combat.engagement import MeleeStance
from estoc.combat.space import cell_of, foes_beside
from estoc.combat.visibility import known_to
from estoc.engine.fields import Choice, Field
from estoc.engine.prompts import TARGET, Action, Option
from estoc.engine.state import Fighter, State
from estoc.engine.text import Text, core


class Aim(NamedTuple):
    kept: str | None
    """His last target, if he can still be attacked. A player's form starts with him."""
    plain: str | None
    """The target of his default answer."""


def aim(
    state: State[Any, Any],
    fighter: Fighter[Any],
    among: Sequence[str],
    *,
    engaged: Sequence[str] = (),
    alike: Callable[[Fighter[Any]], bool] | None = None,
) -> Aim:
    """His last target, else the first of `engaged`. Failing both, a side spreads over its opponents.

    `alike` says which of his comrades share out the same opponents. By default they all do.
    On a map a foe beside him comes first, and then his last target or the nearest.
    """
    last = fighter.stance.target if isinstance(fighter.stance, MeleeStance) else None
    if state.ground and fighter.active:
        among = [foe for foe in foes_beside(state, fighter) if foe in among] or among
        return Aim(last, last) if last in among else Aim(None, nearest_foe(state, fighter, among))
    if last in among:
        return Aim(last, last)
    if facing := next((foe for foe in engaged if foe in among), None):
        return Aim(None, facing)
    if not (among and fighter.active):
        return Aim(None, None)
    comrades = [each for each in known_to(state, fighter.id) if each.side == fighter.side]
    sharing = [each.id for each in comrades if alike is None or alike(each)]
    return Aim(None, among[sharing.index(fighter.id) % len(among)])


def nearest_foe(state: State[Any, Any], fighter: Fighter[Any], among: Sequence[str]) -> str | None:
    """On the map, in a straight line. Those to whom a way leads come first."""
    assert state.map is not None
    if len(among) < 2:
        return among[0] if among else None
    here, ways, distance = cell_of(fighter), state.map.ways, state.map.plan.grid.distance
    region, cells = ways.region(here), [cell_of(state.fighters[foe]) for foe in among]
    ranks = [(ways.region(there) != region, distance(here, there)) for there in cells]
    return among[ranks.index(min(ranks))]


def target_field(choices: Iterable[Choice], default: str | None = None) -> Field:
    """The parameter `target`. A default that is barred, or is none of the choices, is left out."""
    choices = tuple(choices)
    usable = default if Choice(default or "") in choices else None
    return Field(TARGET, "fighter", core("field.target"), usable, required=True, choices=choices)


def aimed_option(
    action: Action, choices: Iterable[Choice], default: str | None, *fields: Field, nobody: Text | None = None
) -> Option:
    """An action on one opponent. With no open choice it is barred, for the first one's reason or `nobody`."""
    target = target_field(choices, default)
    if not target.open_choices:
        reason = target.choices[0].barred if target.choices else nobody
        return Option(action, barred=reason or core("barred.nobody"))
    return Option(action, (target, *fields))


def open_targets(option: Option) -> tuple[str, ...]:
    """Those at whom it can be aimed now."""
    field = None if option.barred else option.field(TARGET)
    return field.open_choices if field else ()
