"""Weapon sizes, pikes and narrow places (T14 to T16)."""

from collections.abc import Iterable
from functools import lru_cache

from estoc.combat import engaged_with, in_narrow_place
from estoc.rulesets.te_deum.data import FISTS, LIMBS, TeDeumData
from estoc.rulesets.te_deum.stance import CombatState, Soldier, without

LONG = ("long", "very_long")


def carried(data: TeDeumData, fighter: Soldier) -> tuple[str, ...]:
    """His melee weapons in listed order, then fists and feet."""
    return _carried(data, fighter.sheet["armes"], fighter.stance.thrown)


@lru_cache(maxsize=1024)
def _carried(data: TeDeumData, weapons: tuple[str, ...], thrown: tuple[str, ...]) -> tuple[str, ...]:
    left = without(weapons, thrown)
    return tuple(dict.fromkeys([*[weapon for weapon in left if data.armes[weapon].size], *LIMBS]))


def is_pike(data: TeDeumData, weapon: str) -> bool:
    return data.sizes[weapon] == "very_long"


def cramped(data: TeDeumData, state: CombatState, fighter: Soldier, weapon: str) -> bool:
    """T16: in a narrow place, a long weapon cannot attack."""
    return data.sizes[weapon] in LONG and (
        bool(state.options["espace_etroit"]) or in_narrow_place(state, fighter)
    )


def pressed(data: TeDeumData, state: CombatState, fighter: Soldier) -> bool:
    """T15: a short or medium weapon has closed on him, which makes a pike useless."""
    close = [state.fighters[foe] for foe in engaged_with(state, fighter) if foe in fighter.stance.close]
    return any(data.sizes[foe.stance.weapon] not in LONG for foe in close)


def weapon_against(data: TeDeumData, state: CombatState, fighter: Soldier, foes: Iterable[str]) -> str:
    """T15: the weapon in hand. A pressed pikeman has his fists, except against long weapons alone."""
    weapon = fighter.stance.weapon
    if not (is_pike(data, weapon) and pressed(data, state, fighter)):
        return weapon
    return weapon if all(data.sizes[state.fighters[foe].stance.weapon] in LONG for foe in foes) else FISTS


def levels_lost(data: TeDeumData, state: CombatState, attacker: Soldier, target: Soldier) -> int:
    """T14, T16: what the shorter weapon's attack die loses."""
    own, his = attacker.stance.weapon, target.stance.weapon
    has_a_long_one, lost = _weighed(data, own, his)
    if has_a_long_one:
        own = weapon_against(data, state, attacker, [target.id])
        his = weapon_against(data, state, target, [attacker.id])
        return 0 if cramped(data, state, target, his) else _weighed(data, own, his)[1]
    return lost


@lru_cache(maxsize=1024)
def _weighed(data: TeDeumData, own: str, his: str) -> tuple[bool, int]:
    """Whether either weapon is long, and the levels that the first loses against the second."""
    sizes = data.sizes[own], data.sizes[his]
    return sizes[0] in LONG or sizes[1] in LONG, data.melee.levels_lost.get(sizes[0], {}).get(sizes[1], 0)


def dodges_to_close(data: TeDeumData, state: CombatState, fighter: Soldier, target: Soldier) -> int:
    """T15, T16: the dodges in a row that it takes to get past the target's pike; 0 if none is in the way."""
    his = target.stance.weapon
    if not is_pike(data, his) or cramped(data, state, target, his) or target.id in fighter.stance.close:
        return 0
    return data.melee.dodges_to_close.get(data.sizes[fighter.stance.weapon], 0)
