"""From a file's bytes to its text, and the refusal that says where in a file the fault lies."""

import re
import unicodedata
from pathlib import Path

from estoc.engine import Refusal, Text
from estoc.engine.refusal import KeyPath
from estoc.text.keys import files_text

MAX_BYTES = 1_000_000

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""With more to choose from, a short French text is taken for another language."""
OLD_SPREADSHEETS = ("mac-roman", "cp850")
"""What Excel writes as “CSV (Macintosh)” and “CSV (MS-DOS)”."""
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")


class FileRefusal(Refusal):
    """A fault in a file: on a `line` of text, or in a `row` and `column` of a table."""

    def __init__(
        self,
        file: str,
        text: Text,
        place: KeyPath = (),
        *,
        code: str = "invalid",
        line: int | None = None,
        row: int | None = None,
        column: str | None = None,
    ) -> None:
        super().__init__(code, text, place)
        self.file = file
        self.line = line
        self.row = row
        self.column = column

    @property
    def position(self) -> tuple[Text, ...]:
        known = {"line": self.line, "row": self.row, "column": self.column}
        return tuple(files_text(f"position.{kind}", at=at) for kind, at in known.items() if at is not None)

    def spelled_out(self) -> Refusal:
        """The same refusal with its position in its text, for those who get nothing but the text."""
        where = (*self.position, *([key_of(self.place)] if self.place else []))
        return Refusal(self.code, files_text("located", where=where, cause=self.text) if where else self.text)


def key_of(path: KeyPath) -> str:
    """`fighters[2].sheet.pv`. Items count from 1, as people count them."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:80]}" for step in path)
    return "".join(steps).removeprefix(".")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise FileRefusal(str(path), files_text("error.no_file")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise FileRefusal(str(path), files_text("error.unreadable", cause=cause)) from None
    check_size(len(data), str(path), limit)
    return data


def check_size(size: int, file: str, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise FileRefusal(file, files_text("error.too_big", limit=limit // 1000), code="limit")


def text_of(content: bytes | str, file: str, more_encodings: tuple[str, ...] = ()) -> str:
    """The text, whatever an editor or a spreadsheet saved it as, with `\\n` at the end of its lines."""
    check_size(len(content), file)
    text = content if isinstance(content, str) else _decode(content, file, _ENCODINGS + more_encodings)
    text = _INVISIBLE.sub("", re.sub("\r\r?\n|\r", "\n", text)).removesuffix("\x1a")
    if found := _NOT_TEXT.search(text):
        raise FileRefusal(file, files_text("error.not_text"), line=text.count("\n", 0, found.start()) + 1)
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes, file: str, encodings: tuple[str, ...]) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=encodings, max_bytes=MAX_BYTES)
    try:
        # chardet names no encoding for what has control characters. `text_of` judges those, with their line.
        return data.decode(found["encoding"] or "cp1252")
    except UnicodeDecodeError:
        raise FileRefusal(file, files_text("error.not_text")) from None
