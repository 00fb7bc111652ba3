"""What the server tells of a fight: texts, forms, events and views.

The engine builds these as plain JSON, for speed. The models give the schema that tests hold it to.
"""

from typing import Any, Literal, Union

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.events import EventKind
from estoc.engine.fields import Kind
from estoc.engine.map_spec import MapSpec
from estoc.engine.orders import Orders
from estoc.engine.prompts import Intent
from estoc.engine.state import Control, Gender, Settings, Visibility
from estoc.terrain.grid import Cell
from estoc.terrain.walls import DoorState

Status = Literal["active", "fled", "surrendered", "out"]
Role = Literal["gm", "player", "spectator"]
Stream = Literal["seat", "public"]


class Shape(BaseModel):
    """Clients ignore keys that they don't know, so the schema allows more; tests forbid them."""

    model_config = ConfigDict(
        extra="forbid",
        json_schema_extra=lambda schema: schema.pop("additionalProperties"),
        # Most only describe what the server sends, and it never needs their validators.
        defer_build=True,
    )


class Named(Shape):
    """A fighter in a text, as the reader knew him at the time."""

    fighter: str
    name: str
    gender: Gender | None = Field(default=None, description="If the GM gave one, and the reader knows him.")


Param = Union[int, float, str, Named, "Text", list[Union[int, float, str, Named, "Text"]]]


class Text(Shape):
    """A key in the catalogue, and the parameters of its template."""

    key: str
    params: dict[str, Param] = {}


class Choice(Shape):
    value: str
    label: Text | None = Field(default=None, description="Fighters and cards have none.")
    barred: Text | None = Field(default=None, description="Why it cannot be chosen.")


class FormField(Shape):
    id: str
    kind: Kind
    label: Text
    default: Any = None
    required: bool = False
    minimum: float | None = None
    maximum: float | None = None
    choices: list[Choice] = []
    sets: list[list[str]] = Field(default=[], description="For `cards`: each set that may be played.")
    hint: Text | None = None
    group: Text | None = None
    gm_only: bool = False
    nameable: bool = Field(default=False, description="An item of this list may be `{kind, name}`.")
    fixed: bool = Field(default=False, description="An option that cannot change in mid-fight.")


class Action(Shape):
    label: Text
    intent: Intent
    hint: Text | None = None
    group: Text | None = None


class Option(Shape):
    id: str = Field(description="A key of the view's `actions`.")
    fields: list[int] = Field(default=[], description="Indexes into the menu's `fields`.")
    barred: Text | None = None
    note: Text | None = None


class Answer(Shape):
    action: str
    params: dict[str, Any]
    words: str | None = Field(default=None, description="In `answers`: what the player says with it.")


class Menu(Shape):
    options: list[Option]
    fields: list[FormField]
    default: Answer | None = None


class Suggestion(Answer):
    reason: Text
    target: str | None = Field(default=None, description="Whom he goes for.")
    path: list[Cell] = Field(default=[], description="From his cell, if all others stood still.")
    runs: bool = Field(default=False, description="The move takes his whole action.")
    reveals: bool = Field(default=False, description="He is hidden, and players would see him.")
    plan: Text | None = Field(default=None, description="What he means to do at his turn, if that is later.")


class Prompt(Shape):
    id: str = Field(description="Empty while the fight waits on something that this seat cannot see.")
    kind: str
    text: Text
    fighters: list[str] = Field(description="Who is asked. `@gm` is the GM.")
    reaction: bool = False


class StuntMenu(Shape):
    """What the GM may pick in the ruling `stunt`."""

    fields: list[FormField] = Field(description="Its `params`.")
    difficulties: list[Choice]
    wins: list[Choice]
    costs: list[Choice]
    needs: dict[str, Literal["target", "to"]] = Field(description="What else each win makes use of.")


class Stunt(Shape):
    """One that awaits the GM. He alone gets more than `fighter` and `words`."""

    fighter: str
    words: str
    target: str | None = None
    to: Cell | None = None
    menu: StuntMenu | None = None


