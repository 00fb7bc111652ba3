"""Reads an export, and reports what its verification found."""

import io
from collections.abc import Iterator
from pathlib import Path

from estoc.chronicle.verification import Broken, Findings, verify
from estoc.chronicle.wording import fingerprint
from estoc.cli import terminal
from estoc.engine import Refusal, Text
from estoc.engine.telling import Json
from estoc.files.source import FileRefusal
from estoc.text.keys import chronicle_text, files_text

_ENTRIES_NAMED = 20
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16")
"""Estoc writes UTF-8. Notepad may add a byte-order mark, and PowerShell's `>` writes UTF-16."""


def check(file: Path, *, as_json: bool) -> bool:
    try:
        found = verify(_lines(file))
    except Refusal as refusal:
        raise FileRefusal(str(file), refusal.text) from None
    except Broken as broken:
        if as_json:
            terminal.write_json({"ok": False, "entry": broken.entry, "reason": terminal.say(broken.reason)})
        terminal.warn(
            chronicle_text("verify.broken", file=str(file), entry=broken.entry, reason=broken.reason)
        )
        return False
    if as_json:
        terminal.write_json(_summary(found))
    else:
        for line in _report(found):
            terminal.write(line)
    return True


def _lines(file: Path) -> Iterator[str]:
    import chardet

    try:
        with file.open("rb") as raw:
            found = chardet.detect(raw.peek(), include_encodings=_ENCODINGS, no_match_encoding="utf-8")
            with io.TextIOWrapper(raw, found["encoding"], errors="replace") as text:
                yield from text
    except OSError as error:
        raise Refusal("invalid", files_text("error.unreadable", cause=error.strerror or "")) from None


def _report(found: Findings) -> Iterator[Text | str]:
    yield chronicle_text("verify.sound", title=str(found.header.get("title")), entries=found.entries)
    if found.stubs:
        yield chronicle_text("verify.stubs", count=found.stubs)
    for kind in ("checked", "anew", "entered", "secret"):
        if count := found.dice[kind]:
            yield chronicle_text(f"verify.dice.{kind}", count=count, where=_some(found.where.get(kind, [])))
    if undone := found.undone_dice:
        yield chronicle_text("verify.undone_dice", count=sum(undone.values()), where=_some(list(undone)))
    if found.veiled_rolls:
        yield chronicle_text("verify.veiled", count=found.veiled_rolls)
    if found.header.get("seed_chosen"):
        yield chronicle_text("verify.seed_chosen")
    yield chronicle_text("verify.commitment", hash=found.header["commitments"]["open"])
    if found.gm:
        yield chronicle_text("verify.gm_hash", hash=found.last_hash)
    else:
        yield chronicle_text("verify.fingerprint", fingerprint=fingerprint(found.shown_hash))
    yield chronicle_text("verify.gm_close" if found.gm else "verify.compare")
    yield found.shown_hash


def _some(entries: list[int]) -> tuple[int | str, ...]:
    return (*entries[:_ENTRIES_NAMED], *(("…",) if entries[_ENTRIES_NAMED:] else ()))


def _summary(found: Findings) -> Json:
    return {
        "ok": True,
        "view": "gm" if found.gm else "players",
        "hash": found.shown_hash,
        **({"gm_hash": found.last_hash} if found.gm else {}),
        "header": found.header,
        "entries": found.entries,
        "left_out": found.stubs,
        "dice": {kind: found.dice[kind] for kind in ("checked", "anew", "entered", "secret")},
        "entries_with": found.where,
        "undone_dice": sum(found.undone_dice.values()),
        "veiled_rolls": found.veiled_rolls,
    }
