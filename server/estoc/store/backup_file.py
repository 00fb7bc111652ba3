"""The backup file: JSON Lines, gzipped or not. A header, pages of rows, then the hash of those lines."""

import gzip
import hashlib
import time
import zlib
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any

import orjson

from estoc.engine.refusal import Refusal
from estoc.engine.text import Text
from estoc.store import backups, schema
from estoc.store.backups import Page
from estoc.store.campaigns import Campaign, Json, dumps
from estoc.store.database import Scan
from estoc.text.keys import chronicle_text

SUFFIX = ".estoc-backup"

_GZIP = b"\x1f\x8b"
_LONGEST_HEAD = 4096


async def lines(scan: Scan, campaign: Campaign | None) -> AsyncIterator[str]:
    head = {"estoc": "backup", "format": schema.FORMAT, "made": time.time()}
    running = hashlib.sha256()

    def hashed(value: Json) -> str:
        line = f"{dumps(value)}\n"
        running.update(line.encode())
        return line

    yield hashed(head | {"campaign": campaign and campaign.name})
    async for page in backups.pages(scan, campaign.id if campaign else None):
        yield hashed(page._asdict())
    yield f"{dumps({'sha256': running.hexdigest()})}\n"


class BackupFile:
    """Reads a backup. Raises `Refusal` if the file is not a backup, or is of a newer format."""

    def __init__(self, path: Path) -> None:
        self._path = path
        head = json_object(next(self._lines(_LONGEST_HEAD), b""))
        if head.get("estoc") != "backup" or not isinstance(head.get("format"), int):
            raise Refusal("invalid", chronicle_text("backup.foreign"))
        if head["format"] > schema.FORMAT:
            raise Refusal("invalid", chronicle_text("error.newer", found=head["format"], known=schema.FORMAT))
        self.is_whole: bool = head.get("campaign") is None
        """True for a backup of the whole server, False for one of a single campaign."""

    def pages(self) -> Iterator[Page]:
        """The pages of rows. Commit none of them before the iteration has ended.

        The hash is on the last line, so a damaged file may raise `Refusal` after yielding pages.
        """
        running, remaining = hashlib.sha256(), self._lines()
        running.update(next(remaining))
        for line in remaining:
            found = json_object(line)
            if found == {"sha256": running.hexdigest()} and next(remaining, None) is None:
                return
            running.update(line)
            yield _page(found)
        raise damaged()

    def _lines(self, longest: int = -1) -> Iterator[bytes]:
        try:
            with self._path.open("rb") as raw:
                file = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(_GZIP) else raw
                yield from iter(lambda: file.readline(longest), b"")
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise damaged() from None
        except OSError as error:
            cause = Text("files.error.unreadable", (("cause", error.strerror or ""),))
            raise Refusal("invalid", cause) from None


def damaged() -> Refusal:
    return Refusal("invalid", chronicle_text("backup.damaged"))


def json_object(line: bytes | str) -> Json:
    """The JSON object on that line, or {} if the line holds anything else."""
    try:
        parsed: Any = orjson.loads(line)
    except orjson.JSONDecodeError:
        return {}
    return parsed if isinstance(parsed, dict) else {}


def _page(found: Json) -> Page:
    """Check a page. Its table and column names are put into SQL, so only known ones are accepted."""
    try:
        page = Page(**found)
        known = set(page.columns) <= set(backups.TABLES[page.table].columns.split())
        fits = all(len(row) == len(page.columns) for row in page.rows)
        plain = not any(isinstance(value, dict | list) for row in page.rows for value in row)
    except (TypeError, KeyError):
        raise damaged() from None
    if not (page.columns and known and fits and plain):
        raise damaged()
    return page
