"""What a game states of itself so that it can be played on a map."""

from typing import Annotated, Any, Protocol

from pydantic import Field as Bounded

from estoc.engine.data import Data
from estoc.engine.fight import Fight, Script
from estoc.engine.prompts import Action, Reach
from estoc.engine.state import Fighter, State
from estoc.engine.text import map_text

Metres = Annotated[float, Bounded(ge=0, le=200)]

TO = "to"
"""The id of the parameter that names a destination."""
RUN = Action(
    "courir", map_text("action.courir"), map_text("action.courir.hint"), map_text("group"), reach="any"
)


class Paces(Data):
    """How far a fighter goes in one move, in metres."""

    walk: Metres
    """With an action."""
    run: Metres
    """With nothing else."""


STILL = Paces(walk=0, run=0)


class Footwork(Protocol):
    """The part of a `MeleeRuleset` that the rules of space read. Its members are described there."""

    may_walk_off: bool

    def action(self, action_id: str) -> Action: ...

    def paces_of(self, fighter: Fighter[Any]) -> Paces: ...

    def can_strike(self, state: State[Any, Any], fighter: Fighter[Any]) -> bool: ...

    def long_reach(self, fighter: Fighter[Any]) -> float: ...

    def parting_blow(self, fight: Fight[Any, Any], fighter_id: str, leaver: str) -> Script[None]: ...


def reach_of(action: Action, *, aimed: bool) -> Reach:
    """`aimed` tells whether it takes a target."""
    if action.intent in ("flee", "yield"):
        return "still"
    return action.reach or ("melee" if aimed and action.intent != "defend" else "any")
