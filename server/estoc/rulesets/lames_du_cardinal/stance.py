"""What this game records of a fighter and of the table, and the questions that all its rules ask of them."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from estoc.combat import once_a_state, takes_part
from estoc.engine import Fight, Fighter, State, Text, Who, texts

t = texts("lames-du-cardinal")

RONDES = ("prime", "seconde", "tierce", "quarte", "quinte", "sixte")
DISTANCES = ("contact", "proche", "moyenne", "eloignee", "hors_d_atteinte")
CONTACT, OUTRUN = 0, len(DISTANCES) - 1
LENGTHS = ("minute", "heure", "jour")
"""Of an assaut: the source's examples, which are translated. The GM may write any other."""
POOLS = ("attaques", "defenses")
CHASES = ("athletisme", "equitation")

Cards: TypeAlias = tuple[str, ...]
Step = Literal["start", "attack", "defence", "push", "riposte", "parry", "end"]
"""The questions of an assaut, in order. A parry answers a riposte."""


@dataclass(frozen=True)
class Play:
    """What somebody has laid this ronde, face up. A figurant's play has no cards."""

    by: str
    role: Step | Literal["shot"]
    against: tuple[str, ...]
    worth: int
    """How many attacks or defences it makes. For a shot, its difficulty."""
    cards: Cards = ()
    feinte: str | None = None
    value: int | None = None
    """The value that moves la main, if any does."""
    riposte: int = 0
    """Attacks that this defence gives without a further card."""


@dataclass(frozen=True)
class Stance:
    fencing: bool = False
    posture: str | None = None
    worn: int | None = None
    """The ténacité that he lacked on arriving, which is no loss here."""
    distance: int | None = None
    """A pursuer's, as an index of `DISTANCES`. It is no gauge, for everybody sees it through a veil."""
    group: int | None = None
    shots: int = 0
    assaut: int = 0
    """The assaut for which he was dealt in. All that follows holds for that one."""
    arcanum: int | None = None
    started_without_la_main: bool = False
    laid: int = 0
    bought: bool = False
    feintes: tuple[str, ...] = ()
    feinte_round: int = 0
    closed: bool = False
    """He has discarded, so what he still holds is kept for the next assaut."""


@dataclass(frozen=True)
class Board:
    """Every card is in a hand, on the `table`, or in one of the piles, none of which has an order."""

    pile: Cards
    arcana: Cards
    discards: Cards = ()
    unseen_discards: Cards = ()
    arcana_discards: Cards = ()
    table: tuple[Play, ...] = ()
    step: Step = "start"
    facing: tuple[Play, ...] = ()
    """The attacks of the bout under way."""
    la_main: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For each party, those against which it has la main."""
    quarry: str | None = None
    """In a chase, the side that flees."""

    def defences(self, attack: Play, target: str) -> list[Play]:
        role = "parry" if attack.role == "riposte" else "defence"
        return [
            play
            for play in self.table
            if play.by == target and play.role == role and attack.by in play.against
        ]

    def standing(self, attack: Play, target: str) -> int:
        """L4: each defence cancels one attack, and spare ones lapse."""
        return max(0, attack.worth - sum([play.worth for play in self.defences(attack, target)]))


Duellist: TypeAlias = Fighter[Stance]
Scene: TypeAlias = State[Stance, Board]
Table: TypeAlias = Fight[Stance, Board]


def assaut_of(state: Scene) -> int:
    return max(0, state.round - 1) // len(RONDES) + 1


def ronde_of(state: Scene) -> int:
    """From 0, prime, to 5, sixte."""
    return max(0, state.round - 1) % len(RONDES)


def in_sixte(state: Scene) -> bool:
    return ronde_of(state) == len(RONDES) - 1


def is_lame(fighter: Duellist) -> bool:
    return not fighter.sheet["figurant"]


def tenacite_lost(fighter: Duellist) -> int:
    return int(fighter.sheet["tenacite"]) - (fighter.stance.worn or 0) - fighter.gauges["tenacite"]


def pursues(state: Scene, fighter: Duellist) -> bool:
    return state.board.quarry not in (None, fighter.side)


def adversaries(state: Scene, fighter: Duellist) -> list[Duellist]:
    """Pursuers of different sides leave each other alone."""
    others = _against(None, state, fighter.side)
    return [other for other in others if not pursues(state, other)] if pursues(state, fighter) else others


@once_a_state
def _against(_data: None, state: Scene, side: str) -> list[Duellist]:
    return state.against(side)


def party(fighter: Duellist) -> str:
    """What holds la main: a fighter, or a group of pursuers (L15)."""
    return fighter.id if fighter.stance.group is None else f"#{fighter.stance.group}"


def companions(state: Scene, fighter: Duellist) -> tuple[str, ...]:
    """Those against whom a play counts when it is aimed at him."""
    if fighter.stance.group is None:
        return (fighter.id,)
    return tuple(
        other.id for other in state.fighters.values() if takes_part(other) and party(other) == party(fighter)
    )


def distance_name(distance: int) -> Text:
    return t(f"distance.{DISTANCES[distance]}")


def names(ids: tuple[str, ...] | list[str]) -> tuple[Who, ...]:
    return tuple(map(Who, ids))
