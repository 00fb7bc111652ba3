"""Requests for odds and for the balance check."""

from typing import Any, Literal

from pydantic import Field

from estoc.engine.lineup import Label
from estoc.engine.map_spec import MapSpec
from estoc.engine.rulings import GmRuling
from estoc.engine.state import Status
from estoc.terrain.grid import Cell
from estoc.wire.encounter import EncounterSpec
from estoc.wire.requests.base import PLAYERS, Id, Request
from estoc.wire.shapes import Shape

Interval = tuple[float, float]


class OptionOdds(Shape):
    win: float
    tie: float
    loss: float
    damage_dealt: float
    damage_taken: float
    error: float = Field(description="Bounds the three chances: for certain with dice, at 95% with cards.")


class PromptOdds(Shape):
    options: dict[str, OptionOdds] = Field(description="By action. Those that are no contest are left out.")


class AskOdds(Request):
    """The odds of a fighter's options in the open prompt, over one exchange."""

    type: Literal["odds"] = "odds"
    roles = PLAYERS
    result = PromptOdds

    encounter: Id
    prompt: Id
    fighter: Id
    target: Id | None = Field(default=None, description="By default, that of his default answer.")
    against: Id | None = Field(default=None, description="The target's action. By default, his plain one.")
    params: dict[str, Any] = Field(default={}, max_length=20, description="For the options that take them.")


class Length(Shape):
    """In rounds still to play."""

    mean: float
    median: int
    p90: int = Field(description="Nine fights in ten are over by then.")
    shares: dict[str, float] = Field(description="By number of rounds.")


class Risk(Shape):
    name: str
    side: str
    hero: bool
    down: float
    maimed: float
    fled: float
    surrendered: float
    down_interval: Interval
    maimed_interval: Interval


class Trial(Shape):
    count: int
    wins: float = Field(description="Their side's share.")
    losses: float
    interval: Interval


class EvenFight(Shape):
    fighter: str
    name: str
    side: str
    count: int = Field(description="The number of them that comes nearest to an even fight.")
    within_reach: bool = Field(description="False if one is already too many, or the most tried too few.")
    runs: int = Field(description="For each count.")
    trials: list[Trial]


class Fall(Shape):
    cell: Cell
    side: str
    mean: float = Field(description="How many of that side go down there, in a mean fight.")


class Falls(Shape):
    map: MapSpec
    starts: dict[str, Cell] = Field(description="By fighter.")
    cells: list[Fall]


class Absent(Shape):
    name: str
    status: Status


class Balance(Shape):
    """Shares run from 0 to 1. Intervals are Wilson's, at 95%."""

    runs: int
    seed: int
    search: bool
    held_back: list[str] = Field(description="Fighters whose pilots would have searched, and did not.")
    wins: dict[str, float] = Field(description="By side.")
    draws: float
    intervals: dict[str, Interval] = Field(description="By side.")
    draws_interval: Interval
    rounds: Length
    fighters: dict[str, Risk]
    even: EvenFight | None = None
    absent: dict[str, Absent] = Field(default={}, description="Those who are already out of the fight.")
    falls: Falls | None = Field(default=None, description="On a map: where fighters go down.")


class Checked(Shape):
    balance: Balance
    report: str = Field(description="A page of HTML that stands alone, in the session's language.")
    versus: Balance | None = Field(default=None, description="The other set-up's, if one was given.")


class Versus(Shape):
    """Another set-up: a `draft`, or the same fight, after some `rulings`."""

    title: Label | None = None
    draft: EncounterSpec | None = None
    rulings: list[GmRuling] = Field(default=[], max_length=20)


class Simulate(Request):
    """Play a fight many times, with `progress` frames. It has one of `encounter` and `draft`."""

    type: Literal["simulate"] = "simulate"
    result = Checked

    encounter: Id | None = Field(default=None, description="A fight under way, from the start of its round.")
    draft: EncounterSpec | None = Field(default=None, description="A fight that has not begun.")
    runs: int | None = Field(default=None, strict=True, description="By default, enough for ±3 points.")
    seed: int | None = Field(default=None, ge=-(2**63), lt=2**63)
    search: bool = Field(default=False, description="Let pilots look ahead, which is far slower.")
    even: Id | None = Field(default=None, description="Also find how many like this fighter make it even.")
    versus: Versus | None = Field(default=None, description="Check this too, with the same runs and seed.")


class CancelSimulation(Request):
    """Stop a `simulate` of this socket, which is then refused as `cancelled`. One that is over is let be."""

    type: Literal["simulate_cancel"] = "simulate_cancel"

    request: Id
