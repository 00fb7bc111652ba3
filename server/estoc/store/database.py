"""The interface of both stores. Callers write SQL that both accept, with `?` for parameters."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterable, AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from estoc.engine.refusal import Refusal
from estoc.engine.text import Text

Row = Sequence[Any]
Statement = tuple[str, Sequence[Any]]
Batch = tuple[str, Sequence[Row]]
"""One statement, to be run once for each row of parameters."""
Scan = Callable[[Statement], AsyncIterator[list[Row]]]
"""Gives a query's rows, a page at a time."""

NEWS_MISSED = "missed"
"""Sent to listeners when notifications may have been missed: they should read the store again."""
LEASES_LOST = "lost"
"""Sent to listeners when this server has lost all the leases that it held."""


class Conflict(Exception):
    """A write broke a constraint. Usually another server wrote first, or the command is a repeat."""


class Unavailable(Refusal):
    """The store could not be read or written just now."""

    def __init__(self, text: Text) -> None:
        super().__init__("unavailable", text)


class Database(ABC):
    shared = False
    """Whether other servers may be writing to it too."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[str], object]] = []
        """Called with the `news` of other servers' writes, or with `NEWS_MISSED` or `LEASES_LOST`."""

    @abstractmethod
    async def read(self, sql: str, *params: Any) -> list[Row]: ...

    @abstractmethod
    async def write(self, *statements: Statement, news: str | None = None) -> list[list[Row]]:
        """Commit the statements as one durable transaction, and return each one's rows.

        `news` is passed to the `listeners` of other servers on the same store.
        """

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[Scan]:
        """Every scan made within sees the store as it was at one instant. Writers do not wait for it."""

    @abstractmethod
    async def write_all(self, batches: AsyncIterable[Batch]) -> None:
        """Commit any number of batches as one transaction. If the iterable raises, nothing is written."""

    @abstractmethod
    async def try_hold(self, name: str) -> bool:
        """Try to take the named lease. One server at most holds it, until it releases it or dies."""

    @abstractmethod
    async def release(self, name: str) -> None: ...

    @abstractmethod
    async def lock_out_servers(self) -> None:
        """Keep servers from starting until `close`.

        Refuses if one is running, since the fights in its memory would no longer match the store.
        """

    @abstractmethod
    async def close(self) -> None: ...
