"""The embedded store: one SQLite file. One thread commits whatever is queued, and another reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterable, AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from estoc.engine.refusal import Refusal
from estoc.store import schema
from estoc.store.database import Batch, Conflict, Database, Row, Scan, Statement, Unavailable
from estoc.store.group_commit import Group, GroupCommit
from estoc.text.keys import server_text

T = TypeVar("T")

FILE_NAME = "estoc.sqlite3"
LOCK_NAME = "estoc.lock"

_PAGE = 200
_STATEMENTS_KEPT = 8
"""The size of sqlite3's statement cache.

It is small because a cached statement keeps its last parameters in memory, and each size of multi-row INSERT
is a different statement.
"""
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class SqliteDatabase(Database):
    def __init__(self, folder: Path, *, exclusive: bool) -> None:
        """Open the folder's store, making or migrating it. It has one `exclusive` user at a time."""
        super().__init__()
        self.path = folder / FILE_NAME
        self._lock = FileLock(folder / LOCK_NAME, thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            if exclusive:
                self._lock.acquire(blocking=False)
            self._writer = self._connect()
            self._migrate()
            self._reader = self._connect()
        except Exception as error:
            self._lock.release()
            if hasattr(self, "_writer"):
                self._writer.close()
            raise self._explain(error, opening=True) from None
        self._writing = ThreadPoolExecutor(1, "estoc-write")
        self._reading = ThreadPoolExecutor(1, "estoc-read")
        self._commits = GroupCommit(self._commit)
        self._held: set[str] = set()

    async def read(self, sql: str, *params: Any) -> list[Row]:
        def fetch() -> list[Row]:
            return self._reader.execute(sql, params).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._reading, fetch)
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from None

    async def write(self, *statements: Statement, news: str | None = None) -> list[list[Row]]:
        return await self._commits.submit(statements, news)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Scan]:
        async with self._transaction("BEGIN") as long:

            async def scan(query: Statement) -> AsyncIterator[list[Row]]:
                cursor = await long.do(long.query, *query)
                while rows := await long.do(cursor.fetchmany, _PAGE):
                    yield rows

            yield scan

    async def write_all(self, batches: AsyncIterable[Batch]) -> None:
        async with self._transaction("BEGIN IMMEDIATE") as long:
            async for sql, rows in batches:
                await long.do(long.execute_many, sql, rows)

    async def try_hold(self, name: str) -> bool:
        free = name not in self._held
        self._held.add(name)
        return free

    async def release(self, name: str) -> None:
        self._held.discard(name)

    async def lock_out_servers(self) -> None:
        try:
            if not self._lock.is_locked:
                self._lock.acquire(blocking=False)
        except Timeout as error:
            raise self._explain(error) from None

    async def close(self) -> None:
        await self._commits.finish()
        self._reading.shutdown()
        self._writing.shutdown()
        self._reader.close()
        self._writer.close()
        self._lock.release()

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator["_LongTransaction"]:
        long = _LongTransaction()
        try:
            try:
                await long.do(long.begin, self._connect, begin)
                yield long
                await long.do(long.query, "COMMIT")
            finally:
                await long.close()
        except sqlite3.Error as error:
            raise self._explain(error) from None

    async def _commit(self, group: Group) -> list[list[list[Row]]]:
        return await asyncio.get_running_loop().run_in_executor(self._writing, self._commit_now, group)

    def _commit_now(self, group: Group) -> list[list[list[Row]]]:
        # After each call into SQLite, this thread waits to get the GIL back from the event loop, so calls are
        # kept few. Most groups are one INSERT, which needs no BEGIN or COMMIT.
        writer = self._writer
        inserts = [_as_one_insert(sql, rows) for sql, rows in group.inserts.items()]
        try:
            if len(inserts) == 1 and not group.others:
                writer.execute(*inserts[0])
                return []
            writer.execute("BEGIN IMMEDIATE")
            for insert in inserts:
                writer.execute(*insert)
            results: list[list[list[Row]]] = [
                [writer.execute(*each).fetchall() for each in job] for job in group.others
            ]
            writer.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                writer.rollback()
            raise self._explain(error) from None
        return results

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path,
            timeout=5,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=_STATEMENTS_KEPT,
        )
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = FULL")
            # In kibibytes. Play only appends, and the system's own cache has the rest.
            connection.execute("PRAGMA cache_size = -1024")
            # On macOS, fsync alone leaves a commit in the drive's cache. Other systems ignore this.
            connection.execute("PRAGMA fullfsync = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _migrate(self) -> None:
        writer = self._writer
        if not schema.upgrade(self._format()):
            return
        writer.execute("PRAGMA journal_mode = WAL")
        writer.execute("BEGIN IMMEDIATE")
        for statement in schema.upgrade(self._format()):
            writer.execute(statement)
        writer.execute("COMMIT")

    def _format(self) -> int:
        if not self._writer.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            return 0
        found = None
        if {"key", "value"} <= {column[1] for column in self._writer.execute("PRAGMA table_info(meta)")}:
            found = self._writer.execute(schema.READ_FORMAT).fetchone()
        return schema.format_of(found and found[0], str(self.path))

    def _explain(self, error: Exception, *, opening: bool = False) -> Exception:
        if isinstance(error, Timeout):
            return Refusal("in_use", server_text("store.in_use", folder=str(self.path.parent)))
        if isinstance(error, sqlite3.IntegrityError):
            return Conflict(str(error))
        if is_damage(error):
            return Unavailable(server_text("store.damaged", path=str(self.path)))
        if isinstance(error, sqlite3.OperationalError | OSError):
            cause = getattr(error, "strerror", None) or str(error)
            if opening:
                return Unavailable(server_text("store.unusable", folder=str(self.path.parent), cause=cause))
            return Unavailable(server_text("store.disk", cause=cause))
        return error


class _LongTransaction:
    """A connection with a thread of its own. Closing it rolls back what is not committed.

    A call that asyncio cancels keeps running in its thread, and closing the connection meanwhile would crash
    the process. So the close is queued on that same thread.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "estoc-long")
        self._opened = ExitStack()

    async def do(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)

    def begin(self, connect: Callable[[], sqlite3.Connection], sql: str) -> None:
        self._connection = self._opened.enter_context(closing(connect()))
        self.query(sql)

    def query(self, sql: str, params: Sequence[Any] = ()) -> sqlite3.Cursor:
        # A cursor left half read would keep the file open, and Windows could then not move or delete it.
        return self._opened.enter_context(closing(self._connection.cursor())).execute(sql, params)

    def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        # Close the cursor now. If another thread freed it later, that would reset the cached statement while
        # the next batch is using it.
        self._connection.executemany(sql, rows).close()

    async def close(self) -> None:
        closed = asyncio.wrap_future(self._thread.submit(self._opened.close))
        self._thread.shutdown(wait=False)
        await asyncio.shield(closed)


def _as_one_insert(sql: str, rows: Sequence[Row]) -> Statement:
    head, _, values = sql.partition(" VALUES ")
    return f"{head} VALUES {', '.join([values] * len(rows))}", list(chain.from_iterable(rows))


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(_DAMAGED)
