"""Requests about players' sheets, and what happens between fights."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from estoc.engine.lineup import Label
from estoc.wire.requests.base import PLAYERS, Id, Request
from estoc.wire.shapes import Event, FormField, Gauge, Ruleset, Shape, Text

MAX_SHEETS = 100

Dice = Annotated[str, StringConstraints(strip_whitespace=True, max_length=40)]


class SheetItem(Shape):
    kind: str
    name: str | None = Field(description="Its own, if it has one.")
    effect: Text | None


class SheetGauge(Gauge):
    lasting: bool


class SheetFight(Shape):
    encounter: str
    fighter: str
    title: str


class Sheet(Shape):
    ruleset: str
    name: str
    values: dict[str, Any] = Field(description="By field, with the defaults.")
    items: dict[str, list[SheetItem]] = Field(description="By field, for those that are lists.")
    gauges: list[SheetGauge]
    conditions: list[str]
    fight: SheetFight | None = Field(default=None, description="The fight under way that all this is from.")
    character: str | None = Field(default=None, description="Left out for a fighter who is not of the cast.")
    links: list[str] = []
    hero: bool = True
    portrait: str | None = None
    editable: bool = Field(default=False, description="By this seat.")
    given: dict[str, Any] = Field(default={}, description="The sheet as the cast keeps it.")


class Interlude(Shape):
    id: str
    at: float
    author: str
    ruleset: str | None
    event: Event
    undone: bool


class SheetList(Shape):
    sheets: list[Sheet]
    interludes: list[Interlude] = Field(description="The latest, newest first.")


class ListSheets(Request):
    """The sheets of those whom this seat plays; for the GM, the heroes'."""

    type: Literal["sheets"] = "sheets"
    roles = PLAYERS
    result = SheetList

    characters: list[Id] = Field(default=[], max_length=MAX_SHEETS, description="For the GM: these too.")
    follow: bool = Field(default=False, description="Send a frame `sheets` whenever the result changes.")


class SheetGame(Shape):
    ruleset: Ruleset
    test: list[FormField] = Field(description="The `params` of a test that this seat may give.")
    difficulty: str | None = Field(description="The one of them that an opposed test does without.")
    ceilings: list[str] = Field(default=[], description="The sheet's fields that are a gauge's maximum.")


class GetSheetGame(Request):
    """What it takes to draw a game's sheet, and to roll from it."""

    type: Literal["sheet_game"] = "sheet_game"
    roles = PLAYERS
    result = SheetGame

    ruleset: Id


class SaveSheet(Request):
    """Change a sheet or a portrait. A player may, if his character is `editable`."""

    type: Literal["sheet_save"] = "sheet_save"
    roles = PLAYERS

    character: Id
    ruleset: Id
    sheet: dict[str, Any] = Field(default={}, description="Merged key by key. Null removes a key.")
    portrait: Annotated[str, StringConstraints(max_length=600_000)] | None = Field(
        default=None, description="A PNG, JPEG or WebP picture in base64. An empty text removes it."
    )


class Portrait(Shape):
    url: str | None = Field(description="A `data:` URL.")


class GetPortrait(Request):
    """A character's portrait, for a client that has only its socket to the server."""

    type: Literal["portrait"] = "portrait"
    roles = PLAYERS
    result = Portrait

    character: Id


class Logged(Shape):
    interlude: Interlude | None = Field(description="Null for a player's secret roll.")


class MakeTest(Request):
    """The game's own test, for a character."""

    type: Literal["test"] = "test"
    roles = PLAYERS
    result = Logged

    character: Id
    ruleset: Id
    params: dict[str, Any] = {}
    secret: bool = Field(default=False, description="The GM alone sees the result.")


class Tested(Shape):
    event: Event | None = Field(description="As in the fight's log. Null for a player's secret test.")


class MakeFightersTest(Request):
    """The game's own test, for a fighter, with his fight's dice and into its log."""

    type: Literal["fighter_test"] = "fighter_test"
    roles = PLAYERS
    result = Tested

    encounter: Id
    fighter: Id
    params: dict[str, Any] = {}
    secret: bool = False


class Contestant(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    character: Id
    params: dict[str, Any] = {}


class MakeOpposedTest(Request):
    """One character's test against another's."""

    type: Literal["opposed_test"] = "opposed_test"
    result = Logged

    ruleset: Id
    sides: list[Contestant] = Field(min_length=2, max_length=2)
    secret: bool = False


class RollDice(Request):
    """Any dice, such as 2d6+1."""

    type: Literal["roll"] = "roll"
    roles = PLAYERS
    result = Logged

    dice: Dice
    label: Label | None = None
    secret: bool = False


class GiveCare(Request):
    """Rest or treatment, for one character or several."""

    type: Literal["care"] = "care"
    result = Logged

    ruleset: Id
    characters: list[Id] = Field(min_length=1, max_length=MAX_SHEETS)
    kind: Literal["rest", "treatment"] = "rest"
    gauges: dict[Id, Dice | int] = Field(default={}, description="How much mends: a number, dice, or `all`.")
    conditions: list[Id] = Field(default=[], max_length=100, description="Those that are lifted.")
    secret: bool = False


class UndoInterlude(Request):
    """Strike a roll, or take back a rest or a treatment. Wounds taken since stay."""

    type: Literal["interlude_undo"] = "interlude_undo"

    interlude: Id


class ItemsRead(Shape):
    items: list[Any] = Field(description="As a sheet takes them: a kind, or `{kind, name}`.")
    unplaced: list[str] = Field(description="The names that are of no kind, or of several.")


class ReadItems(Request):
    """The weapons or the like that these names stand for, such as an actor's items. It changes nothing."""

    type: Literal["items_match"] = "items_match"
    result = ItemsRead

    ruleset: Id
    field: Id
    names: list[Annotated[str, StringConstraints(max_length=200)]] = Field(max_length=200)
