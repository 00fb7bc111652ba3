"""Rows of cells, from pasted rows, a CSV file or a workbook."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from estoc.files.source import FileRefusal, check_size, text_of
from estoc.text.keys import files_text

MAX_ROWS = 2000
MAX_COLUMNS = 200

_DELIMITERS = "\t;,|"
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Grid(NamedTuple):
    rows: list[list[str]]
    """Empty ones included, so that they are numbered as a spreadsheet numbers them."""
    tab: str | None = None
    fault: FileRefusal | None = None
    """What cut the reading short. It matters only if this is the grid that was meant."""


def read_grids(content: bytes | str, file: str) -> list[Grid]:
    """Every way to see the file as a table: each tab of a workbook, or a text cut by each delimiter."""
    check_size(len(content), file)
    if isinstance(content, bytes) and content.startswith(_OLD_EXCEL):
        raise FileRefusal(file, files_text("roster.format"))
    if isinstance(content, bytes) and content.startswith(_ZIP):
        # Half a second of imports, which only a workbook needs.
        from estoc.files.workbook import read_workbook

        return read_workbook(content, file)
    text = text_of(content, file)
    return [_split(text, delimiter, file) for delimiter in _DELIMITERS]


def column_name(index: int) -> str:
    """A, B… Z, AA."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def too_large(file: str) -> FileRefusal:
    return FileRefusal(file, files_text("roster.too_large", rows=MAX_ROWS, columns=MAX_COLUMNS), code="limit")


def _split(text: str, delimiter: str, file: str) -> Grid:
    rows: list[list[str]] = []
    try:
        for cells in _records(text, delimiter):
            if any(cells[MAX_COLUMNS:]) or (len(rows) >= MAX_ROWS and any(cells)):
                return Grid(rows, fault=too_large(file))
            if len(rows) < MAX_ROWS:
                rows.append([cell.strip() for cell in cells[:MAX_COLUMNS]])
    except csv.Error:
        return Grid(rows, fault=FileRefusal(file, files_text("roster.quote"), row=len(rows) + 1))
    return Grid(rows)


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    # Strict, lest a quote that is never closed swallow the rest; but spaces after a closing one are harmless.
    text = re.sub(f'" +(?={re.escape(delimiter)}|\n|$)', '"', text)
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
