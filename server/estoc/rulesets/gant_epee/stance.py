"""What this game remembers of a fighter from one round to the next, and the words for it."""

from dataclasses import dataclass
from functools import lru_cache

from estoc.combat import RUN, MeleeStance, damage_in_words, own_name
from estoc.engine import Fight, Fighter, State, Text, named, texts
from estoc.rulesets.gant_epee.data import GantEpeeData

t = texts("gant-epee")


@dataclass(frozen=True)
class Bind:
    """A manoeuvre of several rounds, of which `won` steps are behind him."""

    action: str
    target: str
    won: int


@dataclass(frozen=True)
class Stance(MeleeStance):
    """Weapons are known by their index in the sheet's `armes`."""

    dropped: tuple[int, ...] = ()
    drawn: int | None = None
    """The weapon that he has changed to, if he has."""
    changing: bool = False
    """He changes weapon in this round."""
    unloaded: tuple[int, ...] = ()
    reloading: int = 0
    bonuses: tuple[tuple[str, int], ...] = ()
    """For this round, each with the manoeuvre that earned it."""
    bind: Bind | None = None
    free_exit: str | None = None
    """The opponent whom he may leave without a roll."""
    shocks: tuple[str, ...] = ()
    """Conditions that begin with the next round."""
    spent: tuple[str, ...] = ()
    """The manoeuvres, open to him once a fight, that he has tried."""


Bretteur = Fighter[Stance]
Combat = Fight[Stance, None]
CombatState = State[Stance, None]


def weapon_name(
    data: GantEpeeData, weapon: str, of: Bretteur | None = None, index: int | None = None
) -> Text:
    return own_name(of, weapon, index) or _kind_name(data, weapon)


@lru_cache(maxsize=256)
def _kind_name(data: GantEpeeData, weapon: str) -> Text:
    name = data.armes[weapon].name
    return named(name) if name else t(f"arme.{weapon}")


def damage_name(damage: str) -> str | Text:
    return damage_in_words(damage, lambda score: t(f"stat.{score}"))


@lru_cache(maxsize=256)
def action_name(data: GantEpeeData, action: str) -> Text:
    if action == RUN.id and action not in data.bottes:
        return RUN.label
    manoeuvre = data.manoeuvre(action)
    return named(manoeuvre.name) if manoeuvre and manoeuvre.name else t(f"action.{action}")
