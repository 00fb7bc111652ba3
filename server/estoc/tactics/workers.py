"""Worker processes, for CPU-bound work that would otherwise block the server."""

import asyncio
import gc
import json
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from estoc.engine.lineup import Rules

T = TypeVar("T")


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    # Windows cannot wait on more processes than this.
    return min(os.cpu_count() or 1, 60)


class PackedRules(NamedTuple):
    """A game with its house rules, packed for another process, which then imports no other game."""

    kind: type[Rules]
    data: str

    @classmethod
    def of(cls, rules: Rules) -> "PackedRules":
        return _packed(rules)

    def unpack(self) -> Rules:
        return _bound(self)


@lru_cache(maxsize=64)
def _packed(rules: Rules) -> PackedRules:
    return PackedRules(type(rules), rules.data.model_dump_json())


@lru_cache(maxsize=64)
def _bound(packed: PackedRules) -> Rules:
    return packed.kind(packed.kind.data_type.model_validate(json.loads(packed.data)))


class Workers:
    """Up to `count` processes, started as they are needed.

    Each watches a pipe from this process, and exits even in mid-task when the pipe closes. That happens at
    `close`, and also if this process is killed, so no worker is left behind.
    """

    def __init__(self, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.count = count
        self._theirs, self._ours = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(count, context, _start_worker, (self._theirs,))
        self._closing = threading.Lock()

    async def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Raises `BrokenProcessPool` if a process has died."""
        loop, done = asyncio.get_running_loop(), asyncio.Event()

        def wake(_: Future[T]) -> None:
            with suppress(RuntimeError):  # The loop has closed since.
                loop.call_soon_threadsafe(done.set)

        # Submit from a thread, since starting a process blocks. Never cancel the future: in Python 3.11, a
        # pool that breaks raises an error on cancelled futures.
        future = await asyncio.to_thread(self._submit, function, *arguments)
        future.add_done_callback(wake)
        await done.wait()
        return future.result()

    def _submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        # A new process inherits this thread's mask, so Ctrl+C cannot reach it while it imports.
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return self._pool.submit(function, *arguments)
        finally:
            if sys.platform != "win32":
                signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})

    async def close(self) -> None:
        """It may be called again, as after a cancellation."""
        self._ours.close()
        await asyncio.to_thread(self._shut_down)

    def _shut_down(self) -> None:
        with self._closing:
            self._pool.shutdown()
            self._theirs.close()


def _start_worker(parent_pipe: Any) -> None:
    def wait() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv_bytes()
        os._exit(0)

    # Ctrl+C is sent to every process of the terminal. Leave it to the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # Commands come first. Much lower, and a busy machine would starve pilots past their deadline.
        os.nice(5)
    # Collect garbage rarely: the work makes millions of tuples and almost no cycles.
    gc.set_threshold(50_000)
    threading.Thread(target=wait, daemon=True).start()
