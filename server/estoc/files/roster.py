"""A cast list: headers, then one character a row, or one a column."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from estoc.engine import Choice, Field, Refusal, Text
from estoc.engine.fields import fill
from estoc.engine.lineup import MAX_FIGHTERS, FighterSpec, Rules
from estoc.engine.names import as_id, name_key
from estoc.engine.refusal import unknown
from estoc.engine.telling import Json
from estoc.engine.validation import validated
from estoc.files.cells import is_blank, read_cell
from estoc.files.grid import MAX_CHARACTERS, column_name, too_large
from estoc.files.headers import Layout, find_layout
from estoc.files.source import FileRefusal
from estoc.files.spelling import spellings
from estoc.files.tabular import read_grids
from estoc.text.keys import files_text

_GENDERS = {
    "feminine": ("f", "feminin", "femme", "female", "woman", "elle", "she"),
    "masculine": ("m", "h", "masculin", "homme", "male", "man", "il", "he"),
}
_NAME = Field("name", "text", files_text("column.name"))
_OWN_COLUMNS = (
    _NAME,
    Field("side", "text", files_text("column.side")),
    Field("count", "number", files_text("column.count"), minimum=1, maximum=MAX_FIGHTERS),
    Field("hero", "flag", files_text("column.hero")),
    Field("gender", "choice", files_text("column.gender"), choices=tuple(map(Choice, _GENDERS))),
)
_NOTES = (
    "note",
    "remarque",
    "remark",
    "commentaire",
    "comment",
    "description",
    "joueur",
    "joueuse",
    "player",
)
_TOTALS = ("total", "totals", "totaux", "somme", "sum", "moyenne", "average")


class Row(NamedTuple):
    number: int
    own: dict[str, Any]
    """His `name`, and his `side`, `count`, `hero` and `gender` where they are given."""
    sheet: dict[str, Any]

    def form(self) -> Json:
        own = self.own
        return {
            "name": own["name"],
            "side": own.get("side"),
            "count": own.get("count", 1),
            "sheet": self.sheet,
        } | ({"gender": own["gender"]} if "gender" in own else {})


class Roster(NamedTuple):
    file: str
    rows: list[Row]
    keys: list[str]
    """The keys of the sheet that have a column."""
    ignored: list[str]


def read_roster(content: bytes | str, file: str, rules: Rules) -> Roster:
    """Every row, checked against the game, or a refusal for the first fault."""
    fields = _fields_by_header(rules)
    layout = find_layout(read_grids(content, file), fields, rules.id, file)
    if layout.grid.fault:
        raise layout.grid.fault
    return _Reader(file, rules, layout, fields).read(layout.lines[layout.header_lines.stop :])


def _fields_by_header(rules: Rules) -> dict[str, Field]:
    def by_spelling(fields: list[Field]) -> dict[str, Field]:
        by_id = {field.id: field for field in fields}
        return {word: by_id[key] for word, key in spellings((each.id, each.label) for each in fields).items()}

    own = by_spelling(list(_OWN_COLUMNS))
    return by_spelling(list(rules.sheet_fields())) | own | dict.fromkeys(("sexe", "sex"), own["gender"])


def _gender(cell: str) -> str:
    return next((gender for gender, words in _GENDERS.items() if as_id(cell) in words), cell)


class _Reader:
    def __init__(self, file: str, rules: Rules, layout: Layout, fields: Mapping[str, Field]) -> None:
        self._file = file
        self._sheet_fields = rules.sheet_fields()
        self._layout = layout
        self._headers = headers = layout.headers
        self._header_lines = [layout.lines[index] for index in layout.header_lines]
        self._number = layout.header_lines.stop
        self._columns: dict[int, Field] = {}
        self._notes: list[int] = []
        for index, header in enumerate(headers):
            if header:
                self._take_header(index, header, fields)
            elif (merged := self._columns.get(index - 1)) and merged.kind == "list":
                self._columns[index] = merged

    def read(self, lines: list[list[str]]) -> Roster:
        rows: dict[str, Row] = {}
        for cells in lines:
            self._number += 1
            if self._says_nothing(cells):
                continue
            row = self._row(cells)
            if namesake := rows.get(key := name_key(row.own["name"])):
                raise self._refuse(self._same_name(row, namesake), "name")
            rows[key] = row
            if len(rows) > MAX_CHARACTERS:
                raise too_large(self._file)
        if not rows:
            raise FileRefusal(self._file, files_text("roster.nobody"))
        keys = [field.id for field in dict.fromkeys(self._columns.values()) if field not in _OWN_COLUMNS]
        return Roster(self._file, list(rows.values()), keys, [self._headers[index] for index in self._notes])

    def _same_name(self, row: Row, first: Row) -> Text:
        if self._layout.turned:
            return files_text(
                "roster.same_name.column", name=row.own["name"], first=column_name(first.number - 1)
            )
        return files_text("roster.same_name", name=row.own["name"], first=first.number)

    def _take_header(self, index: int, header: str, fields: Mapping[str, Field]) -> None:
        field = fields.get(as_id(header))
        if header.startswith("#") and field is not _NAME:
            self._notes.append(index)
        elif field in self._columns.values():
            raise self._refuse(files_text("roster.same_column", header=header[:80]), index)
        elif field:
            self._columns[index] = field
        elif as_id(header).removesuffix("s") in _NOTES:
            self._notes.append(index)
        else:
            reason = unknown(header, dict.fromkeys(field.id for field in fields.values()))
            raise self._refuse(files_text("roster.unknown_column", reason=reason), index)

    def _says_nothing(self, cells: list[str]) -> bool:
        """An empty row, a comment, or the headers again."""
        filled = [cell for index, cell in enumerate(cells) if not is_blank(cell) and index not in self._notes]
        return not filled or (len(filled) == 1 and filled[0].startswith("#")) or cells in self._header_lines

    def _row(self, cells: list[str]) -> Row:
        row = Row(self._number, {}, {})
        for index, cell in enumerate(cells):
            if is_blank(cell) or index in self._notes:
                continue
            if (field := self._columns.get(index)) is None:
                raise self._refuse(files_text("roster.stray_cell", found=cell[:80]), index)
            try:
                value = read_cell(field, _gender(cell) if field.id == "gender" else cell)
            except Refusal as refusal:
                raise self._refuse(refusal.text, index) from None
            values = row.own if field in _OWN_COLUMNS else row.sheet
            # Only a list has several columns, under one merged header.
            values[field.id] = values[field.id] + value if field.id in values else value
        self._check(row)
        in_order = (field.id for field in self._sheet_fields if field.id in row.sheet)
        return row._replace(sheet={key: row.sheet[key] for key in in_order})

    def _check(self, row: Row) -> None:
        name = row.own.get("name")
        if not name:
            raise self._refuse(files_text("roster.no_name"), "name")
        is_alone = len(row.own) + len(row.sheet) == 1 < len(self._columns)
        if is_alone or (as_id(name) in _TOTALS and "side" not in row.own):
            raise self._refuse(files_text("roster.not_a_character", found=name[:80]), "name")
        try:
            validated(FighterSpec, {"id": "row", "side": "side", **row.own})
            fill(self._sheet_fields, row.sheet)
        except Refusal as refusal:
            raise self._refuse(refusal.text, refusal.place[0]) from None

    def _refuse(self, text: Text, column: int | str) -> FileRefusal:
        """`column` is its index, or its field's id."""
        by_id = (index for index, field in self._columns.items() if field.id == column)
        index = column if isinstance(column, int) else next(by_id, None)
        if self._layout.turned:
            row = None if index is None else index + 1
            return FileRefusal(self._file, text, row=row, column=column_name(self._number - 1))
        name = None
        if index is not None:
            header = " ".join(self._headers[index].split())[:80] if index < len(self._headers) else ""
            name = f"{column_name(index)} ({header})" if header else column_name(index)
        return FileRefusal(self._file, text, row=self._number, column=name)
