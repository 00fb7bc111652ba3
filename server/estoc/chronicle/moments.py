"""What a recap can tell: blows, and turning points."""

from typing import Literal, NamedTuple

from estoc import rulesets
from estoc.engine.telling import Json


def retold(text: Json) -> Json | None:
    """The recap's version of an event's text, if it has one."""
    key = f"{text['key']}.recap"
    return text | {"key": key} if key in rulesets.catalogue("en") else None


class Person(NamedTuple):
    """A fighter, by the name that he bore at the time."""

    id: str
    name: str


class Blow(NamedTuple):
    seq: int
    round: int
    by: Person
    to: Person
    amount: int
    action: Json | None
    answered: bool
    """The attacker was hit back in the same exchange."""
    rushed: bool = False
    """He crossed some ground to strike it."""
    health: str | None = None
    """The word for the victim's health after it, if the blow made that worse and left him standing."""


class Turn(NamedTuple):
    """A turning point: somebody falls, flees, arrives, is unmasked, changes sides or does a deed."""

    seq: int
    round: int
    kind: Literal[
        "out", "fled", "surrendered", "active",
        "arrives", "leaves", "returns", "unmasked", "turncoat", "hurt", "deed", "words",
    ]  # fmt: skip
    who: Person | None
    """None for a deed that is nobody's, such as a volley."""
    blow: Blow | None = None
    """The blow that caused it."""
    text: Json | None = None
    """The game's own words for it."""
    alias: str = ""
    target: str | None = None
