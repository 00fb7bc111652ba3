"""Requests about past play: sessions, notes, recaps and exports."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from estoc.engine.lineup import Label
from estoc.text import Language
from estoc.wire.requests.base import ANYBODY, Id, Request
from estoc.wire.shapes import EncounterSummary, Ruleset, Shape

Format = Literal["md", "html", "jsonl", "csv", "discord", "fragment"]
LogView = Literal["players", "gm"]
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]
NoteText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=10_000)]


class PastFight(EncounterSummary):
    status: Literal["running", "finished", "closed"]
    winner: str | None
    rounds: int = Field(description="0 until it has finished.")
    excerpt: str | None = Field(description="The first line of its log that holds the text searched for.")


class SessionNote(Shape):
    id: str
    at: float
    kind: Literal["note", "chat", "event"]
    author: str
    text: str
    private: bool


class PastSession(Shape):
    id: str
    number: int
    name: str | None
    started: float
    over: bool = Field(description="It was closed, or nothing has happened for hours.")
    encounters: list[PastFight]
    notes: list[SessionNote] = Field(description="The last 200 at most. An export has them all.")
    earlier_notes: int = Field(description="How many more there are.")


class SessionList(Shape):
    sessions: list[PastSession] = Field(description="Newest first.")
    before: int | None = Field(description="If there are more, ask again with this.")


class ListSessions(Request):
    """The campaign's game sessions, with those of their fights and notes that match."""

    type: Literal["sessions"] = "sessions"
    roles = ANYBODY
    result = SessionList

    since: date | None = None
    until: date | None = None
    fighter: Words = ""
    text: Words = ""
    lang: Language | None = Field(default=None, description="The one in which logs are searched.")
    before: int | None = Field(default=None, ge=1, lt=2**31)


class ChangeSession(Request):
    """Name a session, or close it. An empty name removes it."""

    type: Literal["session"] = "session"

    session: Id
    name: Words | None = None
    close: bool = False


class Noted(Shape):
    note: str
    session: str


class AddNote(Request):
    """A note of the GM's, in the current session unless told."""

    type: Literal["note"] = "note"
    result = Noted

    text: NoteText
    private: bool = Field(default=True, description="Players cannot read it.")
    session: Id | None = None


class LogChat(Request):
    """A public message of the tabletop's chat. One `id` is logged once, whichever seat sends it."""

    type: Literal["chat"] = "chat"
    result = Noted

    author: Label
    text: NoteText


class DeleteNote(Request):
    """Remove a note or a line of chat."""

    type: Literal["delete_note"] = "delete_note"

    note: Id


class FiguresTable(Shape):
    heads: list[str]
    rows: list[list[str]]
    note: str


class Told(Shape):
    """In plain text."""

    title: str
    subtitle: str
    paragraphs: list[str]
    figures: FiguresTable
    ruleset: Ruleset | None = Field(description="As the fight had it. Null if its game is not installed.")


class GetRecap(Request):
    """A fight's recap, and its fighters' figures."""

    type: Literal["recap"] = "recap"
    roles = ANYBODY
    result = Told

    encounter: Id
    view: LogView = "players"
    lang: Language | None = None


class Exported(Shape):
    file_name: str
    media_type: str
    warning: str | None = Field(default=None, description="To show: a proof of an open fight proves nothing.")


class ExportLog(Request):
    """A fight or a session, in `chunk` frames."""

    type: Literal["export"] = "export"
    roles = ANYBODY
    result = Exported

    log: Id = Field(description="The id of a fight or of a session.")
    format: Format
    view: LogView = "players"
    lang: Language | None = None
    brief: bool = Field(default=False, description="Leave out the blow-by-blow.")


class ExportCampaign(Request):
    """A backup of this campaign, in `chunk` frames. All its fights must be closed."""

    type: Literal["export_campaign"] = "export_campaign"
    result = Exported


class DeleteCampaign(Request):
    """Delete this campaign for good, with every seat. All its fights must be closed."""

    type: Literal["delete_campaign"] = "delete_campaign"

    name: Label = Field(description="The campaign's name, to confirm.")
