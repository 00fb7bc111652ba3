"""What this game remembers of a fighter from one round to the next, and the words for it."""

from dataclasses import dataclass

from estoc.engine import Fight, Fighter, State, Text, named, texts
from estoc.rulesets.gant_epee.data import GantEpeeData

t = texts("gant-epee")


@dataclass(frozen=True, slots=True)
class Bind:
    """A manoeuvre of several rounds, of which `won` steps are behind him."""

    action: str
    target: str
    won: int


@dataclass(frozen=True, slots=True)
class Stance:
    """Weapons are known by their index in the sheet's `armes`."""

    dropped: tuple[int, ...] = ()
    unloaded: tuple[int, ...] = ()
    reloading: int = 0
    target: str | None = None
    engaged: tuple[str, ...] = ()
    close: tuple[str, ...] = ()
    bonuses: tuple[tuple[str, int], ...] = ()
    """For this round, each with the manoeuvre that earned it."""
    bind: Bind | None = None
    free_exit: str | None = None
    """The opponent whom he may leave without a roll."""
    shocks: tuple[str, ...] = ()
    """Conditions that begin with the next round."""


Bretteur = Fighter[Stance]
Combat = Fight[Stance, None]
CombatState = State[Stance, None]


def weapon_name(data: GantEpeeData, weapon: str) -> Text:
    name = data.armes[weapon].name
    return named(name) if name else t(f"arme.{weapon}")


def action_name(data: GantEpeeData, action: str) -> Text:
    manoeuvre = data.manoeuvre(action)
    return named(manoeuvre.name) if manoeuvre and manoeuvre.name else t(f"action.{action}")


def engaged_with(state: CombatState, fighter: Bretteur) -> tuple[str, ...]:
    """G8: an engagement lasts while both are in the fight, and on different sides."""
    if not fighter.active:
        return ()
    others = [state.fighters[other] for other in fighter.stance.engaged]
    return tuple([other.id for other in others if other.status == "active" and other.side != fighter.side])
