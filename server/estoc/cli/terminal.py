"""What commands print: in the user's language, and in UTF-8 whatever the locale."""

import errno
import io
import json
import locale
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from estoc import rulesets
from estoc.engine import Refusal, Text
from estoc.engine.refusal import unknown
from estoc.files.source import FileRefusal, key_of
from estoc.text import LANGUAGES, Language
from estoc.text.keys import cli_text

_chosen: ContextVar[Language | None] = ContextVar("language", default=None)
# Control characters are replaced, so that a name from a file or a server cannot send escape sequences.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def set_up() -> None:
    _chosen.set(None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def choose_language(given: str | None) -> str | None:
    """Use the language of `--lang` for the rest of this command."""
    if given is not None:
        if (known := _as_language(given)) is None:
            raise Refusal("invalid", unknown(given, LANGUAGES), ("--lang",))
        _chosen.set(known)
    return given


def language() -> Language:
    """That of `--lang`, else of ESTOC_LANG, else of the system, else English."""
    return _chosen.get() or _as_language(os.environ.get("ESTOC_LANG") or _system_locale()) or "en"


def say(text: Text | Mapping[str, Any]) -> str:
    return rulesets.say(text, language())


def write(content: str | Text = "") -> None:
    """One line, or several, on standard output."""
    with _standard_output():
        print(_printable(content), flush=True)


def warn(content: str | Text) -> None:
    print(_printable(content), file=sys.stderr, flush=True)


def write_json(document: Any) -> None:
    with _standard_output():
        print(json.dumps(document, ensure_ascii=False, indent=2), flush=True)


def write_table(rows: Iterable[Sequence[str]], indent: str = "") -> None:
    """Rows of equal length, in aligned columns."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        write(indent + "  ".join(map(str.ljust, row, widths)).rstrip())


def deliver(content: str | bytes, output: Path | None) -> None:
    """Write a document, byte for byte, to the file of `--output` or else to standard output."""
    data = content.encode() if isinstance(content, str) else content
    if output is None:
        with _standard_output():
            sys.stdout.flush()
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        return
    try:
        output.write_bytes(data)
    except OSError as error:
        raise FileRefusal(str(output), cli_text("error.unwritable", cause=error.strerror or "")) from None


def explain(refusal: Refusal) -> str:
    """`file, line 3, key: cause`, with as much as is known of the place."""
    where = [key_of(refusal.place)] if refusal.place else []
    if isinstance(refusal, FileRefusal):
        where = [refusal.file, *map(say, refusal.position), *where]
    cause = say(refusal.text)
    return say(cli_text("refusal", where=", ".join(where), cause=cause)) if where else cause


@contextmanager
def _standard_output() -> Iterator[None]:
    """Handle a failed write to standard output: exit quietly on a closed pipe, else report the cause.

    Windows reports a closed pipe as EINVAL.
    """
    try:
        yield
    except OSError as error:
        # Discard further output, or Python would flush it again at exit and print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise SystemExit(1) from None
        cause = cli_text("error.unwritable", cause=error.strerror or "")
        raise FileRefusal(say(cli_text("standard_output")), cause) from None


def _printable(content: str | Text) -> str:
    return _CONTROLS.sub("\ufffd", content if isinstance(content, str) else say(content))


def _as_language(name: str) -> Language | None:
    return next((each for each in LANGUAGES if name.lower().startswith(each)), None)


def _system_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""
