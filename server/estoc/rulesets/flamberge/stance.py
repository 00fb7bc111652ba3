"""What this game remembers of a fighter and of a turn, and the words for it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from estoc.combat import MeleeRuleset, MeleeStance, in_narrow_place, own_name
from estoc.engine import Fight, Fighter, State, Text, named, texts
from estoc.rulesets.flamberge.data import FISTS, POMMEL, Attitude, FlambergeData

t = texts("flamberge")

PRONE = "a_terre"
EXPOSED = "a_decouvert"
HESITANT = "hesitation"
LEAVING = "en_fuite"
IMMOBILISED = "immobilise"
STUNNED = "assomme"
DYING = "mourant"


@dataclass(frozen=True)
class Turn:
    """What he has done and undergone in this turn."""

    attitude: Attitude = "normale"
    attacked: bool = False
    parried: bool = False
    dodged: bool = False
    delayed: bool = False
    threatened: bool = False
    hesitates_next: bool = False
    may_threaten: tuple[tuple[str, int], ...] = ()
    """The targets that the GM has allowed, each with his modifier."""
    may_not_threaten: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stance(MeleeStance):
    weapon: str = FISTS
    dropped: tuple[str, ...] = ()
    alert: bool = False
    """He is in the fight, and cannot be surprised."""
    suggested: bool = False
    """The GM has been reminded that he could be intimidated."""
    stuck: bool = False
    """Whether he was immobilised, as the rules last left him."""
    climbing: int = 0
    climbed_out: bool = False
    turn: Turn = Turn()


@dataclass(frozen=True)
class Blow:
    """An attack as it was announced. `aim` is `ordinaire`, or the special blow that it seeks."""

    attacker: str
    target: str
    action: str
    weapon: str
    aim: str
    total: bool
    energy: bool
    modifier: int


@dataclass(frozen=True)
class Board:
    order: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    """Those of `order` who have yet to finish their action."""
    blow: Blow | None = None
    """The attack under way, from which a reaction's odds are worked out."""


Duellist = Fighter[Stance]
Combat = Fight[Stance, Board]
CombatState = State[Stance, Board]
Game = MeleeRuleset[FlambergeData, Stance, Board]


def weapon_name(data: FlambergeData, weapon: str, of: Duellist | None = None) -> Text:
    return own_name(of, weapon) or _kind_name(data, weapon)


@lru_cache(maxsize=256)
def _kind_name(data: FlambergeData, weapon: str) -> Text:
    name = data.armes[weapon].name
    return named(name) if name else t(f"arme.{weapon}")


def skill_name(data: FlambergeData, skill: str) -> Text:
    return weapon_name(data, skill) if skill in data.armes else t(f"stat.{skill}")


def carried(fighter: Duellist) -> tuple[str, ...]:
    weapons = list(fighter.sheet["armes"])
    for weapon in fighter.stance.dropped:
        weapons.remove(weapon)
    return tuple(weapons)


def room(state: CombatState, fighter: Duellist) -> int:
    """F8: the most bulk that he can wield. On a map, there is no room at all between close walls."""
    return 0 if state.map and in_narrow_place(state, fighter) else int(state.options["place"])


def too_large(data: FlambergeData, state: CombatState, fighter: Duellist, weapon: str) -> bool:
    return data.armes[weapon].bulk > room(state, fighter)


def usable(data: FlambergeData, state: CombatState, fighter: Duellist) -> tuple[str, ...]:
    """What he can strike with here: the weapon in hand first, a pommel and his fists last."""
    return _usable(data, carried(fighter), fighter.stance.weapon, room(state, fighter))


@lru_cache(maxsize=1024)
def _usable(data: FlambergeData, held: tuple[str, ...], in_hand: str, most_bulk: int) -> tuple[str, ...]:
    weapons = [weapon for weapon in held if data.armes[weapon].bulk <= most_bulk]
    weapons.sort(key=lambda weapon: weapon != in_hand)
    if any(data.armes[weapon].pommel for weapon in weapons):
        weapons.append(POMMEL)
    return tuple(dict.fromkeys([*weapons, FISTS]))


def armoured(fighter: Duellist) -> bool:
    return bool(fighter.sheet["exosquelette"]) and not fighter.stance.climbed_out


def wounded(fighter: Duellist) -> bool:
    gauges = fighter.gauges
    return bool(gauges["legeres"] or gauges["graves"] or gauges["permanentes"])


def defenceless(fighter: Duellist) -> bool:
    """F9, F10."""
    return EXPOSED in fighter.conditions or IMMOBILISED in fighter.conditions


def contested(state: CombatState) -> bool:
    return len({each.side for each in state.fighters.values() if each.status == "active"}) > 1


def note_turn(fight: Combat, who: str, **changes: Any) -> None:
    turn = fight[who].stance.turn
    for name, value in changes.items():
        if getattr(turn, name) != value:
            fight.update_stance(who, turn=_changed(turn, **changes))
            return


def alert(fight: Combat, who: str) -> None:
    """F11: he is in the fight from now on."""
    if not fight[who].stance.alert:
        fight.update_stance(who, alert=True)


# Turns take few values, and simulations go through them by the thousand.
_changed = lru_cache(maxsize=1024)(replace)


def add(fight: Combat, who: str, gauge: str, amount: int) -> None:
    if amount:
        fight.set_gauge(who, gauge, fight[who].gauges[gauge] + amount)
