"""Rows of cells, and the limits on their number."""

from typing import NamedTuple

from estoc.files.source import FileRefusal
from estoc.text.keys import files_text

MAX_CHARACTERS = 2000
MAX_ROWS = MAX_CHARACTERS + 100
"""With room for a title, the headers and empty rows."""
MAX_COLUMNS = 200


class Grid(NamedTuple):
    rows: list[list[str]]
    """Empty ones included, so that they are numbered as a spreadsheet numbers them."""
    tab: str | None = None
    fault: FileRefusal | None = None
    """What cut the reading short. It matters only if this is the grid that was meant."""


def column_name(index: int) -> str:
    """A, B… Z, AA."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def too_large(file: str) -> FileRefusal:
    return FileRefusal(
        file, files_text("roster.too_large", rows=MAX_CHARACTERS, columns=MAX_COLUMNS), code="limit"
    )
