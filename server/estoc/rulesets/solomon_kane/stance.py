"""What this game remembers from one assaut to the next, and the words for it."""

from dataclasses import dataclass
from typing import Literal

from estoc.combat import Aim, MeleeRuleset, MeleeStance, aim
from estoc.engine import Fight, Fighter, State, texts
from estoc.rulesets.solomon_kane.data import SolomonKaneData

t = texts("solomon-kane")

Tide = Literal["won", "undecided", "lost"]


@dataclass(frozen=True)
class Stance(MeleeStance):
    reloading: int = 0
    casting: int = 0
    forced: int = 0
    """Points of Destin spent, of which the GM has yet to be reminded."""
    ceded: int = 0
    """Points of Combativité that a crew has lost, since the GM last had it hold on."""


@dataclass(frozen=True)
class Deck:
    """A boarding action's board."""

    tides: tuple[tuple[str, Tide], ...] = ()
    """How the last assaut went for each side."""
    heroism: tuple[str, ...] = ()
    """A side for each feat that counts in the coming assaut."""
    volley: bool = False
    """One opens the coming assaut."""


Combatant = Fighter[Stance]
Combat = Fight[Stance, Deck]
CombatState = State[Stance, Deck]
Game = MeleeRuleset[SolomonKaneData, Stance, Deck]


def has(fighter: Combatant, trait: str) -> bool:
    return trait in fighter.sheet["traits"]


def is_creature(fighter: Combatant) -> bool:
    return "malignite" in fighter.sheet


def is_crew(fighter: Combatant) -> bool:
    return "combativite" in fighter.sheet


def is_surprised(fighter: Combatant) -> bool:
    """K9: fury is never taken by surprise."""
    return "surpris" in fighter.conditions and "furie" not in fighter.conditions


def long_reach(data: SolomonKaneData, fighter: Combatant) -> float:
    """K8, in metres. On a map, anybody else reaches only his neighbours."""
    return data.numbers.reach_in_metres if has(fighter, "mastodonte") else 0


def attacks_all(fighter: Combatant) -> bool:
    """K8, K9."""
    return has(fighter, "mastodonte") or "furie" in fighter.conditions


def usual_aim(state: CombatState, fighter: Combatant, among: list[str]) -> Aim:
    """Crews share out the crews, and the others the rest."""
    return aim(state, fighter, among, alike=lambda other: is_crew(other) == is_crew(fighter))
