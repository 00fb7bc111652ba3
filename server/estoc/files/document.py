"""A YAML or JSON file, with the line of each of its keys.

Values are built here from the parser's events, rather than by PyYAML, which reads YAML 1.1 (where `no` is
false and `010` is 8), lets a repeated key win in silence, and sets no bounds.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from estoc.engine import Refusal, Text
from estoc.engine.refusal import KeyPath
from estoc.files.source import MAX_BYTES, FileRefusal, read_bytes, text_of
from estoc.text.keys import files_text

MAX_DEPTH = 16
MAX_VALUES = 50_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?([0-9]{1,18}\.[0-9]*|\.[0-9]+|[0-9]{1,18}(?=[eE]))([eE][-+]?[0-9]{1,2})?")
_JSON_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_INDENTATION = re.compile(r"^[ \u00a0]+", re.MULTILINE)
_MERGE = "<<"


class Document(NamedTuple):
    file: str
    value: dict[str, Any]
    lines: Mapping[KeyPath, int]

    def refusal(self, refusal: Refusal) -> FileRefusal:
        """The refusal, on the line of its place or else of the nearest key above."""
        key_path = refusal.place
        known = (self.lines.get(key_path[:length]) for length in range(len(key_path), 0, -1))
        return FileRefusal(
            self.file, refusal.text, key_path, code=refusal.code, line=next(filter(None, known), None)
        )

    @contextmanager
    def located(self) -> Iterator[None]:
        """Give its file and line to any refusal raised in the block, whose place is in this document."""
        try:
            yield
        except FileRefusal:
            raise
        except Refusal as refusal:
            raise self.refusal(refusal) from None


def read_document(path: Path) -> Document:
    return parse_document(read_bytes(path), str(path))


def parse_document(content: bytes | str, file: str) -> Document:
    """One mapping of keys to values. An empty file is an empty one."""
    text = _as_yaml(text_of(content, file))
    builder = _Builder(yaml.parse(text, Loader=_LOADER), file)
    try:
        value = builder.document()
    except yaml.YAMLError as error:
        raise _syntax_refusal(error, text, file) from None
    if not isinstance(value, dict | None):
        raise FileRefusal(file, files_text("error.not_a_mapping"), line=1)
    return Document(file, value or {}, builder.lines)


def comments(text: str) -> dict[int, str]:
    """Those of a text that `parse_document` reads, by line."""
    text = _as_yaml(text_of(text, ""))
    lines = text.splitlines()
    free_from = [0] * (len(lines) + 1)
    for token in yaml.scan(text, Loader=_LOADER):
        start, end = token.start_mark, token.end_mark
        free_from[start.line : end.line] = map(len, lines[start.line : end.line])
        if end.index > start.index:
            free_from[end.line] = end.column
    starts = (line.find("#", column) for line, column in zip(lines, free_from, strict=False))
    return {row + 1: lines[row][start:].rstrip() for row, start in enumerate(starts) if start >= 0}


def _as_yaml(text: str) -> str:
    """Mend no-break spaces in indentation, and JSON's escaped surrogate pairs, which YAML misreads."""

    def whole_character(escape: re.Match[str]) -> str:
        return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be") if escape[1] else escape[0]

    text = _INDENTATION.sub(lambda found: " " * len(found[0]), text).replace(":\u00a0", ": ")
    if text.lstrip().startswith("{"):
        return _JSON_ESCAPE.sub(whole_character, text).replace("\t", " ")
    return text


def _syntax_refusal(error: yaml.YAMLError, text: str, file: str) -> FileRefusal:
    problem, context = getattr(error, "problem", None) or "", getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    # An open quote or a key with no colon is only noticed further down.
    if "scanning" in context:
        mark = getattr(error, "context_mark", None) or mark
    lines = text.rstrip("\n").split("\n")
    number = min(mark.line + 1, len(lines)) if mark else None
    if "nesting depth" in problem:
        return FileRefusal(file, files_text("error.too_deep", limit=MAX_DEPTH), code="limit", line=number)
    if "tab character" in problem or (number and re.match(r" *\t", lines[number - 1])):
        return FileRefusal(file, files_text("error.tab"), line=number)
    return FileRefusal(file, files_text("error.syntax", problem=problem), line=number)


