"""The tabs of an xlsx workbook, as grids of text."""

import io
import re
import unicodedata
import warnings
from itertools import islice
from typing import Any
from zipfile import ZipFile, ZipInfo

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from estoc.files.grid import MAX_COLUMNS, MAX_ROWS, Grid, too_large
from estoc.files.source import FileRefusal
from estoc.text.keys import files_text

MAX_UNZIPPED = 5_000_000
MAX_TABS = 20

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})([0-9]{1,7}):([A-Z]{1,3})([0-9]{1,7})"')
_UNCOMPUTED = re.compile(rb'<c r="([A-Z]{1,3})([0-9]{1,7})"[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def read_workbook(data: bytes, file: str) -> list[Grid]:
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            # The declared sizes can be trusted: `zipfile` reads no further than them.
            _check_unzipped(archive.infolist(), file)
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            tabs: list[Any] = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            if len(tabs) > MAX_TABS:
                raise FileRefusal(file, files_text("roster.too_many_tabs", limit=MAX_TABS), code="limit")
            # Several tabs may point at the same file in the zip, which is then parsed once for each.
            _check_unzipped([archive.getinfo(tab._worksheet_path) for tab in tabs], file)
            return [_grid(tab, archive.read(tab._worksheet_path), file) for tab in tabs]
    except FileRefusal:
        raise
    except Exception:
        # A damaged workbook fails in the zip, the XML or the model, each with errors of its own.
        raise FileRefusal(file, files_text("roster.format")) from None


def _check_unzipped(members: list[ZipInfo], file: str) -> None:
    if sum(member.file_size for member in members) > MAX_UNZIPPED:
        raise FileRefusal(file, files_text("roster.unzipped", limit=MAX_UNZIPPED // 1_000_000), code="limit")


def _grid(tab: Any, xml: bytes, file: str) -> Grid:
    """openpyxl's bounded mode tells neither of merged cells nor of formulas with no value: `xml` does."""
    tab.reset_dimensions()
    rows: list[list[str]] = []
    for values in islice(tab.iter_rows(values_only=True, max_col=MAX_COLUMNS + 1), 2 * MAX_ROWS):
        cells = [_text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS or (cells and len(rows) >= MAX_ROWS):
            return Grid(rows, tab.title, too_large(file))
        rows.append(cells)
    for column, first, last_column, last in islice(_MERGED.findall(xml), MAX_ROWS):
        _fill_down(rows[int(first) - 1 : int(last)], column_index_from_string(column.decode()) - 1)
        # A header that is merged across stands over all its columns, as it does in a CSV file.
        for row in rows[int(first) - 1 : int(first)]:
            row += [""] * (min(column_index_from_string(last_column.decode()), MAX_COLUMNS) - len(row))
    for found in _UNCOMPUTED.finditer(xml):
        if b't="str"' not in found[0]:
            column = found[1].decode()
            return Grid(
                rows,
                tab.title,
                FileRefusal(file, files_text("roster.formula"), row=int(found[2]), column=column),
            )
    return Grid(rows, tab.title)


def _fill_down(rows: list[list[str]], column: int) -> None:
    """Copy the value of a cell that is merged over several rows into each of them."""
    if rows and column < len(rows[0]):
        for row in filter(None, rows[1:]):
            row += [""] * (column + 1 - len(row))
            row[column] = rows[0][column]


def _text(value: Any) -> str:
    if value is None:
        return ""
    return f"{value:.12g}" if isinstance(value, float) else unicodedata.normalize("NFC", str(value)).strip()
