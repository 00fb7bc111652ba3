"""What this game remembers from one action to the next, and the words for it."""

from dataclasses import dataclass

from estoc.engine import Fight, Fighter, State, Text, named, texts
from estoc.rulesets.te_deum.data import FISTS, TeDeumData

t = texts("te-deum")
core = texts("core")

AIMING = "en_joue"


@dataclass(frozen=True, slots=True)
class Approach:
    """The dodges in a row that he has made towards a pikeman."""

    target: str
    dodges: int


@dataclass(frozen=True, slots=True)
class Stance:
    """Weapons are known by id: two empty pistols are `pistolet` twice."""

    weapon: str = FISTS
    thrown: tuple[str, ...] = ()
    unloaded: tuple[str, ...] = ()
    reloading: str | None = None
    """The weapon that he has worked on in this turn."""
    turns_spent: tuple[str, ...] = ()
    """A weapon's id for each turn of reloading that is behind him."""
    target: str | None = None
    engaged: tuple[str, ...] = ()
    close: tuple[str, ...] = ()
    """Those of `engaged` from whom no pike separates him."""
    approach: Approach | None = None


@dataclass(frozen=True, slots=True)
class Board:
    slot: int = 1
    acting: tuple[str, ...] = ()
    """Those who have an action in this slot."""


Soldier = Fighter[Stance]
Combat = Fight[Stance, Board]
CombatState = State[Stance, Board]


def weapon_name(data: TeDeumData, weapon: str) -> Text:
    name = data.armes[weapon].name
    return named(name) if name else t(f"arme.{weapon}")


def without(items: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    """`items`, less one for each of `taken`."""
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)


def engaged_with(state: CombatState, fighter: Soldier) -> tuple[str, ...]:
    """T7: an engagement lasts while both are in the fight, and on different sides."""
    if not fighter.active:
        return ()
    foes = (state.fighters[key] for key in fighter.stance.engaged)
    return tuple([foe.id for foe in foes if foe.active and foe.side != fighter.side])


def engage(fight: Combat, one: str, other: str, *, close: bool) -> None:
    for who, foe in ((one, other), (other, one)):
        stance = fight[who].stance
        if foe not in stance.engaged:
            fight.update_stance(who, engaged=(*stance.engaged, foe))
        if close and foe not in stance.close:
            fight.update_stance(who, close=(*stance.close, foe))


def disengage(fight: Combat, fighter_id: str) -> None:
    for foe in fight[fighter_id].stance.engaged:
        stance, him = fight[foe].stance, (fighter_id,)
        fight.update_stance(foe, engaged=without(stance.engaged, him), close=without(stance.close, him))
    fight.update_stance(fighter_id, engaged=(), close=(), approach=None)
