"""A queue for work that goes stale: when there is too much of it, the newest is still worth doing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class NewestFirst:
    """Lets in `count` at a time. One who stays over `seconds` goes on, but no longer keeps others out."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._waiting: list[asyncio.Event] = []
        self._inside: dict[asyncio.Event, asyncio.TimerHandle] = {}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        self._waiting.append(let_in := asyncio.Event())
        self._let_in()
        try:
            await let_in.wait()
            yield
        finally:
            if not let_in.is_set():
                self._waiting.remove(let_in)
            self._leave(let_in)

    def _let_in(self) -> None:
        while self._waiting and len(self._inside) < self._count:
            newest = self._waiting.pop()
            self._inside[newest] = asyncio.get_running_loop().call_later(self._seconds, self._leave, newest)
            newest.set()

    def _leave(self, who: asyncio.Event) -> None:
        if timer := self._inside.pop(who, None):
            timer.cancel()
            self._let_in()
