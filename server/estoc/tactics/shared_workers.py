"""Worker processes that several owners share: each waits his turn, and no job outlives its use."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from estoc.tactics.workers import Workers

T = TypeVar("T")

_GRACE = 0.5
"""The seconds that a cancelled job has to end by itself, which costs less than a new process."""


class Turns:
    """A lock for each owner, kept while somebody holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def of(self, owner: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(owner, asyncio.Lock())


class SharedWorkers:
    """Up to `count` processes, started as they are needed. A new one first calls `prepare`.

    An owner has one job at a time, and his next goes to the back of the queue.
    """

    def __init__(self, count: int, prepare: Callable[[], None]) -> None:
        self._prepare = prepare
        self._turns, self._places = Turns(), asyncio.Semaphore(count)
        self._idle: list[Workers] = []
        self._started: set[Workers] = set()

    async def call(self, owner: Hashable, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        """Raises `TimeoutError` once the job itself has run for so many seconds."""
        async with self._turns.of(owner), self._places:
            try:
                return await self._call(seconds, function, arguments)
            except BrokenProcessPool:
                # The system has killed the process. Another gets one more try.
                return await self._call(seconds, function, arguments)

    async def close(self) -> None:
        """Stop the processes, and whatever they are doing."""
        self._idle.clear()
        await asyncio.gather(*map(self._stop, list(self._started)))

    async def _call(self, seconds: float, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        worker = self._idle.pop() if self._idle else await self._start()
        job = asyncio.create_task(worker.call(function, *arguments))
        try:
            await asyncio.wait([job], timeout=seconds)
        except asyncio.CancelledError:
            await asyncio.wait([job], timeout=_GRACE)
            raise
        finally:
            if is_late := job.cancel():
                await self._stop(worker)
            elif isinstance(job.exception(), BrokenProcessPool):
                # Whatever killed it may have killed the others.
                dead, self._idle = [worker, *self._idle], []
                await asyncio.gather(*map(self._stop, dead))
            else:
                self._idle.append(worker)
        if is_late:
            raise TimeoutError
        return job.result()

    async def _start(self) -> Workers:
        self._started.add(worker := Workers(1))
        try:
            await worker.call(self._prepare)
        except BaseException:
            await self._stop(worker)
            raise
        return worker

    async def _stop(self, worker: Workers) -> None:
        self._started.discard(worker)
        await worker.close()
