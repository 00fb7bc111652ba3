"""What the suite finds, and how a check says so."""

import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from estoc import rulesets
from estoc.engine import Refusal
from estoc.engine.run import BrokenRun

Kind = Literal[
    "files", "texts", "shapes", "menus", "refusals", "ending", "heroes", "reload", "secrets", "exchange",
    "crash",
]  # fmt: skip


class Fault(NamedTuple):
    kind: Kind
    detail: str
    where: str

    def __str__(self) -> str:
        return f"[{self.kind}] {self.where}: {self.detail}"


class Broken(Exception):
    def __init__(self, kind: Kind, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind = kind
        self.detail = detail


def require(holds: object, kind: Kind, detail: str) -> None:
    if not holds:
        raise Broken(kind, detail)


def require_same(one: Any, other: Any, kind: Kind, detail: str) -> None:
    if one != other:
        raise Broken(kind, f"{detail}: {_difference(one, other)}")


@contextmanager
def noting(faults: list[Fault], where: str, otherwise: Kind = "crash") -> Iterator[None]:
    """Add to `faults` whatever stops the block, unless it is known. Its notes say how it came about."""
    try:
        yield
    except Exception as error:
        kind, detail = (error.kind, error.detail) if isinstance(error, Broken) else (otherwise, _told(error))
        if not any(fault.detail == detail for fault in faults):
            faults.append(Fault(kind, detail, ", ".join((where, *getattr(error, "__notes__", ())))))


def explain(refusal: Refusal) -> str:
    try:
        reason = rulesets.say(refusal.text)
    except KeyError:  # It names a fighter.
        reason = repr(refusal.text)
    return f"{'.'.join(map(str, refusal.place))}: {reason}" if refusal.place else reason


def _told(error: BaseException) -> str:
    cause = error.__cause__ if isinstance(error, BrokenRun) and error.__cause__ else error
    if isinstance(cause, Refusal):
        return explain(cause)
    return "".join(traceback.format_exception(cause, limit=-4, chain=False))


def _difference(one: Any, other: Any, path: str = "") -> str:
    """The first place at which two values differ."""
    if hasattr(one, "_asdict") and type(one) is type(other):
        one, other = one._asdict(), other._asdict()
    elif isinstance(one, list | tuple) and type(one) is type(other):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        for key in (*one, *other):
            if one.get(key) != other.get(key):
                return _difference(one.get(key), other.get(key), f"{path}/{key}")
    return f"at {path or '/'}, {one!r:.300} against {other!r:.300}"
