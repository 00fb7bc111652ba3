"""Conditions that the GM makes up. They are no game's, and count in every game's tests."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from estoc.engine.dice import Roll, Term
from estoc.engine.text import Text, Who, named, signed, texts

improvised_text = texts("improvised")


class MadeUp(NamedTuple):
    """It is stored as a list: add fields at the end, with defaults."""

    name: str
    modifier: int
    until: int | None = None
    """The last round in which it counts. None if it lasts as long as the fight."""
    preset: bool = False
    """It is one of those that stunts give, and `name` is its id."""

    @property
    def label(self) -> Text:
        return improvised_text(f"condition.{self.name}") if self.preset else named(self.name)

    def in_words(self, round_number: int) -> Text:
        """Its name, its modifier, and how many rounds it has left, counting this one."""
        told = improvised_text(
            "condition" if self.modifier else "condition.bare", name=self.label, value=signed(self.modifier)
        )
        if self.until is None:
            return told
        return improvised_text("condition.timed", condition=told, rounds=self.until - round_number + 1)


class _Bearer(Protocol):
    @property
    def made_up(self) -> tuple[MadeUp, ...]: ...


def with_made_up(fighters: Mapping[str, _Bearer], rolls: Sequence[Roll]) -> tuple[Roll, ...]:
    """The rolls, with a term for each made-up condition that bears on them."""
    for roll in rolls:
        if fighters[roll.fighter].made_up or (roll.opponent and fighters[roll.opponent].made_up):
            opposed = len({each.fighter for each in rolls}) > 1
            return tuple([_modified(fighters, each) if _counts(each, opposed) else each for each in rolls])
    return tuple(rolls)


def _counts(roll: Roll, opposed: bool) -> bool:
    if roll.is_test is not None:
        return roll.is_test
    return opposed or roll.under or roll.goal is not None or roll.purpose == "test"


def _modified(fighters: Mapping[str, _Bearer], roll: Roll) -> Roll:
    terms = [Term(each.label, each.modifier) for each in fighters[roll.fighter].made_up if each.modifier]
    # An opponent who does not roll, and whose score is taken off instead, has his conditions taken off too.
    if (foe := roll.opponent) and any(term.of == foe for term in roll.terms):
        terms += [
            Term(improvised_text("term.opposed", name=each.label, fighter=Who(foe)), -each.modifier)
            for each in fighters[foe].made_up
            if each.modifier
        ]
    return roll._replace(terms=(*roll.terms, *terms))
