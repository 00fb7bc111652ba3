"""Requests about the map."""

from typing import Any, Literal

from pydantic import Field

from estoc.terrain.grid import Cell
from estoc.wire.requests.base import PLAYERS, Id, Request
from estoc.wire.shapes import Shape, Text


class FoeOnMap(Shape):
    metres: float = Field(description="In a straight line.")
    approach: Literal["beside", "walk", "run", "far", "none"] = Field(
        description="What it takes to come within reach of him. With `none`, no way leads to him."
    )
    sight: bool
    cover: bool


class PlannedMove(Shape):
    path: list[Cell] = Field(description="From where he stands.")
    runs: bool = Field(description="It would take his whole action.")
    notes: list[Text]


class MovePreview(Shape):
    walk: list[Cell] = Field(description="Where he can go with an action.")
    run: list[Cell] = Field(description="Where else he can go with `courir`.")
    foes: dict[str, FoeOnMap]
    move: PlannedMove | None = Field(description="What the answer would do, if everybody else stood still.")
    refused: Text | None = Field(description="Why the answer would be refused.")


class PreviewMove(Request):
    """Where a fighter can go, and where an answer to the open prompt would take him. It seals nothing."""

    type: Literal["move_preview"] = "move_preview"
    roles = PLAYERS
    result = MovePreview

    encounter: Id
    prompt: Id
    fighter: Id
    action: Id | None = None
    params: dict[str, Any] = Field(default={}, max_length=20)
