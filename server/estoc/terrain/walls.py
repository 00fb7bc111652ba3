"""What may stand on a map."""

from typing import Literal, NamedTuple

from estoc.terrain.grid import Point

WallKind = Literal["wall", "door", "window", "low"]
DoorState = Literal["open", "closed", "locked", "secret"]

OPENING = 1.0
"""What a closed door adds to a step, in cells."""


class Wall(NamedTuple):
    start: Point
    end: Point
    kind: WallKind
