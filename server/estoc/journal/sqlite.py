"""The embedded store: one SQLite file. One thread commits whatever is queued, and another reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterable, AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from estoc.engine.refusal import Refusal
from estoc.journal import schema
from estoc.journal.database import Batch, Conflict, Database, Row, Scan, Statement, Unavailable, t

FILE_NAME = "estoc.sqlite3"

_Job = tuple[Statement, ...]
_Result = list[list[Row]] | Exception
_PAGE = 200
_DAMAGED = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class SqliteDatabase(Database):
    def __init__(self, folder: Path, *, exclusive: bool) -> None:
        """Open the folder's store, making or migrating it. It has one `exclusive` user at a time."""
        super().__init__()
        self.path = folder / FILE_NAME
        self._lock = FileLock(folder / "estoc.lock", thread_local=False)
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
            raise self._explain(error) from None
        self._writing = ThreadPoolExecutor(1, "estoc-write")
        self._reading = ThreadPoolExecutor(1, "estoc-read")
        self._queue: list[tuple[_Job, asyncio.Future[list[list[Row]]]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._held: set[str] = set()

    async def read(self, sql: str, *params: Any) -> list[Row]:
        def fetch() -> list[Row]:
            return self._reader.execute(sql, params).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._reading, fetch)
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from None

    async def write(self, *statements: Statement, news: str | None = None) -> list[list[Row]]:
        loop = asyncio.get_running_loop()
        done: asyncio.Future[list[list[Row]]] = loop.create_future()
        self._queue.append((statements, done))
        if self._committer is None:
            self._committer = loop.create_task(self._commit_queue())
        return await done

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Scan]:
        async with self._transaction("BEGIN") as connection:

            async def scan(query: Statement) -> AsyncIterator[list[Row]]:
                cursor = await asyncio.to_thread(connection.execute, *query)
                while rows := await asyncio.to_thread(cursor.fetchmany, _PAGE):
                    yield rows

            yield scan

    async def write_all(self, batches: AsyncIterable[Batch]) -> None:
        async with self._transaction("BEGIN IMMEDIATE") as connection:
            async for sql, rows in batches:
                await asyncio.to_thread(connection.executemany, sql, rows)

    async def try_hold(self, name: str) -> bool:
        free = name not in self._held
        self._held.add(name)
        return free

    async def release(self, name: str) -> None:
        self._held.discard(name)

    async def close(self) -> None:
        if self._committer:
            await self._committer
        self._reading.shutdown()
        self._writing.shutdown()
        self._reader.close()
        self._writer.close()
        self._lock.release()

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[sqlite3.Connection]:
        """A long transaction has a connection of its own, whose closing rolls back what is not committed."""
        try:
            connection = await asyncio.to_thread(self._connect)
            try:
                await asyncio.to_thread(connection.execute, begin)
                yield connection
                await asyncio.to_thread(connection.commit)
            finally:
                await asyncio.to_thread(connection.close)
        except sqlite3.Error as error:
            raise self._explain(error) from None

    async def _commit_queue(self) -> None:
        """Group commit: all that came in during one commit shares the next one's wait for the disk."""
        loop = asyncio.get_running_loop()
        while self._queue:
            batch, self._queue = self._queue, []
            results = await loop.run_in_executor(self._writing, self._commit, [job for job, _ in batch])
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)
        self._committer = None

    def _commit(self, jobs: list[_Job]) -> list[_Result]:
        writer = self._writer
        try:
            writer.execute("BEGIN IMMEDIATE")
            results: list[_Result] = [[writer.execute(*each).fetchall() for each in job] for job in jobs]
            writer.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                writer.rollback()
            if len(jobs) > 1 and not isinstance(error, sqlite3.OperationalError):
                # One job's fault must not fail the others.
                return [result for job in jobs for result in self._commit([job])]
            return [self._explain(error) for _ in jobs]
        return results

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=5, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = FULL")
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
        tables = [
            name for (name,) in self._writer.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        if not tables:
            return 0
        found = (
            "meta" in tables
            and self._writer.execute("SELECT value FROM meta WHERE key = 'format'").fetchone()
        )
        if not found:
            raise Refusal("invalid", t("store.foreign", path=str(self.path)))
        return int(found[0])

    def _explain(self, error: Exception) -> Exception:
        if isinstance(error, Timeout):
            return Refusal("in_use", t("store.in_use", folder=str(self.path.parent)))
        if isinstance(error, sqlite3.IntegrityError):
            return Conflict(str(error))
        if getattr(error, "sqlite_errorname", "").startswith(_DAMAGED):
            return Unavailable(t("store.damaged", path=str(self.path)))
        if isinstance(error, sqlite3.OperationalError | OSError):
            return Unavailable(t("store.disk", cause=getattr(error, "strerror", None) or str(error)))
        return error
