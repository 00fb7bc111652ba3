"""The parts of a document, in plain text. Each format escapes them in its own way."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple


class Heading(NamedTuple):
    level: int
    text: str
    fresh: bool = False
    """If the document is split into several messages, prefer to start one here."""


class Paragraph(NamedTuple):
    text: str
    aside: bool = False


class Table(NamedTuple):
    """One row per fighter: his name, side and state, and then numbers."""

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


class Drawing(NamedTuple):
    """Markup that only the HTML page shows. It is made as it is read."""

    markup: Callable[[], AsyncIterator[str]]


Block = Heading | Paragraph | Table | Item | Drawing

WORDY_COLUMNS = 3
"""How many of a table's columns hold words. The rest hold numbers."""
