"""Requests for the encounters that a GM keeps for later."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from estoc.engine.lineup import FighterSpec, Label
from estoc.engine.map_spec import MapSpec
from estoc.terrain.grid import Cell
from estoc.wire.encounter import EncounterSpec
from estoc.wire.requests.base import Id, Request
from estoc.wire.requests.play import AboutAFight, Started
from estoc.wire.shapes import Shape, Text

MAX_PREPARED = 500

PreparedId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{8}$")]


class PreparedFighter(Shape):
    name: str
    side: str
    count: int
    wave: str | None


class PreparedSummary(Shape):
    id: str
    title: str
    ruleset: str
    fighters: list[PreparedFighter]
    has_map: bool
    notes: str = Field(description="Their first lines.")
    saved: float
    launched: float | None = Field(description="When its latest fight began, unless that was discarded.")


class PreparedList(Shape):
    prepared: list[PreparedSummary] = Field(description="In the order of their titles.")


class ListPrepared(Request):
    """The campaign's prepared encounters."""

    type: Literal["prepared"] = "prepared"
    result = PreparedList


class Kept(Shape):
    prepared: str
    warnings: list[Text] = []


class SavePrepared(Request):
    """Keep an encounter for later. It is checked as `start` would, but may have only one side."""

    type: Literal["prepared_save"] = "prepared_save"
    result = Kept

    encounter: EncounterSpec
    prepared: PreparedId | None = Field(default=None, description="The one that it replaces.")


class AboutPrepared(Request):
    prepared: Id


class Opened(Shape):
    encounter: EncounterSpec
    party: list[FighterSpec] = Field(description="The heroes whom a launch would add to it today.")


class OpenPrepared(AboutPrepared):
    """A prepared encounter, whose characters have the names that they have today."""

    type: Literal["prepared_open"] = "prepared_open"
    result = Opened


class CopyPrepared(AboutPrepared):
    """Keep a copy under another title."""

    type: Literal["prepared_copy"] = "prepared_copy"
    result = Kept

    title: Label


class DeletePrepared(AboutPrepared):
    """Forget a prepared encounter. Its fights stay."""

    type: Literal["prepared_delete"] = "prepared_delete"


class SceneToken(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    token: Id
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]
    character: Id | None = Field(default=None, description="As a fighter's: its actor's id, if it is linked.")
    sheet: dict[str, Any] = {}
    at: Cell | None = None


class Launched(Started):
    tokens: list[str] = Field(description="Those that its fighters have.")
    tokenless: list[str] = Field(description="The names of those for whom no token was found.")


class LaunchPrepared(AboutPrepared):
    """Start it, with the cast as it is today. It stays among the prepared."""

    type: Literal["prepared_launch"] = "prepared_launch"
    result = Launched

    tokens: list[SceneToken] | None = Field(
        default=None,
        max_length=2000,
        description="Those of a tabletop's scene, among which to find its fighters.",
    )
    map: MapSpec | None = Field(
        default=None, description="That scene as it is now, in place of the saved map."
    )
    seed: int | None = Field(default=None, ge=-(2**63), lt=2**63)


class ImportPrepared(Request):
    """Keep the encounter of an encounter file."""

    type: Literal["prepared_import"] = "prepared_import"
    result = Kept

    name: Annotated[str, StringConstraints(max_length=260)] = Field(
        default="", description="The file's, which stands in for a missing title."
    )
    base64: str = Field(description="Its bytes.")
    map: MapSpec | None = Field(
        default=None, description="What `/maps` made of the map or picture that it names."
    )


class PreparedFile(Shape):
    name: str
    text: str
    picture: str | None = Field(description="The name of the map's picture, to be saved beside it.")


class ExportPrepared(AboutPrepared):
    """A prepared encounter as an encounter file."""

    type: Literal["prepared_export"] = "prepared_export"
    result = PreparedFile


class Discard(AboutAFight):
    """Erase a fight that is not closed, and take back the wounds that it gave."""

    type: Literal["discard"] = "discard"
