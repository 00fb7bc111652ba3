"""What a store must do. SQL is written once, with `?` for parameters, in the dialect that both share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from estoc.engine.refusal import Refusal
from estoc.engine.text import Text, texts

t = texts("server")

Row = Sequence[Any]
Statement = tuple[str, Sequence[Any]]


class Conflict(Exception):
    """A key was already taken: somebody else wrote first, or the command is a repeat."""


class Unavailable(Refusal):
    """The store could not be read or written just now."""

    def __init__(self, text: Text) -> None:
        super().__init__("unavailable", text)


class Database(ABC):
    shared = False
    """Whether other servers may be writing to it too."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[str], object]] = []
        """Called with the `news` of other servers' writes, and with `*` when some may have been missed."""

    @abstractmethod
    async def read(self, sql: str, *params: Any) -> list[Row]: ...

    @abstractmethod
    async def write(self, *statements: Statement, news: str | None = None) -> list[list[Row]]:
        """Commit the statements as one durable transaction, and return each one's rows."""

    @abstractmethod
    async def try_hold(self, name: str) -> bool:
        """Take a lease that one server at most holds, until it releases it or dies."""

    @abstractmethod
    async def release(self, name: str) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...
