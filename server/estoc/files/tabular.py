"""Reads grids from pasted rows, a CSV file or a workbook."""

import csv
import io
import re
from collections.abc import Iterator

from estoc.files.grid import MAX_COLUMNS, MAX_ROWS, Grid, too_large
from estoc.files.source import OLD_SPREADSHEETS, FileRefusal, check_size, text_of
from estoc.text.keys import files_text

_DELIMITERS = "\t;,|"
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_grids(content: bytes | str, file: str) -> list[Grid]:
    """Every way to see the file as a table: each tab of a workbook, or a text cut by each delimiter."""
    check_size(len(content), file)
    if isinstance(content, bytes) and content.startswith(_OLD_EXCEL):
        raise FileRefusal(file, files_text("roster.format"))
    if isinstance(content, bytes) and content.startswith(_ZIP):
        # Half a second of imports, which only a workbook needs.
        from estoc.files.workbook import read_workbook

        return read_workbook(content, file)
    text = text_of(content, file, OLD_SPREADSHEETS)
    return [_split(text, delimiter, file) for delimiter in _DELIMITERS]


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
    # Strict, or an unclosed quote would take in the rest of the file. Spaces after a closing one are fine.
    text = re.sub(f'" +(?={re.escape(delimiter)}|\n|$)', '"', text)
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
