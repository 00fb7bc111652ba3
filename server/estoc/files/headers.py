"""Finds a cast list's headers: under a title, on several rows, or down a column."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from estoc.engine import Field
from estoc.engine.names import as_id
from estoc.files.grid import Grid
from estoc.files.source import FileRefusal
from estoc.text.keys import files_text


class Layout(NamedTuple):
    grid: Grid
    lines: list[list[str]]
    """Its rows, or its columns if it is `turned`."""
    turned: bool
    """Whether it has one character a column."""
    headers: list[str]
    header_lines: range
    known: int
    """How many of the headers name a field."""


def find_layout(grids: list[Grid], fields: Mapping[str, Field], ruleset: str, file: str) -> Layout:
    """The grid, and the lines in it, that look most like headers."""
    found = [layout for grid in grids if (layout := _best_layout(grid, fields))]
    if not found:
        faults = (grid.fault for grid in grids if grid.fault and grid.fault.code == "limit")
        raise next(faults, FileRefusal(file, files_text("roster.no_header")))
    tabs = [each for each in found if each.grid.tab is not None and each.known > 1]
    if len(tabs) > 1:
        found = [each for each in tabs if as_id(each.grid.tab or "") == as_id(ruleset)]
        if not found:
            names = tuple(each.grid.tab or "" for each in tabs)
            raise FileRefusal(file, files_text("roster.several_tabs", tabs=names, ruleset=ruleset))
    return max(found, key=lambda each: each.known)


def _best_layout(grid: Grid, fields: Mapping[str, Field]) -> Layout | None:
    cells = {cell for row in grid.rows for cell in row if cell}
    ids = {cell: field.id for cell in cells if (field := fields.get(as_id(cell[:200])))}
    if "name" not in ids.values():
        return None
    columns = [list(column) for column in zip_longest(*grid.rows, fillvalue="")]
    ways = [(grid.rows, False), (columns, True)] if len(columns) > 1 else [(grid.rows, False)]
    layouts = []
    for lines, turned in ways:
        end = 0
        for top, line in enumerate(lines):
            if top >= end and any(ids.get(cell) == "name" for cell in line):
                headers, end = _headers_from(top, lines, ids)
                known = len({ids[header] for header in headers if header in ids})
                layouts.append(Layout(grid, lines, turned, headers, range(top, end), known))
    return max(layouts, key=lambda each: each.known)


def _headers_from(top: int, lines: list[list[str]], ids: Mapping[str, str]) -> tuple[list[str], int]:
    """The headers, and the line after them. A lower header replaces the title of its group."""
    headers, end = lines[top], top + 1
    name = next(index for index, cell in enumerate(headers) if ids.get(cell) == "name")
    while end < len(lines):
        below = lines[end]
        filled = [cell for cell in below if cell]
        is_named = name < len(below) and below[name] not in ("", headers[name])
        if is_named or not filled or 2 * sum(cell in ids for cell in filled) < len(filled):
            break
        headers = [lower or upper for upper, lower in zip_longest(headers, below, fillvalue="")]
        end += 1
    return headers, end
