"""What happened, as the rules tell it."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from estoc.engine.dice import Rolled
from estoc.engine.record import PublicRecord, Record
from estoc.engine.state import State, Status
from estoc.engine.text import Text, people_in
from estoc.terrain.grid import Cell

_VISIBILITY = attrgetter("visibility")

EventKind = Literal[
    "start", "round", "exchange", "test", "action", "status", "note", "ruling", "undo", "end", "close",
    "move", "door",
]  # fmt: skip


class Harm(NamedTuple):
    """Damage, in the game's own unit: points, wounds, ténacité or steps of a chase."""

    by: str | None
    to: str
    amount: int


class Reveal(Record):
    """Sealed choices, made known together: each fighter with the name of his action."""

    heading: Text
    choices: tuple[tuple[str, Text], ...]


class Event(PublicRecord):
    """One line of a round's card, and one entry in the log.

    An `exchange` is somebody acting on somebody, told whole: its rolls, its outcome and its damage. A `test`
    is a roll of one's own, an `action` needs no roll, and a `note` is anything else. An event that names a
    hidden fighter reaches the GM alone.
    """

    kind: EventKind
    text: Text
    lines: tuple[Text, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    actor: str | None = None
    target: str | None = None
    action: Text | None = None
    harms: tuple[Harm, ...] = ()
    cards: tuple[str, ...] = ()
    """Cards laid face up."""
    status: Status | None = None
    gm_only: bool = False
    path: tuple[Cell, ...] = ()
    """For a `move`: the cells that he crossed, from the one where he stood."""
    door: int | None = None
    """For a `door`: its index in the map's walls."""
    reveal: Reveal | None = None
    """The engine sets it on the first event that follows the choices."""
    tale: tuple[Text, ...] = ()
    """From the ruleset's `tale`."""

    def is_public(self, state: State[Any, Any]) -> bool:
        """Whether players hear of it."""
        fighters = state.fighters
        if self.gm_only or "hidden" not in map(_VISIBILITY, fighters.values()):
            return not self.gm_only
        return {key for key, each in fighters.items() if each.visibility == "hidden"}.isdisjoint(
            self._people()
        )

    def _people(self) -> Iterator[str | None]:
        yield from (self.actor, self.target, *[each.roll.fighter for each in self.rolls])
        yield from [who for harm in self.harms for who in (harm.by, harm.to)]
        yield from people_in((self.text, *self.lines))

    def line(self, name: str) -> Text | None:
        """Its first line of that `Text.name`."""
        for line in self.lines:
            if line.key.endswith(name) and line.name == name:
                return line
        return None
