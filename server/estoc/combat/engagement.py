"""Who is in a melee with whom."""

from dataclasses import dataclass
from typing import Any

from estoc.combat.space import foes_beside
from estoc.combat.visibility import takes_part
from estoc.engine.fight import Fight
from estoc.engine.state import Fighter, State


@dataclass(frozen=True)
class MeleeStance:
    """The base of a game's stance. It is stored: a new field needs a default."""

    target: str | None = None
    """The last foe at whom he aimed."""
    engaged: tuple[str, ...] = ()
    """Those with whom he has crossed blades. Read it through `engaged_with`: some may have fallen since."""
    close: tuple[str, ...] = ()
    """Those of `engaged` from whom no longer weapon separates him."""


def engaged_with(state: State[Any, Any], fighter: Fighter[Any]) -> tuple[str, ...]:
    """An engagement lasts while both are in the fight, and on different sides.

    On a map, he is engaged with the foes who stand beside him, and no others.
    """
    if state.ground:
        return foes_beside(state, fighter) if takes_part(fighter) else ()
    if fighter.status != "active" or not isinstance(fighter.stance, MeleeStance):
        return ()
    engaged = fighter.stance.engaged
    for key in fighter.stance.engaged:
        foe = state.fighters[key]
        if foe.status != "active" or foe.side == fighter.side:
            engaged = tuple([each for each in engaged if each != key])
    return engaged


def engage(fight: Fight[Any, Any], one: str, other: str, *, close: bool = False) -> None:
    for who, foe in ((one, other), (other, one)):
        stance = fight[who].stance
        joins, closes = foe not in stance.engaged, close and foe not in stance.close
        if joins or closes:
            fight.update_stance(
                who,
                engaged=(*stance.engaged, foe) if joins else stance.engaged,
                close=(*stance.close, foe) if closes else stance.close,
            )


def disengage(fight: Fight[Any, Any], fighter_id: str) -> None:
    """Take him out of all his engagements."""
    for foe in fight[fighter_id].stance.engaged:
        stance = fight[foe].stance
        fight.update_stance(
            foe,
            engaged=tuple([each for each in stance.engaged if each != fighter_id]),
            close=tuple([each for each in stance.close if each != fighter_id]),
        )
    fight.update_stance(fighter_id, engaged=(), close=())
