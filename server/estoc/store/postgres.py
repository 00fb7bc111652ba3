"""The shared store. PostgreSQL does the coordinating: keys order the writers, NOTIFY carries the news,
and advisory locks are the leases."""

import asyncio
import hashlib
import itertools
import logging
import re
import secrets
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import cache
from typing import Any, Self

import asyncpg

from estoc.engine.refusal import Refusal
from estoc.store import schema
from estoc.store.database import (
    LEASES_LOST,
    NEWS_MISSED,
    Batch,
    Conflict,
    Database,
    Row,
    Scan,
    Statement,
    Unavailable,
)
from estoc.store.group_commit import Group, GroupCommit
from estoc.text.keys import server_text

log = logging.getLogger(__name__)

_CHANNEL = "estoc"
_PRESENCE = "presence"
"""A lock that every process shares while it has the database open."""
_NEWS_A_NOTICE = 100
"""A notification holds 8,000 bytes."""
_PATIENCE = 10.0
_LONG_PATIENCE = 600.0
_PAGE = 200
_PULSE = 1.0
_PULSE_PATIENCE = 2.0
_SILENCE = "4s"
"""A server that freezes, or whose machine dies without closing its sockets, loses its locks after this."""
_MISREAD = (ValueError, IndexError, OverflowError)
"""What the driver raises over a URL that it cannot read."""
_AWAY = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.InvalidTransactionStateError,
    asyncpg.TransactionRollbackError,
)


