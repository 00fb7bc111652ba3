"""Plays a fight many times, and counts. Each run's dice follow from the seed and its number alone."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from estoc.engine import Refusal
from estoc.engine.lineup import AnyState
from estoc.engine.rulings import BaseRuling
from estoc.engine.run import BrokenRun
from estoc.tactics.pilots import searches, with_effort
from estoc.tactics.rehearsal import before_any_chance, rehearse
from estoc.tactics.workers import PackedRules, Workers
from estoc.terrain.grid import Cell

_BATCHES = 100
_LARGEST_BATCH = 100

Turn = Callable[[], AbstractAsyncContextManager[object]]
"""Entered for each batch, where others share the cores."""


class Scenario(NamedTuple):
    """A state between rounds, the rulings to make at its first prompt, and the pilots by fighter."""

    rules: PackedRules
    state: AnyState
    pilots: dict[str, str]
    effort: int = 0
    rulings: tuple[BaseRuling, ...] = ()
    absent: frozenset[str] = frozenset()
    """Those who are out of the fight once the rulings are made. Where they lie is no fall."""


@dataclass
class Tally:
    """Counts over many runs. None in `winners` is a draw. `fates` is by (fighter, status or "maimed")."""

    winners: Counter[str | None] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    fates: Counter[tuple[str, str]] = field(default_factory=Counter)
    falls: Counter[tuple[Cell, str]] = field(default_factory=Counter)
    """By cell and side."""

    @property
    def runs(self) -> int:
        return self.winners.total()

    def add(self, other: "Tally") -> None:
        self.winners += other.winners
        self.rounds += other.rounds
        self.fates += other.fates
        self.falls += other.falls


def play(scenario: Scenario, seed: int, runs: range) -> Tally:
    try:
        return _play(scenario, seed, runs)
    except BrokenRun as broken:
        # Only the exception itself crosses back to the parent, without its cause.
        raise (broken.__cause__ if isinstance(broken.__cause__, Refusal) else broken) from broken.__cause__


def _play(scenario: Scenario, seed: int, runs: range) -> Tally:
    rules, start, tally = scenario.rules.unpack(), scenario.state, Tally()
    pilots = {who: with_effort(name, scenario.effort) for who, name in scenario.pilots.items()}
    whole = {key for key, fighter in start.fighters.items() if not rules.maimed(fighter)}
    opening, rulings = start, scenario.rulings
    if start.ground and len(runs) > 1:
        opening, rulings = before_any_chance(rules, start, pilots, rulings)
    for number in runs:
        end = rehearse(rules, opening, pilots, Random(f"{seed}/{number}"), rulings)
        assert end.outcome is not None
        tally.winners[end.outcome.winner] += 1
        tally.rounds[end.round - start.round] += 1
        for key, fighter in end.fighters.items():
            tally.fates[key, fighter.status] += 1
            if fighter.at and fighter.status == "out" and key not in scenario.absent:
                tally.falls[fighter.at, fighter.side] += 1
            if (key in whole or key not in start.fighters) and rules.maimed(fighter):
                tally.fates[key, "maimed"] += 1
    return tally


async def play_many(
    workers: Workers,
    scenario: Scenario,
    seed: int,
    runs: int,
    advanced: Callable[[int], None],
    turn: Turn = nullcontext,
) -> Tally:
    """Play the runs in batches, about a hundred or more. `advanced` is called with the size of each."""
    slow = scenario.effort and any(map(searches, scenario.pilots.values()))
    size = max(1, min(runs // _BATCHES, _LARGEST_BATCH // (50 if slow else 1)))
    batches = (range(first, min(first + size, runs)) for first in range(0, runs, size))
    tally = Tally()

    async def feed() -> None:
        for batch in batches:
            async with turn():
                tally.add(await workers.call(play, scenario, seed, batch))
            advanced(len(batch))

    # Two feeders a process, so that none waits for its next batch.
    feeders = [asyncio.create_task(feed()) for _ in range(2 * workers.count)]
    try:
        await asyncio.gather(*feeders)
    finally:
        for feeder in feeders:
            feeder.cancel()
    return tally
