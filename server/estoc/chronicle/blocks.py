"""The parts of a document, in plain text. Each format escapes them in its own way."""

from typing import NamedTuple


class Heading(NamedTuple):
    level: int
    text: str
    fresh: bool = False
    """Where a document is cut in pieces, one starts here."""


class Paragraph(NamedTuple):
    text: str
    aside: bool = False


class Table(NamedTuple):
    """A fighter a row: his name, side and state, and then numbers."""

    heads: list[str]
    rows: list[list[str]]
    note: str


class Item(NamedTuple):
    """An event, a note or a line of chat."""

    text: str
    details: list[str]
    marks: list[str]
    struck: bool = False
    strong: bool = False


Block = Heading | Paragraph | Table | Item

WORDY_COLUMNS = 3