class _Builder:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self._events = events
        self._file = file
        self._line = 1
        self._anchors: dict[str, Any] = {}
        self._values = 0
        self._characters = 0

    def document(self) -> Any:
        value = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._line = _line_of(event)
                found = self._value(event, ())
                if value is not None and found is not None:
                    raise self._refuse(files_text("error.two_documents"), line=_line_of(event))
                value = found if value is None else value
        return value

    def _next(self) -> Any:
        event = next(self._events)
        self._line = _line_of(event)
        # An escape such as \0 can give a character that PostgreSQL cannot store.
        if "\0" in getattr(event, "value", ""):
            raise self._refuse(files_text("error.not_text"))
        return event

    def _value(self, event: Any, key_path: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse(files_text("error.alias", name=str(event.anchor)[:80]), key_path)
            return self._copy(self._anchors[event.anchor], len(key_path))
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._refuse(files_text("error.tag", tag=event.tag[:80]), key_path)
        self._count(getattr(event, "value", ""), len(key_path))
        value: Any
        if isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(key_path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(key_path)
        else:
            value = event.value if event.style or event.tag else plain_scalar(event.value)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _sequence(self, key_path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self._next(), yaml.SequenceEndEvent):
            here = (*key_path, len(items))
            self.lines[here] = self._line
            items.append(self._value(event, here))
        return items

    def _mapping(self, key_path: KeyPath) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refuse(files_text("error.key"), key_path)
            key = event.value.strip()
            here = (*key_path, key)
            if key in pairs:
                raise self._refuse(
                    files_text("error.repeated_key", key=key[:80], first=self.lines[here]), here
                )
            self.lines[here] = self._line
            pairs[key] = self._value(self._next(), here)
        return self._merged(pairs, key_path) if _MERGE in pairs else pairs

    def _merged(self, pairs: dict[str, Any], key_path: KeyPath) -> dict[str, Any]:
        given = pairs.pop(_MERGE)
        for base in given if isinstance(given, list) else [given]:
            if not isinstance(base, dict):
                raise self._refuse(files_text("error.not_a_mapping"), key_path, self.lines[*key_path, _MERGE])
            pairs = base | pairs
        return pairs

    def _copy(self, value: Any, depth: int) -> Any:
        """Copy an alias's value, counting all of it against the limits."""
        self._count(value, depth)
        if isinstance(value, dict):
            return {self._copy(key, depth): self._copy(item, depth + 1) for key, item in value.items()}
        return [self._copy(item, depth + 1) for item in value] if isinstance(value, list) else value

    def _count(self, value: Any, depth: int) -> None:
        self._values += 1
        self._characters += len(value) if isinstance(value, str) else 0
        if depth > MAX_DEPTH:
            limit = files_text("error.too_deep", limit=MAX_DEPTH)
        elif self._values > MAX_VALUES:
            limit = files_text("error.too_many_values", limit=MAX_VALUES)
        elif self._characters > MAX_BYTES:
            limit = files_text("error.too_big", limit=MAX_BYTES // 1000)
        else:
            return
        raise FileRefusal(self._file, limit, code="limit", line=self._line)

    def _refuse(self, text: Text, key_path: KeyPath = (), line: int | None = None) -> FileRefusal:
        return FileRefusal(self._file, text, key_path, line=line or self._line)


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def plain_scalar(word: str) -> Any:
    """What a word means where it has no quotes."""
    word = word.strip()
    if word.lower() in _WORDS:
        return _WORDS[word.lower()]
    number = word.replace("−", "-")
    if _WHOLE.fullmatch(number):
        return int(number)
    return float(number) if _DECIMAL.fullmatch(number) else word
