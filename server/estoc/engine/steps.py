"""What goes into a run, and what comes out of it."""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.engine.dice import Die
from estoc.engine.events import Event
from estoc.engine.fields import Values
from estoc.engine.lineup import AnyState
from estoc.engine.record import Record
from estoc.engine.rulings import BaseRuling

Told = tuple[Event, AnyState]
"""An event, and the state in which it happened, which decides who may know what of it."""


class Answered(NamedTuple):
    """An answer as a round's log keeps it. `prompt` is the prompt's mark."""

    prompt: str
    fighter: str
    action: str
    params: Values
    words: str = ""
    """What the player says with it."""

    @property
    def is_a_die(self) -> bool:
        return "d" in self.prompt


Input = Answered | BaseRuling


class RoundLog(NamedTuple):
    """The state before a round, and all the inputs and dice since: enough to replay the round so far."""

    start: AnyState
    inputs: Sequence[Input] = ()
    dice: Sequence[Die] = ()


class Step(Record):
    """What happened when a run took some input: the input as accepted, the events, and the dice."""

    given: Sequence[Input] = ()
    told: Sequence[Told] = ()
    dice: Sequence[Die] = ()
    new_log: bool = False
    """The round's log does not continue the earlier one, as when a round begins. A checkpoint is due."""
    only_sealed: bool = False
    """Answers came in and nothing else happened: the same prompt is still open, in the same state."""

    def then(self, later: "Step") -> "Step":
        """This step and the next, as one."""
        return Step(
            given=(*self.given, *later.given),
            told=(*self.told, *later.told),
            dice=(*self.dice, *later.dice),
            new_log=self.new_log or later.new_log,
            only_sealed=self.only_sealed and later.only_sealed,
        )
