"""Checks a closed fight's JSON Lines, offline: its chain, its seeds and its dice."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NoReturn

from estoc.chronicle.proof import FORMAT, dice_shown
from estoc.engine import Refusal, Text
from estoc.engine.chance import commitment, keyed_face
from estoc.engine.dice import Die
from estoc.engine.telling import Json
from estoc.store.backup_file import json_object
from estoc.store.encounters import canonical, chained, digest
from estoc.text.keys import chronicle_text

DieKind = Literal["checked", "anew", "entered", "secret"]

_NEW_TAKES = ("core.event.undo_anew", "core.event.restored")


class Broken(Exception):
    """The first entry that is wrong, by its number, and why."""

    def __init__(self, entry: int, reason: Text) -> None:
        super().__init__(entry, reason)
        self.entry = entry
        self.reason = reason


@dataclass(slots=True)
class Findings:
    gm: bool
    header: Json = field(default_factory=dict)
    entries: int = 0
    stubs: int = 0
    dice: Counter[DieKind] = field(default_factory=Counter)
    where: dict[DieKind, list[int]] = field(default_factory=lambda: {"anew": [], "entered": []})
    """The numbers of the entries with dice that were rolled anew, or entered by hand."""
    undone_dice: dict[int, int] = field(default_factory=dict)
    """By entry that was left out, how many of its dice were checked."""
    veiled_rolls: int = 0
    shown_hash: str = ""
    """The hash on the closing card, which is from the players' chain."""
    last_hash: str = ""


def verify(lines: Iterable[str]) -> Findings:
    """Raises `Refusal` if this is not a closed fight's export, and `Broken` if it fails a check."""
    filled = (line for line in lines if line.strip())
    checker = _Checker(_read_head(next(filled, "")))
    for line in filled:
        checker.read(line)
    if not checker.found.shown_hash:
        raise Broken(checker.found.entries + 1, chronicle_text("verify.cut_off"))
    return checker.found


def _read_head(line: str) -> Json:
    head = json_object(line)
    if head.get("estoc") != "log" or not isinstance(head.get("format"), int):
        raise Refusal("invalid", chronicle_text("verify.foreign"))
    if head["format"] > FORMAT:
        raise Refusal("invalid", chronicle_text("error.newer", found=head["format"], known=FORMAT))
    if "seeds" not in head:
        raise Refusal("invalid", chronicle_text("verify.not_closed"))
    return head


