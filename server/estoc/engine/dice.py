"""Rolls as the rules ask for them, and as they fell."""

import re
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from estoc.engine.record import PublicRecord, Record
from estoc.engine.text import Text

MAX_DICE = 20
MAX_FACES = 1000
LONGEST_CHAIN = 100
"""An open die stops after so many throws, whatever its rule says."""
_EXPRESSION = re.compile(r"(?:([0-9]{0,4})d([0-9]{1,5}))?([+-]?[0-9]{1,4})?")

Again = Callable[[Sequence[int], int], int] | None


class Dice(NamedTuple):
    """`number` dice of `faces` faces.

    For open dice, `again` sees one die's faces so far, and returns 1 to add a further die, -1 to subtract
    one, or 0 to stop.
    """

    number: int
    faces: int
    label: Text | None = None
    again: Again = None
    """Called as `again(faces_so_far, faces_of_the_die)`."""


class Term(NamedTuple):
    """A named part of a total. `of` names the fighter whose score it is, if not the roller."""

    label: Text
    value: int
    rule: str = ""
    of: str | None = None
    health: bool = False
    """Its value tells how hurt he is, which the GM may hide."""


class Roll(PublicRecord):
    """One fighter's dice and terms.

    The total is dice plus terms, and may have a `goal` to reach. A roll `under` is the other way round:
    its total is the dice, and its goal is the sum of the terms. Either way a positive term helps.
    """

    fighter: str
    purpose: str
    label: Text
    dice: tuple[Dice, ...]
    terms: tuple[Term, ...] = ()
    opponent: str | None = None
    goal: int | None = None
    under: bool = False
    is_test: bool | None = None
    """Whether conditions that the GM makes up count in it, as they do not in damage.

    By default they do if it has a goal, is opposed to another's roll, or has the purpose `test`.
    """


class Score(NamedTuple):
    """All that a rule may read of a roll. `margin` is 0 or more when the goal is met."""

    total: int
    natural: int
    double: bool
    margin: int


class Die(NamedTuple):
    """One die as it fell. `source` is `open` or `secret` (the seed that rolled it), or `entered`."""

    address: str
    faces: int
    face: int
    source: str
    take: int = 0


class Thrown(PublicRecord):
    """A die within a roll: added, or subtracted."""

    die: Die
    sign: int
    label: Text | None


class Rolled(PublicRecord):
    """A roll as it fell, to be shown in an event."""

    id: str
    roll: Roll
    dice: tuple[Thrown, ...]
    score: Score
    notes: tuple[Text, ...] = ()
    """From the ruleset's `remarks`."""


class Test(Record):
    """A request for a whole test, opposed test or blow.

    `judge` takes one `Score` a roll and returns the outcome. What the rules do next must rest on that outcome
    alone, for odds follow one branch an outcome.
    """

    rolls: tuple[Roll, ...]
    judge: Callable[..., Hashable]


class Draw(Record):
    """A request for an index below `among`, drawn in secret."""

    fighter: str
    purpose: str
    among: int


class Chain(Record):
    """The throws of one die so far. An ordinary die has one; an open die may have more.

    Real rolls, simulations and odds all follow it, and differ only in where the faces come from.
    """

    shown: tuple[int, ...] = ()
    total: int = 0
    sign: int = 1
    """Whether the next throw is added (1) or subtracted (-1). 0 when the die is done."""

    def after(self, face: int, faces: int, again: Again) -> "Chain":
        """The chain once a die of so many `faces` has shown `face`."""
        shown = (*self.shown, face)
        sign = again(list(shown), faces) if again and len(shown) < LONGEST_CHAIN else 0
        return Chain(shown, self.total + self.sign * face, sign)


UNTHROWN = Chain()


def whole_round(address: str) -> str:
    """What stands for the addresses of all the dice of that die's round."""
    return f"{address.partition('/')[0]}/*"


def is_double(shown: Sequence[int]) -> bool:
    """Whether all the throws of a roll are just two equal faces."""
    return len(shown) == 2 and shown[0] == shown[1]


def score(roll: Roll, natural: int, double: bool) -> Score:
    """The score of a roll whose dice came to `natural`."""
    bonus = 0
    for term in roll.terms:
        bonus += term.value
    total = natural if roll.under else natural + bonus
    margin = bonus - natural if roll.under else total - (roll.goal or 0)
    return tuple.__new__(Score, (total, natural, double, margin))


class Formula(NamedTuple):
    """A dice expression: `1d10+3`, `d20` or `4`."""

    number: int
    faces: int
    bonus: int

    def dice(self, label: Text | None = None) -> tuple[Dice, ...]:
        return (Dice(self.number, self.faces, label),) if self.number else ()


@lru_cache(maxsize=512)
def formula(expression: str) -> Formula:
    """Read a dice expression, or raise ValueError."""
    compact = re.sub(r"\s*([+-])\s*", r"\1", expression.strip().lower().replace("−", "-"))
    found = _EXPRESSION.fullmatch(compact)
    if not compact or found is None:
        raise ValueError(f"{expression[:40]!r} is not a dice expression such as 1d10+3")
    number, faces, bonus = found.groups()
    if faces is None:
        return Formula(0, 0, int(bonus))
    if not (1 <= int(number or 1) <= MAX_DICE and 2 <= int(faces) <= MAX_FACES):
        raise ValueError(f"{expression!r} must have 1 to {MAX_DICE} dice of 2 to {MAX_FACES} faces")
    return Formula(int(number or 1), int(faces), int(bonus or 0))
