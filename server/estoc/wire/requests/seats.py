"""Requests about who sits at the table."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.lineup import Label
from estoc.wire.requests.base import Id, Request
from estoc.wire.shapes import Role, Seat, Shape


class PairingCode(Shape):
    code: str
    expires: float


class Pair(Request):
    """A fresh pairing code, for another GM's seat in this campaign."""

    type: Literal["pair"] = "pair"
    result = PairingCode


class Invitation(Shape):
    link: str
    ticket: str
    expires: float


class ToPlay(BaseModel):
    """A `character`, in every fight; or the `fighter` of one `encounter`."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    character: Id | None = None
    encounter: Id | None = None
    fighter: Id | None = None


class Invite(Request):
    """A new seat, and a link to the browser table that works once."""

    type: Literal["invite"] = "invite"
    result = Invitation

    role: Role
    name: Label | None = None
    owns: list[Id] = Field(default=[], max_length=200, description="Fighters' ids, tokens or characters.")
    plays: list[ToPlay] = Field(default=[], max_length=200)


class ChangeSeat(Request):
    """Rename a seat, or replace all that it plays. What is left out stays as it is."""

    type: Literal["seat_change"] = "seat_change"

    seat: Id
    name: Label | None = None
    plays: list[ToPlay] | None = Field(default=None, max_length=200)


class Played(Shape):
    name: str
    character: str | None = None
    encounter: str | None = None
    fighter: str | None = None


class SeatList(Shape):
    seats: list[Seat]
    plays: dict[str, list[Played]] = Field(description="By seat: characters, and fighters of open fights.")
    online: list[str] = Field(description="The seats with a socket on this server.")


class ListSeats(Request):
    """The campaign's seats."""

    type: Literal["seats"] = "seats"
    result = SeatList


class Revoke(Request):
    """Remove a seat with its keys and tickets, and close its sockets."""

    type: Literal["revoke"] = "revoke"

    seat: Id


class LeaseState(Shape):
    held: bool


class AskLease(Request):
    """Stand for the right to write to the tabletop, or stand down. A `lease` frame tells of each change."""

    type: Literal["lease"] = "lease"
    result = LeaseState

    want: bool = True


class Ticket(Shape):
    ticket: str
    challenge: str
    proof: str = Field(description="What this server, and no other, answers to `challenge`.")


class IssueTicket(Request):
    """For the lease's holder: a ticket for a user of the tabletop, whose seat is made or updated."""

    type: Literal["ticket"] = "ticket"
    result = Ticket

    user: Id
    name: Label
    role: Role = "player"
    owns: list[Id] = Field(default=[], max_length=2000)


class ReportOwners(Request):
    """For the lease's holder: the tokens that each of these users owns now."""

    type: Literal["owners"] = "owners"

    owners: dict[Id, list[Id]] = Field(max_length=200)