class _Checker:
    def __init__(self, head: Json) -> None:
        self.found = Findings(gm=head.get("view") == "gm")
        self._seeds: Any = head["seeds"]
        self._undone_dice: Any = head.get("undone_dice", {})
        self._seq = 0
        self._stubs = 0
        """How many stubs (undone entries, given only as a digest) have come since the last full record."""
        self._take = 0
        self._raises_left = 0
        """How many more rises of the take are explained by the undos and restores read so far."""
        self._older_until: float = 0
        """The last round whose dice may have an earlier take: they were rolled before an undo, or kept."""
        self._seen: set[Die] = set()

    def read(self, text: str) -> None:
        found, line = self.found, json_object(text)
        found.entries += 1
        if found.shown_hash:
            self._fail("after_close")
        if line.keys() not in ({"entry", "hash", "record"}, {"entry", "hash", "digest"}):
            self._fail("unreadable")
        if line["entry"] != found.entries:
            self._fail("out_of_place", found=str(line["entry"])[:20])
        try:
            content = digest(canonical(line["record"])) if "record" in line else line["digest"]
            if line["hash"] != chained(found.last_hash, content):
                self._fail("changed")
            if "record" in line:
                if str(found.entries) in self._undone_dice:
                    self._fail("stray_dice")
                self._read_record(line["record"])
            elif found.gm or found.entries == 1:
                self._fail("withheld")
            else:
                self._stubs += 1
                found.stubs += 1
                self._check_undone_dice()
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration):
            # The record has a shape that Estoc never writes, so it was forged along with its hash.
            self._fail("unreadable")
        found.last_hash = line["hash"]

    def _read_record(self, record: Json) -> None:
        if self.found.entries == 1:
            self._check_seeds(record)
        events = record.get("events", [])
        self._check_stubs(events)
        for event in events:
            self._seq = event["seq"]
            if event["kind"] == "undo":
                anew = event["text"]["key"] in _NEW_TAKES
                self._raises_left += anew
                self._older_until = max(self._older_until, event["round"] if anew else math.inf)
            elif event["kind"] == "close":
                self._check_close(record, event)
            self.found.veiled_rolls += sum("veiled" in roll for roll in event.get("rolls", ()))
        for die in (*(Die(*each) for each in record.get("dice", ())), *dice_shown(events)):
            self._check_die(die)

    def _check_seeds(self, record: Json) -> None:
        self.found.header = header = record["header"]
        # Only the GM's records say who acted, so one view cannot be passed off as the other.
        if self.found.gm != ("by" in record):
            self._fail("wrong_view")
        for use in {"open", "secret"} if self.found.gm else {"open", *self._seeds}:
            if commitment(self._seeds[use]) != header["commitments"][use]:
                self._fail("wrong_seed")

    def _check_stubs(self, events: list[Json]) -> None:
        """A record may be left out only if the undo that follows names exactly its events."""
        stubs, self._stubs = self._stubs, 0
        if not stubs:
            return
        undo: Json = events[0] if events else {"kind": None}
        none_missing = [undo.get("seq"), self._seq]
        if undo["kind"] != "undo" or undo.get("undoes", none_missing) != [self._seq + 1, undo["seq"] - 1]:
            raise Broken(self.found.entries - stubs, chronicle_text("verify.withheld"))
        # Any of them may have been an undo that raised the take.
        self._raises_left += stubs

    def _check_undone_dice(self) -> None:
        for die in (Die(*each) for each in self._undone_dice.get(str(self.found.entries), ())):
            self._check_face(die._replace(source="open"))
            # Only a stub before this one can hide an undo that raised the take.
            if die.take > self._take and not (self._raises_left or self._stubs > 1):
                self._fail("rerolled", address=die.address)
            self.found.undone_dice[self.found.entries] = self.found.undone_dice.get(self.found.entries, 0) + 1

    def _check_close(self, record: Json, event: Json) -> None:
        """Check the closing record. The card's hash does not cover it, so it may hold only the card."""
        shown = event["text"]["params"]["hash"]
        alone = record.keys() <= {"at", "by", "events"} and len(record["events"]) == 1
        bare = event.keys() <= {"kind", "round", "seq", "entry", "text"}
        if not (alone and bare and event["text"] == {"key": "core.event.close", "params": {"hash": shown}}):
            self._fail("changed")
        if not self.found.gm and shown != self.found.last_hash:
            self._fail("wrong_close")
        self.found.shown_hash = str(shown)

    def _check_die(self, die: Die) -> None:
        if die in self._seen:
            return
        self._seen.add(die)
        kind = self._kind_of(die)
        self.found.dice[kind] += 1
        entries = self.found.where.get(kind)
        if entries is not None and self.found.entries not in entries[-1:]:
            entries.append(self.found.entries)

    def _kind_of(self, die: Die) -> DieKind:
        if die.source == "entered":
            return "entered"
        if die.source == "secret" and "secret" not in self._seeds:
            return "secret"
        self._check_face(die)
        if die.take > self._take and self._raises_left:
            self._take, self._raises_left = die.take, self._raises_left - 1
        is_stale = die.take < self._take and int(die.address.partition("/")[0]) > self._older_until
        if die.take > self._take or is_stale:
            self._fail("rerolled", address=die.address)
        return "anew" if die.take else "checked"

    def _check_face(self, die: Die) -> None:
        expected = keyed_face(self._seeds[die.source], die.address, die.faces, die.take)
        if die.face != expected:
            self._fail("wrong_die", address=die.address, found=str(die.face), expected=expected)

    def _fail(self, reason: str, **params: str | int) -> NoReturn:
        raise Broken(self.found.entries, chronicle_text(f"verify.{reason}", **params))
