"""What every pilot is: a function from a question to an answer and its reason."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from estoc.engine import Answer, Text
from estoc.engine.run import Run


class Proposal(NamedTuple):
    answer: Answer
    reason: Text


Pilot = Callable[[Run, str, Random], Proposal]
"""Proposes an answer to the run's open prompt for one fighter, and leaves the run as it is."""
