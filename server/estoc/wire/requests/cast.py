"""Requests about a campaign's characters."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.lineup import MAX_FIGHTERS, Label
from estoc.engine.state import Gender
from estoc.wire.requests.base import Id, Request
from estoc.wire.shapes import Gauge, Shape

MAX_CAST = 2000

Ids = Annotated[list[Id], Field(max_length=MAX_CAST)]


class Wounds(Shape):
    gauges: list[Gauge] = Field(description="All those that last, hurt or not.")
    conditions: list[str]


class Character(Shape):
    id: str
    name: str
    side: str | None
    hero: bool
    gender: Gender | None = None
    count: int = Field(description="Above 1, a model for extras, who keeps no wounds.")
    linked: bool = Field(description="A client has an id of its own for him.")
    links: list[str] = Field(default=[], description="Such ids, other than `id`. Any request takes them.")
    portrait: str | None = Field(default=None, description="A picture's id.")
    editable: bool = Field(default=False, description="His player may change his sheets and portrait.")
    token: str | None
    sheets: dict[str, dict[str, Any]]
    wounds: dict[str, Wounds] = Field(description="By ruleset, where he has any.")


class CastList(Shape):
    characters: list[Character]


class ListCast(Request):
    """The campaign's characters."""

    type: Literal["cast"] = "cast"
    result = CastList


class CharacterQuery(BaseModel):
    """The `character` and the `name` that a fighter would be given."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: Id
    name: str = Field(max_length=200)


class Matches(Shape):
    members: list[str | None] = Field(description="Ids, in the same order. Null for a newcomer.")


class MatchCharacters(Request):
    """Which member of the cast each of these would take his sheets from. It changes nothing."""

    type: Literal["cast_match"] = "cast_match"
    result = Matches

    characters: list[CharacterQuery] = Field(max_length=MAX_FIGHTERS)


class WoundsChange(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    gauges: dict[str, int] = {}
    conditions: list[str] | None = Field(default=None, max_length=100)


class CharacterChange(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    id: Id | None = None
    name: Label | None = None
    side: Label | None = None
    hero: bool | None = None
    gender: Gender | None = Field(default=None, description="Null: read it from his name.")
    editable: bool | None = None
    count: int | None = Field(default=None, ge=1, le=MAX_FIGHTERS)
    sheets: dict[str, dict[str, Any] | None] = Field(default={}, description="Null removes a key or a sheet.")
    wounds: dict[str, WoundsChange] = {}


class Saved(Shape):
    ids: list[str]


class SaveCharacters(Request):
    """Add characters, or change them."""

    type: Literal["cast_save"] = "cast_save"
    result = Saved

    characters: list[CharacterChange] = Field(max_length=MAX_FIGHTERS)


class HealCharacters(Request):
    """Clear these characters' wounds and lasting conditions."""

    type: Literal["cast_heal"] = "cast_heal"

    characters: Ids
    ruleset: Id | None = Field(default=None, description="By default, in every game.")


class DeleteCharacters(Request):
    """Remove these characters from the cast."""

    type: Literal["cast_delete"] = "cast_delete"

    characters: Ids


class Upload(Request):
    ruleset: Id
    text: str | None = Field(default=None, description="What was pasted or typed.")
    base64: str | None = Field(default=None, description="A file's bytes, in place of `text`.")


class RosterFighter(Shape):
    name: str
    side: str | None
    count: int
    hero: bool
    gender: Gender | None = None
    sheet: dict[str, Any]


class RosterReading(Shape):
    fighters: list[RosterFighter]
    updated: list[str] = Field(description="The names that the cast already has.")
    ignored: list[str] = Field(description="The headers of columns of notes.")


class CheckRoster(Upload):
    """Read a cast list, and change nothing."""

    type: Literal["roster_check"] = "roster_check"
    result = RosterReading


class Imported(Shape):
    added: list[str]
    updated: list[str]


class ImportRoster(Upload):
    """Add a list's characters to the cast, or update those of the same name."""

    type: Literal["roster_import"] = "roster_import"
    result = Imported
