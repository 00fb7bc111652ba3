"""Explores the ways in which a script can go, branching at each test or draw.

A generator cannot be copied, so each branch runs the script again from its start, with the same replies up to
the branching point.
"""

import sys
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from typing import Any, NamedTuple, cast

from estoc.engine import Answer, Ask, Fight, Script
from estoc.engine.dice import Draw, Test
from estoc.engine.lineup import AnyState
from estoc.engine.open_prompt import OpenPrompt
from estoc.tactics.outcomes import Chances, chances

AnyFight = Fight[Any, Any]
Branches = list[tuple[Hashable, float]]
Answering = Callable[[AnyFight, Ask, int], dict[str, Answer] | None]
"""Answers a question, given how many were asked before it. Returning None ends that line of play."""

_GOLDEN = 0.6180339887498949


class Line(NamedTuple):
    """One line of play: its chance, how it left the fight, and what the script returned."""

    chance: float
    fight: AnyFight
    result: Any


def by_default(fight: AnyFight, ask: Ask, _asked: int = 0) -> dict[str, Answer]:
    prompt = OpenPrompt(ask, "", fight.state)
    prompt.answer_by_default()
    return prompt.close(fight)


class Explorer:
    """Lists a script's lines of play.

    - `grain`: lines less likely than this are sampled. With 0, every outcome is followed.
    - `most`: the most combinations of dice that are looked at for one test.
    - `focus`: tests that do not involve this fighter take their median outcome, and do not branch.
    - `offset`: from 0 to 1, shifts which samples are taken.
    - `averaged`: the purposes of rolls whose outcome is an amount. They take its mean, and do not branch.
    - `most_outcomes`: a test that has more is given so many, evenly spread.
    """

    def __init__(
        self,
        *,
        most: int,
        grain: float = 0.0,
        focus: str | None = None,
        offset: float = 0.5,
        averaged: Collection[str] = (),
        most_outcomes: int = sys.maxsize,
    ) -> None:
        self._most, self._grain, self._focus, self._offset = most, grain, focus, offset
        self._averaged, self._most_outcomes = averaged, most_outcomes
        self._samples: Counter[tuple[str, str]] = Counter()
        self.error = 0.0
        """A bound on the error in any chance, from dice left uncounted. Sampling by `grain` is not in it."""
        self.variance = 0.0
        """About that of any chance, from sampling by `grain`."""
        self.concerned: set[str | None] = set()
        """Those whose scores went into a test."""

    def lines(
        self, state: AnyState, play: Callable[[AnyFight], Script[Any]], answering: Answering = by_default
    ) -> Iterator[Line]:
        pending: list[tuple[list[Any], float, int]] = [([], 1.0, 0)]
        while pending:
            replies, chance, asked = pending.pop()
            fight: AnyFight = Fight(state)
            script, result = play(fight), None
            try:
                request = next(script)
                for reply in replies:
                    request = script.send(reply)
                while True:
                    if isinstance(request, Ask):
                        if (reply := answering(fight, request, asked)) is None:
                            break
                        asked += 1
                    else:
                        *others, (reply, chance) = self._replies(request, chance)
                        pending += [([*replies, other], share, asked) for other, share in others]
                    replies.append(reply)
                    request = script.send(reply)
            except StopIteration as end:
                result = end.value
            yield Line(chance, fight, result)

    def _replies(self, request: Test | Draw, chance: float) -> Sequence[tuple[Any, float]]:
        if isinstance(request, Draw):
            evenly = Chances(tuple([(index, 1 / request.among) for index in range(request.among)]))
            return self._branches(evenly, chance, (request.fighter, request.purpose))
        rolls, known = request.rolls, chances(request, self._most)
        concerned = {who for roll in rolls for who in (roll.fighter, roll.opponent)}
        if self._focus is not None and self._focus not in concerned:
            return [((_at(known.outcomes, 0.5), ()), chance)]
        self.concerned |= concerned | {term.of for roll in rolls for term in roll.terms}
        if rolls and rolls[0].purpose in self._averaged:
            return [((sum([cast(int, amount) * share for amount, share in known.outcomes]), ()), chance)]
        if len(known.outcomes) > self._most_outcomes:
            known = _thinned(known, self._most_outcomes)
        self.error += chance * known.error
        kind = (rolls[0].fighter, rolls[0].purpose) if rolls else ("", "")
        return [((outcome, ()), share) for outcome, share in self._branches(known, chance, kind)]

    def _branches(self, known: Chances, chance: float, kind: tuple[str, str]) -> Branches:
        every = [(outcome, chance * share) for outcome, share in known.outcomes]
        rare = [branch for branch in every if branch[1] < self._grain]
        if len(rare) < 2:
            return every
        # Each roll of a kind shifts its samples by the golden ratio, so that sampling errors cancel across
        # lines.
        offset = (self._offset + self._samples[kind] * _GOLDEN) % 1
        self._samples[kind] += 1
        mass = sum([share for _, share in rare])
        count = max(1, round(mass / self._grain))
        self.variance += (mass / count) ** 2 / 4
        sampled = Counter([_at(rare, (step + offset) / count * mass) for step in range(count)])
        likely = [branch for branch in every if branch[1] >= self._grain]
        return likely + [(outcome, mass * times / count) for outcome, times in sampled.items()]


def _thinned(known: Chances, count: int) -> Chances:
    kept = Counter([_at(known.outcomes, (step + 0.5) / count) for step in range(count)])
    return Chances(tuple([(each, times / count) for each, times in kept.items()]), known.error + 0.5 / count)


def _at(branches: Sequence[tuple[Hashable, float]], quantile: float) -> Hashable:
    for outcome, share in branches:
        quantile -= share
        if quantile < 0:
            return outcome
    return branches[-1][0]
