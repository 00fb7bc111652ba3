"""Runs pilots' searches, odds and balance checks in other processes, so that no table waits for them."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from estoc.engine.chance import Seeds
from estoc.engine.lineup import Rules
from estoc.engine.run import Run
from estoc.engine.steps import RoundLog
from estoc.tactics.balance import Check
from estoc.tactics.odds import Odds, Query, odds
from estoc.tactics.pilots import Proposal, propose
from estoc.tactics.workers import PackedRules, Workers, cores
from estoc.wire.requests.tactics import Balance

T = TypeVar("T")

_MOST_WORKERS = 4


class TacticsPool:
    """It starts no process until there is work for one."""

    def __init__(self) -> None:
        self._spare_cores = max(1, cores() - 1)
        self._workers: Workers | None = None
        self._one_check = asyncio.Lock()

    async def propose(
        self, rules: Rules, round_log: RoundLog, fighters: Sequence[str], seed: str
    ) -> dict[str, Proposal]:
        return await self._in_worker(propose, rules, round_log, fighters, seed)

    async def odds(self, rules: Rules, round_log: RoundLog, query: Query) -> dict[str, Odds]:
        return await self._in_worker(odds, rules, round_log, query)

    async def check(self, check: Check, progress: Callable[[int, int], None]) -> Balance:
        """Checks take turns, so that one core stays free however many are asked for."""
        async with self._one_check:
            return await check.carry_out(self._spare_cores, progress)

    async def close(self) -> None:
        """Stop the workers, and whatever they are doing."""
        workers, self._workers = self._workers, None
        if workers:
            await workers.close()

    async def _in_worker(self, work: Callable[..., T], rules: Rules, round_log: RoundLog, *more: Any) -> T:
        task = (work, PackedRules.of(rules), round_log, *more)
        workers = self._started_workers()
        try:
            return await workers.call(_in_resumed_run, *task)
        except BrokenProcessPool:
            # The system has killed one of them. Fresh ones get one more try.
            if self._workers is workers:
                await self.close()
            return await self._started_workers().call(_in_resumed_run, *task)

    def _started_workers(self) -> Workers:
        self._workers = self._workers or Workers(min(self._spare_cores, _MOST_WORKERS))
        return self._workers


def _in_resumed_run(work: Callable[..., T], rules: PackedRules, round_log: RoundLog, *more: Any) -> T:
    # The log holds every die thrown in its round, so the true seeds need not leave the server.
    return work(Run.resume(rules.unpack(), round_log, Seeds.chosen(0)), *more)
