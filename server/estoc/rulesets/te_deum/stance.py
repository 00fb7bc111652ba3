"""What this game remembers from one action to the next, and the words for it."""

from dataclasses import dataclass

from estoc.combat import MeleeStance, own_name
from estoc.engine import Fight, Fighter, State, Text, named, texts
from estoc.rulesets.te_deum.data import FISTS, TeDeumData

t = texts("te-deum")

AIMING = "en_joue"


@dataclass(frozen=True)
class Approach:
    """The dodges in a row that he has made towards a pikeman."""

    target: str
    dodges: int


@dataclass(frozen=True)
class Stance(MeleeStance):
    """Weapons are known by id: two empty pistols are `pistolet` twice."""

    weapon: str = FISTS
    thrown: tuple[str, ...] = ()
    unloaded: tuple[str, ...] = ()
    reloading: str | None = None
    """The weapon that he has worked on in this turn."""
    turns_spent: tuple[str, ...] = ()
    """A weapon's id for each turn of reloading that is behind him."""
    approach: Approach | None = None


@dataclass(frozen=True)
class Board:
    slot: int = 1
    acting: tuple[str, ...] = ()
    """Those who have an action in this slot."""


Soldier = Fighter[Stance]
Combat = Fight[Stance, Board]
CombatState = State[Stance, Board]


def weapon_name(data: TeDeumData, weapon: str, of: Soldier | None = None) -> Text:
    if own := own_name(of, weapon):
        return own
    name = data.armes[weapon].name
    return named(name) if name else t(f"arme.{weapon}")


def without(items: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    """`items`, less one for each of `taken`."""
    if not taken:
        return tuple(items)
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)
