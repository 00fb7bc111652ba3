"""The frames that are not requests: the opening exchange, and all that the server sends."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints

from estoc.text import Language
from estoc.wire.requests.sheets import SheetList
from estoc.wire.shapes import Campaign, EncounterSummary, Event, Ruleset, Seat, Shape, Stream, Text, View

Credential = Annotated[str, StringConstraints(min_length=1, max_length=200)]


class Challenge(BaseModel):
    """Before `hello`: ask the server to show that it is the one that issued a ticket."""

    type: Literal["challenge"] = "challenge"
    challenge: Credential


class Hello(BaseModel):
    """The first frame. It has one of `key`, `code` and `ticket`."""

    type: Literal["hello"] = "hello"
    versions: list[int] = Field(max_length=20)
    lang: Language = Field(default="en", description="For the `message` of refusals.")
    key: Credential | None = None
    code: Credential | None = None
    ticket: Credential | None = None
    name: Annotated[str, StringConstraints(max_length=120)] | None = Field(
        default=None, description="With `code`: a name for the new seat."
    )


class Proof(Shape):
    type: Literal["proof"]
    proof: str


class ServerInfo(Shape):
    id: str
    version: str


class Welcome(Shape):
    type: Literal["welcome"]
    version: int
    server: ServerInfo
    campaign: Campaign
    seat: Seat
    encounters: list[EncounterSummary] = Field(description="Those that are open, the newest last.")
    time: float | None = Field(default=None, description="The server's clock, in seconds since 1970.")
    key: str | None = Field(default=None, description="In exchange for a code or a ticket. Keep it.")
    affinity: str | None = Field(default=None, description="Open later sockets with `?affinity=` and this.")


class Receipt(Shape):
    type: Literal["receipt"]
    id: str
    result: dict[str, Any]


class Refusal(Shape):
    type: Literal["refusal"]
    id: str | None = Field(description="Null if the frame was no request, or its id could not be read.")
    code: str
    text: Text
    message: str
    place: list[str | int] = Field(default=[], description="The path to the faulty value.")
    versions: list[int] = Field(default=[], description="With the code `version`: the server's.")


class Commitments(Shape):
    """The SHA-256 of each seed."""

    open: str
    secret: str


class Snapshot(Shape):
    type: Literal["snapshot"]
    encounter: str
    stream: Stream
    title: str
    ruleset: Ruleset
    commitments: Commitments
    view: View
    events: list[Event] = Field(description="Those after `since`.")
    history: str = Field(default="", description="It changes when the fight is restored from a backup.")
    seq: int = Field(description="The number of the last event so far.")


class Update(Shape):
    type: Literal["update"]
    encounter: str
    stream: Stream
    changes: View
    events: list[Event] = []


class Encounters(Shape):
    type: Literal["encounters"]
    encounters: list[EncounterSummary]


class Lease(Shape):
    type: Literal["lease"]
    held: bool


class Sheets(SheetList):
    """For a socket that asked for `sheets` with `follow`."""

    type: Literal["sheets"]


class Progress(Shape):
    """News of a long request, before its receipt."""

    type: Literal["progress"]
    id: str
    done: int
    total: int


class Chunk(Shape):
    """A piece of a long text, in order, before the request's receipt."""

    type: Literal["chunk"]
    id: str
    text: str


OPENING = (Challenge, Hello)
FROM_SERVER = (Proof, Welcome, Receipt, Refusal, Snapshot, Update, Encounters, Lease, Sheets, Progress, Chunk)