class Die(Shape):
    faces: int
    face: int
    source: Literal["open", "secret", "entered"] = Field(description="The seed that rolled it, or a hand.")
    take: int = Field(default=0, description="Above 0 once the GM has had dice rolled anew.")
    anew: bool = Field(default=False, description="It replaces a die that an undo threw away.")
    subtracted: bool = False
    label: Text | None = None


class Term(Shape):
    label: Text
    value: int | None = Field(default=None, description="Left out where it is a veiled fighter's score.")
    rule: str | None = None


class Roll(Shape):
    fighter: str
    name: str
    gender: Gender | None = None
    label: Text
    veiled: bool = Field(default=False, description="If so, all that follows is left out.")
    id: str | None = None
    dice: list[Die] = []
    terms: list[Term] = []
    total: int | None = Field(default=None, description="Dice plus terms; the dice alone if `under`.")
    goal: int | None = None
    under: bool = Field(default=False, description="The terms make the goal, which the dice must not pass.")
    notes: list[Text] = Field(default=[], description="The game's remarks: passed or failed, and why.")


class Harm(Shape):
    by: str | None
    to: str
    amount: int


class Chosen(Shape):
    action: Text
    fighters: list[Named]


class Reveal(Shape):
    """Choices that were sealed until the last was in."""

    heading: Text
    choices: list[Chosen]


class Event(Shape):
    seq: int = Field(description="1, 2, 3… with no gap, in this viewer's own numbering.")
    kind: EventKind
    round: int
    text: Text
    lines: list[Text] = []
    tale: list[Text] = Field(default=[], description="Sentences to read in place of `text` and `lines`.")
    reveal: Reveal | None = Field(default=None, description="To be shown before this event.")
    rolls: list[Roll] = []
    actor: str | None = None
    target: str | None = None
    action: Text | None = None
    harms: list[Harm] = []
    cards: list[str] = []
    status: Status | None = None
    path: list[Cell] = Field(default=[], description="On a `move`: the cells crossed, from where he stood.")
    door: int | None = Field(default=None, description="On a `door`: its index in the map's `walls`.")
    private: bool = Field(default=False, description="The GM alone is told.")
    entry: int | None = Field(default=None, description="For the GM: the journal entry that holds it.")
    undoes: tuple[int, int] | None = Field(
        default=None, description="On an `undo`: the first and last `seq` that no longer stand."
    )


class Gauge(Shape):
    id: str
    label: Text
    value: int
    maximum: int | None
    rising: bool = Field(description="It counts harm, rather than what is left.")
    reading: Text | None = Field(default=None, description="To show in place of its value and maximum.")


class BehindTheScreen(Shape):
    alias: str | None
    handle: str | None = Field(description="The id by which players know him.")
    control: Control
    pilot: str
    orders: Orders | None = None
    orders_text: Text | None = None
    by_hand: bool
    circumstances: dict[str, Any]
    character: str | None
    next_side: str | None
    faces: list[int] = Field(default=[], description="Entered beforehand, and not yet used.")


class MadeUp(Shape):
    """A condition of the GM's own, or one that a stunt gave."""

    name: str = Field(description="As the ruling `made_up` takes it.")
    modifier: int
    text: Text


class Fighter(Shape):
    name: str
    gender: Gender | None = Field(default=None, description="If the GM gave one, and the reader knows him.")
    side: str
    status: Status
    hero: bool
    visibility: Visibility
    health: Literal["unhurt", "scratched", "wounded", "grave", "unknown"]
    health_hidden: bool = Field(default=False, description="Players get `unknown`, and fewer `gauges`.")
    fares: Text = Field(
        description="His health while he is active, and else his status, in the game's words."
    )
    conditions: list[str]
    made_up: list[MadeUp] = []
    engaged: list[str]
    badges: list[Text]
    token: str | None = None
    at: Cell | None = Field(default=None, description="His column and row on the map.")
    fleeing: bool = Field(default=False, description="He is making for an exit.")
    gauges: list[Gauge] | None = Field(default=None, description="Left out for a veiled fighter.")
    cards: int | None = Field(default=None, description="How many he holds.")
    gm: BehindTheScreen | None = None


