"""Runs pilots' searches, odds and balance checks in other processes, so that no table waits for them.

Campaigns take turns, and there are always two processes or more for searches and odds, so one campaign
cannot hold up another. Work stops at its deadline, or when nobody waits for it any more.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from estoc.engine import Refusal
from estoc.engine.chance import Seeds
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.run import Run
from estoc.engine.steps import RoundLog
from estoc.engine.text import core
from estoc.tactics.balance import Check
from estoc.tactics.newest_first import NewestFirst
from estoc.tactics.odds import Odds, Query, odds, unknown_to_players
from estoc.tactics.pilots import Proposal, propose
from estoc.tactics.shared_workers import SharedWorkers, Turns
from estoc.tactics.trials import TrialOdds, weigh
from estoc.tactics.workers import PackedRules, cores
from estoc.text.keys import balance_text
from estoc.wire.requests.tactics import Balance

T = TypeVar("T")

DEADLINE = 10
"""In seconds, for one menu's odds or a few pilots' answers. They usually take a tenth of a second."""
BATCH_DEADLINE = 120
"""For one batch of a balance check's fights."""
_USUAL_ODDS = 0.25
"""In seconds. Odds leave a core to commands, unless those that are under way take longer than this."""
_MOST_WORKERS = 4
_MOST_CHECKS = 3
_PILOTS_A_JOB = 6
_ODDS_KEPT = 256


class Snapshot(NamedTuple):
    """A fight at its open prompt."""

    campaign: str
    rules: Rules
    round_log: RoundLog
    state: AnyState
    prompt: str | None

    @classmethod
    def of(cls, campaign: str, run: Run) -> "Snapshot":
        return cls(campaign, run.rules, run.round_log, run.state, run.prompt_id)


@dataclass
class _Asked:
    state: AnyState
    """Held so that its `id`, which is in the key, goes to no other."""
    task: asyncio.Task[dict[str, Odds]]
    waiting: int = 0


class TacticsPool:
    """It starts no process until there is work for one."""

    def __init__(self) -> None:
        self._spare_cores = max(1, cores() - 1)
        self._workers = SharedWorkers(min(max(2, self._spare_cores), _MOST_WORKERS), _load_this_module)
        self._turns = Turns()
        self._checks, self._batches = asyncio.Semaphore(_MOST_CHECKS), asyncio.Semaphore(self._spare_cores)
        self._odds_queue = NewestFirst(self._spare_cores, _USUAL_ODDS)
        self._odds: dict[Hashable, _Asked] = {}

    async def propose(self, snapshot: Snapshot, fighters: Sequence[str], seed: str) -> dict[str, Proposal]:
        """After a job that runs out of time, the fighters who are left have no proposal."""
        found: dict[str, Proposal] = {}
        for first in range(0, len(fighters), _PILOTS_A_JOB):
            try:
                async with self._turns.of((snapshot.campaign, propose)):
                    found |= await self._in_worker(propose, snapshot, fighters[first:][:_PILOTS_A_JOB], seed)
            except TimeoutError:
                break
        return found

    async def odds(self, snapshot: Snapshot, query: Query, until: asyncio.Future[None]) -> dict[str, Odds]:
        """All who ask the same of one snapshot share the work, and its result or refusal.

        If `until` is done first, the question has closed, and this is refused as `late`.
        """
        if not unknown_to_players(snapshot.state):
            query = query._replace(gm=True)
        key = (id(snapshot.state), snapshot.prompt, repr(query))
        if (asked := self._odds.get(key)) is None:
            if len(self._odds) >= _ODDS_KEPT:
                del self._odds[next(iter(self._odds))]
            task = asyncio.create_task(self._work_out_odds(snapshot, query))
            asked = self._odds[key] = _Asked(snapshot.state, task)
        asked.waiting += 1
        try:
            either: list[asyncio.Future[Any]] = [asked.task, until]
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            if not asked.task.done():
                raise Refusal("late", core("error.late"))
            return asked.task.result()
        finally:
            asked.waiting -= 1
            if not asked.waiting and asked.task.cancel():
                self._odds.pop(key, None)

    async def weigh(self, campaign: str, rules: Rules, table: str, entry: str) -> dict[str, TrialOdds]:
        """The odds of an entry of house rules that has a `Trial`."""
        try:
            async with self._turns.of((campaign, weigh)):
                return await self._workers.call(
                    campaign, DEADLINE, weigh, PackedRules.of(rules), table, entry
                )
        except TimeoutError:
            raise Refusal("limit", balance_text("error.slow_odds", seconds=DEADLINE)) from None

    async def check(self, campaign: str, check: Check, progress: Callable[[int, int], None]) -> Balance:
        """Checks take turns batch by batch, so that one core stays free however many are asked for."""
        async with self._turns.of((campaign, Check)), self._checks:
            try:
                return await check.carry_out(self._spare_cores, progress, self._turn_for_a_batch)
            except TimeoutError:
                raise Refusal("limit", balance_text("error.slow_fights", seconds=BATCH_DEADLINE)) from None

    async def close(self) -> None:
        """Stop the workers, and whatever they are doing."""
        if running := [each.task for each in self._odds.values() if each.task.cancel()]:
            await asyncio.wait(running)
        await self._workers.close()

    @asynccontextmanager
    async def _turn_for_a_batch(self) -> AsyncIterator[None]:
        async with self._batches, asyncio.timeout(BATCH_DEADLINE):
            yield

    async def _work_out_odds(self, snapshot: Snapshot, query: Query) -> dict[str, Odds]:
        try:
            async with self._turns.of((snapshot.campaign, odds)), self._odds_queue.turn():
                return await self._in_worker(odds, snapshot, query)
        except TimeoutError:
            raise Refusal("limit", balance_text("error.slow_odds", seconds=DEADLINE)) from None

    async def _in_worker(self, work: Callable[..., T], snapshot: Snapshot, *more: Any) -> T:
        """Callers first take their campaign's turn at that `work`, so that odds and pilots alternate."""
        job = (work, PackedRules.of(snapshot.rules), snapshot.round_log, *more)
        return await self._workers.call(snapshot.campaign, DEADLINE, _in_resumed_run, *job)


def _load_this_module() -> None:
    """A new process imports it to call this, before any deadline runs."""


def _in_resumed_run(work: Callable[..., T], rules: PackedRules, round_log: RoundLog, *more: Any) -> T:
    # The log holds every die thrown in its round, so the true seeds need not leave the server.
    return work(Run.resume(rules.unpack(), round_log, Seeds.chosen(0)), *more)
