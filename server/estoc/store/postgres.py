"""The PostgreSQL store, which several servers can share.

Unique keys decide between concurrent writers, NOTIFY tells other servers of a write, and advisory locks serve
as leases. Queries use a pool. One more connection, the control connection, listens for notifications and
holds the locks; it is pinged every second, and reopened if it fails.
"""

import asyncio
import hashlib
import itertools
import logging
import re
import secrets
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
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
"""A lock that every process holds in shared mode. Taking it exclusively proves that no other is running."""
_NEWS_PER_NOTIFY = 100
"""Items of news per NOTIFY, whose payload is limited to 8,000 bytes."""
_TIMEOUT = 10.0
_LONG_TIMEOUT = 600.0
_PAGE = 200
_PING_INTERVAL = 1.0
_PING_TIMEOUT = 2.0
_IDLE_TIMEOUT = "4s"
"""A server that freezes, or whose machine dies without closing its sockets, loses its locks after this."""
_URL_ERRORS = (ValueError, IndexError, OverflowError)
"""What asyncpg raises for a malformed URL."""
_OUTAGE_ERRORS = (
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
        self._control: asyncpg.Connection[Any] | None = None
        """The connection that listens for news and holds the leases."""
        self._control_lock = asyncio.Lock()
        self._held: set[str] = set()
        self._pinger: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: str, *, create: bool) -> Self:
        try:
            if not await _keeps_sessions(url):
                raise Refusal("invalid", server_text("store.pooled"))
            pool = await asyncpg.create_pool(
                url,
                min_size=0,
                max_size=6,
                timeout=_TIMEOUT,
                command_timeout=_TIMEOUT,
                reset=_skip_reset,
            )
        except (*_URL_ERRORS, *_OUTAGE_ERRORS, asyncpg.PostgresError) as error:
            raise _unreachable(error, url) from None
        database = cls(url, pool)
        try:
            await database._migrate(create=create)
            await database._open_control()
        except BaseException as error:
            pool.terminate()
            if isinstance(error, asyncpg.PostgresError):
                raise _unreachable(error, url) from None
            raise
        database._pinger = asyncio.create_task(database._keep_control_open())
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
                while rows := await cursor.fetch(_PAGE, timeout=_LONG_TIMEOUT):
                    yield [tuple(row) for row in rows]

            yield scan

    async def write_all(self, batches: AsyncIterable[Batch]) -> None:
        async with self._connection() as connection, connection.transaction():
            async for sql, rows in batches:
                await connection.executemany(_numbered(sql), rows, timeout=_LONG_TIMEOUT)
            await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, f"{self._name}\n{NEWS_MISSED}")

    async def try_hold(self, name: str) -> bool:
        if name in self._held or not await self._on_control(
            "SELECT pg_try_advisory_lock($1)", _lock_key(name)
        ):
            return False
        self._held.add(name)
        return True

    async def release(self, name: str) -> None:
        if name in self._held:
            self._held.discard(name)
            await self._on_control("SELECT pg_advisory_unlock($1)", _lock_key(name))

    async def lock_out_servers(self) -> None:
        if not await self._on_control("SELECT pg_try_advisory_lock($1)", _lock_key(_PRESENCE)):
            raise Refusal("in_use", server_text("store.database_in_use"))

    async def close(self) -> None:
        await self._commits.finish()
        if self._pinger:
            self._pinger.cancel()
            await asyncio.wait([self._pinger])
        if self._control:
            self._control.terminate()
        self._pool.terminate()

    async def _commit(self, group: Group) -> list[list[list[Row]]]:
        async with self._connection() as connection:
            await connection.execute(
                f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '{_IDLE_TIMEOUT}'"
            )
            try:
                for sql, rows in group.inserts.items():
                    # Every server inserts rows in the same order, so that two groups seldom deadlock.
                    await connection.executemany(_numbered(sql), sorted(rows, key=lambda row: str(row[0])))
                results: list[list[list[Row]]] = [
                    [
                        [tuple(row) for row in await connection.fetch(_numbered(sql), *params)]
                        for sql, params in job
                    ]
                    for job in group.others
                ]
                for start in range(0, len(group.news), _NEWS_PER_NOTIFY):
                    notice = "\n".join([self._name, *group.news[start : start + _NEWS_PER_NOTIFY]])
                    await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, notice)
            except asyncpg.PostgresError:
                await connection.execute("ROLLBACK")
                raise
            await connection.execute("COMMIT")
        return results

    async def _migrate(self, *, create: bool) -> None:
        """Migrate under a lock: of servers that start together, only the first finds anything to do."""
        async with self._connection() as connection, connection.transaction():
            await connection.execute(
                "SELECT pg_advisory_xact_lock($1)", _lock_key("migration"), timeout=_LONG_TIMEOUT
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
                await connection.execute(statement, timeout=_LONG_TIMEOUT)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        with self._explained():
            async with self._pool.acquire(timeout=_TIMEOUT) as connection:
                try:
                    yield connection
                except (TimeoutError, asyncio.CancelledError):
                    # It may be in the middle of a transaction, so it must not go back to the pool.
                    connection.terminate()
                    raise

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn the driver's errors into `Conflict`, `Unavailable` or `Refusal`."""
        try:
            yield
        except asyncpg.IntegrityConstraintViolationError as error:
            raise Conflict(str(error)) from None
        except asyncpg.CharacterNotInRepertoireError:
            raise Refusal("invalid", server_text("nul")) from None
        except asyncpg.DataError:
            raise
        except _OUTAGE_ERRORS as error:
            log.warning("The database is away: %s", _cause(error, self._url))
            raise Unavailable(server_text("store.away")) from None

    async def _on_control(self, sql: str, *params: Any) -> Any:
        async with self._control_lock:
            if self._control is None:
                raise Unavailable(server_text("store.away"))
            try:
                with self._explained():
                    return await self._control.fetchval(sql, *params, timeout=_PING_TIMEOUT)
            except Unavailable:
                self._control.terminate()
                self._control = None
                self._held.clear()
                self._tell(LEASES_LOST)
                raise

    async def _open_control(self) -> None:
        with self._explained():
            control = await asyncpg.connect(self._url, timeout=_PING_TIMEOUT, command_timeout=_PING_TIMEOUT)
            try:
                await control.execute(f"SET idle_session_timeout = '{_IDLE_TIMEOUT}'")
                await control.execute("SELECT pg_advisory_lock_shared($1)", _lock_key(_PRESENCE))
                await control.add_listener(_CHANNEL, self._notified)
            except BaseException:
                control.terminate()
                raise
        self._control = control

    async def _keep_control_open(self) -> None:
        while True:
            await asyncio.sleep(_PING_INTERVAL)
            try:
                if self._control is None:
                    await self._open_control()
                    self._tell(NEWS_MISSED)
                await self._on_control("SELECT 1")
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


async def _keeps_sessions(url: str) -> bool:
    """Whether each connection has a PostgreSQL process to itself, as locks and LISTEN need.

    A pooler in transaction mode lends two idle clients one process, or moves a client between processes.
    """
    async with AsyncExitStack() as stack:
        clients = []
        for _ in range(2):
            clients.append(await asyncpg.connect(url, timeout=_TIMEOUT, statement_cache_size=0))
            stack.callback(clients[-1].terminate)
        seen = {
            (client, await client.fetchval("SELECT pg_backend_pid()", timeout=_TIMEOUT))
            for client in [clients[0], clients[0], clients[1], clients[1]] * 3
        }
    return len(seen) == len({process for _, process in seen}) == 2


async def _skip_reset(_connection: object) -> None:
    """Replaces asyncpg's reset, which costs a round trip. No pooled connection keeps settings or locks."""


@cache
def _numbered(sql: str) -> str:
    """Replace each `?` with `$1`, `$2` and so on."""
    numbers = itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)


def _lock_key(name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"estoc/{name}".encode()).digest()[:8], signed=True)


def _unreachable(error: BaseException, url: str) -> Refusal:
    if isinstance(error, _URL_ERRORS):
        # The driver quotes pieces of a URL that it cannot read, and one may be the password.
        return Refusal("invalid", server_text("store.bad_url"))
    return Unavailable(server_text("store.unreachable", cause=_cause(error, url)))


def _cause(error: BaseException, url: str) -> str:
    """The error's first line, with the URL's password masked."""
    cause = (str(error).splitlines() or [type(error).__name__])[0]
    for password in re.findall(r"://[^:/@]*:(.+)@", url) + re.findall(r"password=([^&]+)", url):
        cause = cause.replace(password, "***")
    return cause
