"""The state of a fight. It is immutable, and each change shares all that it leaves alone."""

import math
from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.dice import Die, Term
from estoc.engine.made_up import MadeUp
from estoc.engine.orders import Orders
from estoc.engine.record import PublicRecord
from estoc.terrain.grid import Cell
from estoc.terrain.ground import Ground

S = TypeVar("S")
"""A ruleset's own record of one fighter, his stance: a frozen dataclass, or None."""
B = TypeVar("B")
"""A ruleset's own record of the whole fight, its board: a frozen dataclass, or None."""

Status = Literal["active", "fled", "surrendered", "out", "removed"]
Visibility = Literal["open", "veiled", "hidden"]
Gender = Literal["feminine", "masculine"]
Control = Literal["manual", "suggest", "auto"]

NOTHING: Mapping[str, Any] = {}


class Settings(BaseModel):
    """How the table is run, whatever the game."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    paused: bool = Field(default=False, description="Only the GM may answer; pilots and timers wait.")
    guard_heroes: bool = Field(default=False, description="Ask the GM before a hero goes down.")
    players_see_odds: bool = False
    timer: int | None = Field(default=None, ge=1, le=3600, description="Seconds until defaults answer.")
    pace: float = Field(default=1.5, ge=0, le=60, description="Seconds that pilots alone take to answer.")
    round_limit: int = Field(default=200, ge=1, le=100_000, description="After it the fight is a draw.")
    consult: bool = Field(default=False, description="Pilots on `suggest` put every question to the GM.")
    unattended: bool = Field(
        default=False, description="Pilots answer for everybody, and no die is asked for by hand."
    )


class Fighter(PublicRecord, Generic[S]):
    id: str
    name: str
    side: str
    sheet: Mapping[str, Any]
    stance: S
    gauges: Mapping[str, int] = NOTHING
    conditions: tuple[str, ...] = ()
    """Those in force now or for the next round. One that stacks is repeated."""
    status: Status = "active"
    hand: tuple[str, ...] = ()
    hero: bool = False
    visibility: Visibility = "open"
    alias: str | None = None
    handle: str | None = None
    """The id by which players know him. He has none until they first see him."""
    control: Control = "manual"
    pilot: str = "plain"
    by_hand: bool = False
    entered: tuple[int, ...] = ()
    """Faces rolled by hand beforehand, used in order."""
    circumstances: Mapping[str, Any] = NOTHING
    """Values that the GM has set for the parameters that are his to set."""
    place: tuple[float, ...] | None = None
    """Where a tabletop says that he stands, in metres, in a fight that has no map."""
    token: str | None = None
    character: str | None = None
    sheets: Mapping[str, Any] = NOTHING
    """His sheets for other rulesets, in which the fight may go on."""
    at: Cell | None = None
    """His cell on the map. This and all that follows keep their defaults in a fight that has none."""
    moved: float = 0.0
    """How much of his pace he used in his latest move, in metres."""
    ran: bool = False
    """His latest move took his whole action."""
    flight: Literal["chosen", "routed"] | None = None
    """He is making for an exit. Somebody who is routed has no other choice but to yield."""
    sprang: int = 0
    """The round in which he came out of hiding by his own act."""
    orders: Orders | None = None
    """For his pilot, with or without a map. With none he attacks."""
    elsewhere: Mapping[str, int] = NOTHING
    """How much of his gauges and conditions is due to what befell his character outside this fight."""
    gender: Gender | None = None
    """With which words agree. With none, readers go by his name."""
    made_up: tuple[MadeUp, ...] = ()
    """Conditions of the GM's own, and those that stunts have given him."""
    stunted: int = 0
    """The round of his last stunt."""
    health_hidden: bool = False

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def modifier(self) -> int:
        """His made-up conditions in all. `Fight.test` adds them to rolls; a game with no dice reads this."""
        return sum([each.modifier for each in self.made_up])


class Outcome(NamedTuple):
    """How a fight ended. `reason` is a text key, rendered with `{winner}`."""

    winner: str | None
    reason: str
    declared: bool = False
    """Set by a rule or by the GM, rather than read from who still stands."""


class Wave(NamedTuple):
    """Reinforcements of whom the GM alone knows."""

    name: str
    round: int | None
    """In which they come by themselves."""
    fighters: tuple[Fighter[Any], ...]
    """None are left once it has set off."""


class State(PublicRecord, Generic[S, B]):
    fighters: Mapping[str, Fighter[S]]
    """In listed order. Nobody ever leaves it, so an id kept across a prompt always resolves."""
    board: B
    options: Mapping[str, Any]
    settings: Settings = Settings()
    round: int = 0
    outcome: Outcome | None = None
    arrivals: tuple[Fighter[S], ...] = ()
    turncoats: Mapping[str, str] = NOTHING
    adjustments: Mapping[str, tuple[Term, ...]] = NOTHING
    """The GM's modifiers, by roll id."""
    kept: Mapping[str, Die] = NOTHING
    """Dice that an undo kept, by address."""
    take: int = 0
    """Raised when dice are to be rolled anew."""
    epoch: int = 0
    """Raised by each undo, so that no prompt's id is used twice."""
    map: Ground | None = None
    lull: int = 0
    """For how many rounds nothing has happened, while somebody has orders to wait."""
    discarded: Mapping[str, None] = NOTHING
    """The addresses of dice that an undo threw away: a die rolled at one of them is rolled anew."""
    waves: tuple[Wave, ...] = ()

    @property
    def ground(self) -> Ground | None:
        """The map, if this game's rules take account of it. Every active fighter then has a cell."""
        return None if self.map is None or self.map.ignored else self.map

    def active(self) -> list[Fighter[S]]:
        return [fighter for fighter in self.fighters.values() if fighter.status == "active"]

    def everybody(self) -> list[Fighter[S]]:
        """With those who join next round, and those who wait in a wave."""
        return [
            *self.fighters.values(),
            *self.arrivals,
            *(each for wave in self.waves for each in wave.fighters),
        ]

    def with_waves(self, change: Callable[[Fighter[S]], Fighter[S]]) -> "State[S, B]":
        """The state with that change made to each who waits in a wave."""
        return self._replace(
            waves=tuple(wave._replace(fighters=tuple(map(change, wave.fighters))) for wave in self.waves)
        )

    def control_of(self, fighter: Fighter[S]) -> Control:
        return "auto" if self.settings.unattended else fighter.control

    def opponents(self, fighter_id: str) -> list[Fighter[S]]:
        """Those on whom he can act: active, of another side, and not hidden."""
        return self.against(self.fighters[fighter_id].side)

    def against(self, side: str) -> list[Fighter[S]]:
        """The `opponents` of anybody on that side."""
        return [
            other
            for other in self.fighters.values()
            if other.side != side and other.status == "active" and other.visibility != "hidden"
        ]

    def distance(self, one: str, other: str) -> float | None:
        """Metres between two fighters, on the map or where a tabletop has placed both."""
        if (ground := self.ground) and (start := self.fighters[one].at) and (end := self.fighters[other].at):
            return ground.metres(start, end)
        here, there = self.fighters[one].place, self.fighters[other].place
        return None if here is None or there is None else math.dist(here, there)