class PostgresDatabase(Database):
    shared = True

    def __init__(self, url: str, pool: "asyncpg.Pool[Any]") -> None:
        super().__init__()
        self._url = url
        self._pool = pool
        self._name = secrets.token_hex(6)
        self._commits = GroupCommit(self._commit)
        self._line: asyncpg.Connection[Any] | None = None
        """The connection that listens for news and holds the leases."""
        self._line_turn = asyncio.Lock()
        self._held: set[str] = set()
        self._keeper: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: str, *, create: bool) -> Self:
        try:
            pool = await asyncpg.create_pool(
                url,
                min_size=0,
                max_size=6,
                timeout=_PATIENCE,
                command_timeout=_PATIENCE,
                reset=_leave_as_it_is,
            )
            await pool.release(await pool.acquire())
        except (*_MISREAD, *_AWAY, asyncpg.PostgresError) as error:
            raise _unreachable(error, url) from None
        database = cls(url, pool)
        try:
            await database._migrate(create=create)
            await database._open_line()
        except BaseException as error:
            pool.terminate()
            if isinstance(error, asyncpg.PostgresError):
                raise _unreachable(error, url) from None
            raise
        database._keeper = asyncio.create_task(database._keep_line())
        return database

    async def read(self, sql: str, *params: Any) -> list[Row]:
        async with self._connection() as connection:
            return [tuple(row) for row in await connection.fetch(_numbered(sql), *params)]

    async def write(self, *statements: Statement, news: str | None = None) -> list[list[Row]]:
        return await self._commits.submit(statements, news)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Scan]:
        async with (
            self._connection() as connection,
            connection.transaction(isolation="repeatable_read", readonly=True),
        ):

            async def scan(query: Statement) -> AsyncIterator[list[Row]]:
                cursor = await connection.cursor(_numbered(query[0]), *query[1])
                while rows := await cursor.fetch(_PAGE, timeout=_LONG_PATIENCE):
                    yield [tuple(row) for row in rows]

            yield scan

    async def write_all(self, batches: AsyncIterable[Batch]) -> None:
        async with self._connection() as connection, connection.transaction():
            async for sql, rows in batches:
                await connection.executemany(_numbered(sql), rows, timeout=_LONG_PATIENCE)
            await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, f"{self._name}\n{NEWS_MISSED}")

    async def try_hold(self, name: str) -> bool:
        if name in self._held or not await self._on_line("SELECT pg_try_advisory_lock($1)", _lock_key(name)):
            return False
        self._held.add(name)
        return True

    async def release(self, name: str) -> None:
        if name in self._held:
            self._held.discard(name)
            await self._on_line("SELECT pg_advisory_unlock($1)", _lock_key(name))

    async def be_alone(self) -> None:
        if not await self._on_line("SELECT pg_try_advisory_lock($1)", _lock_key(_PRESENCE)):
            raise Refusal("in_use", server_text("store.database_in_use"))

    async def close(self) -> None:
        await self._commits.finish()
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        if self._line:
            self._line.terminate()
        self._pool.terminate()

    async def _commit(self, group: Group) -> list[list[list[Row]]]:
        async with self._connection() as connection:
            await connection.execute(f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '{_SILENCE}'")
            try:
                for sql, rows in group.inserts.items():
                    # Every server takes keys in the same order, so that two groups seldom deadlock.
                    await connection.executemany(_numbered(sql), sorted(rows, key=lambda row: str(row[0])))
                results: list[list[list[Row]]] = [
                    [
                        [tuple(row) for row in await connection.fetch(_numbered(sql), *params)]
                        for sql, params in job
                    ]
                    for job in group.others
                ]
                for start in range(0, len(group.news), _NEWS_A_NOTICE):
                    notice = "\n".join([self._name, *group.news[start : start + _NEWS_A_NOTICE]])
                    await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, notice)
            except asyncpg.PostgresError:
                await connection.execute("ROLLBACK")
                raise
            await connection.execute("COMMIT")
        return results

    async def _migrate(self, *, create: bool) -> None:
        """Servers that start together take turns at one lock, and all but the first find nothing to do."""
        async with self._connection() as connection, connection.transaction():
            await connection.execute(
                "SELECT pg_advisory_xact_lock($1)", _lock_key("migration"), timeout=_LONG_PATIENCE
            )
            found, name = 0, await connection.fetchval("SELECT current_database()")
            if await connection.fetchval("SELECT to_regclass('meta')::text"):
                try:
                    value = await connection.fetchval(schema.READ_FORMAT)
                except asyncpg.UndefinedColumnError:
                    value = None
                found = schema.format_of(value, name)
            elif not create:
                raise Refusal("not_found", server_text("store.missing", folder=name))
            for statement in schema.upgrade(found):
                await connection.execute(statement, timeout=_LONG_PATIENCE)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        with self._explained():
            async with self._pool.acquire(timeout=_PATIENCE) as connection:
                try:
                    yield connection
                except (TimeoutError, asyncio.CancelledError):
                    # It may be in the middle of a transaction, and must not go back to the pool so.
                    connection.terminate()
                    raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except asyncpg.IntegrityConstraintViolationError as error:
            raise Conflict(str(error)) from None
        except asyncpg.CharacterNotInRepertoireError:
            raise Refusal("invalid", server_text("nul")) from None
        except asyncpg.DataError:
            raise
        except _AWAY as error:
            log.warning("The database is away: %s", _cause(error, self._url))
            raise Unavailable(server_text("store.away")) from None

    async def _on_line(self, sql: str, *params: Any) -> Any:
        async with self._line_turn:
            if self._line is None:
                raise Unavailable(server_text("store.away"))
            try:
                with self._explained():
                    return await self._line.fetchval(sql, *params, timeout=_PULSE_PATIENCE)
            except Unavailable:
                self._line.terminate()
                self._line = None
                self._held.clear()
                self._tell(LEASES_LOST)
                raise

    async def _open_line(self) -> None:
        with self._explained():
            line = await asyncpg.connect(self._url, timeout=_PULSE_PATIENCE, command_timeout=_PULSE_PATIENCE)
            try:
                await line.execute(f"SET idle_session_timeout = '{_SILENCE}'")
                await line.execute("SELECT pg_advisory_lock_shared($1)", _lock_key(_PRESENCE))
                await line.add_listener(_CHANNEL, self._notified)
            except BaseException:
                line.terminate()
                raise
        self._line = line

    async def _keep_line(self) -> None:
        while True:
            await asyncio.sleep(_PULSE)
            try:
                if self._line is None:
                    await self._open_line()
                    self._tell(NEWS_MISSED)
                await self._on_line("SELECT 1")
            except (Unavailable, asyncpg.PostgresError):
                continue

    def _notified(self, _connection: object, _pid: int, _channel: str, notice: object) -> None:
        sender, *news = str(notice).split("\n")
        if sender != self._name:
            for item in dict.fromkeys(news):
                self._tell(item)

    def _tell(self, news: str) -> None:
        for listener in self.listeners:
            listener(news)


async def _leave_as_it_is(_connection: object) -> None:
    """No pooled connection keeps settings or locks, so it needs no reset, which would cost a round trip."""


@cache
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


def _lock_key(name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"estoc/{name}".encode()).digest()[:8], signed=True)


def _unreachable(error: BaseException, url: str) -> Refusal:
    if isinstance(error, _MISREAD):
        # The driver quotes pieces of a URL that it cannot read, and one may be the password.
        return Refusal("invalid", server_text("store.bad_url"))
    return Unavailable(server_text("store.unreachable", cause=_cause(error, url)))


def _cause(error: BaseException, url: str) -> str:
    """One line, without the password."""
    cause = (str(error).splitlines() or [type(error).__name__])[0]
    for password in re.findall(r"://[^:/@]*:(.+)@", url) + re.findall(r"password=([^&]+)", url):
        cause = cause.replace(password, "***")
    return cause