class Part(Shape):
    """A piece of the board: a `track` of places, a `spread` of cards, or a `note`."""

    kind: Literal["track", "spread", "note"]
    label: Text
    places: list[Text] = []
    markers: dict[str, int] = {}
    current: int | None = None
    cards: list[str] = []


class Outcome(Shape):
    winner: str | None
    text: Text


class Arrival(Shape):
    id: str
    name: str
    side: str
    token: str | None = None
    character: str | None = None
    visibility: Visibility = "open"
    alias: str | None = None
    at: Cell | None = None
    orders: Orders | None = None


class Wave(Shape):
    name: str
    round: int | None = Field(description="In which it comes by itself.")
    fighters: list[Arrival] = Field(description="Empty once it has set off.")


class View(Shape):
    """A fight as one seat knows it. A snapshot has all its sections; an update, those that changed."""

    round: int = 0
    round_name: Text | None = None
    order: list[str] = []
    fighters: dict[str, Fighter | None] = {}
    sheets: dict[str, dict[str, Any] | None] = {}
    board: list[Part] = []
    map: MapSpec | None = Field(default=None, description="The state of its doors is in `doors`.")
    map_ignored: bool | None = Field(default=None, description="This game only shows the map.")
    doors: dict[str, DoorState] | None = Field(default=None, description="By index in the map's `walls`.")
    options: dict[str, Any] = {}
    settings: Settings | None = None
    outcome: Outcome | None = None
    closed: bool = False
    prompt: Prompt | None = None
    deadline: float | None = Field(default=None, description="When the timer ends, in seconds since 1970.")
    mine: list[str] = Field(default=[], description="The fighters for whom this seat may answer.")
    actions: dict[str, Action | None] = {}
    menus: dict[str, Menu | None] = {}
    answers: dict[str, Answer | Literal[True] | None] = {}
    stunts: list[Stunt] = []
    may_stunt: list[str] = Field(default=[], description="Those of `mine` who may try a stunt now.")
    hands: dict[str, list[str] | None] = {}
    arrivals: list[Arrival] = Field(default=[], description="For the GM: who joins next round.")
    waves: list[Wave] | None = Field(default=None, description="For the GM: reinforcements in reserve.")
    notes: str | None = Field(default=None, description="For the GM: the encounter's notes.")
    discarded: bool | None = Field(default=None, description="The fight is gone from the server.")
    removed: list[str] = Field(default=[], description="For the GM: ids that no newcomer may take.")
    gm_menu: Menu | None = Field(default=None, description="For the GM: the options of the ruling `act`.")
    suggestions: dict[str, Suggestion | None] = Field(default={}, description="For the GM.")
    sequels: list[str] = Field(default=[], description="For the GM: rulesets in which it can go on.")


class Condition(Shape):
    label: Text
    lasting: bool
    icon: str
    hint: Text | None = None


class Suit(Shape):
    label: Text
    colour: str
    symbol: str = Field(description="The `d` of an SVG path, in a box of 100 by 100.")


class Card(Shape):
    label: Text
    suit: str
    rank: Text


class Extra(Shape):
    name: Text
    sheet: dict[str, Any]


class Ruleset(Shape):
    id: str
    name: Text
    sheet: list[FormField]
    options: list[FormField]
    actions: dict[str, Action]
    conditions: dict[str, Condition]
    suits: dict[str, Suit]
    cards: dict[str, Card]
    extras: dict[str, Extra] = {}
    examples: dict[str, str] = Field(default={}, description="Titles by name.")


class EncounterSummary(Shape):
    id: str
    title: str
    ruleset: str
    started: float


class Campaign(Shape):
    id: str
    name: str


class Seat(Shape):
    id: str
    role: Role
    name: str
    user: str | None = Field(description="His id on the tabletop.")
    owns: list[str]
