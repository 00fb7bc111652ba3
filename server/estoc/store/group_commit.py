"""Group commit: the writes that arrive during one commit all go into the next, to share its disk sync."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from typing import Any

from estoc.engine.record import Record
from estoc.store.database import Row, Statement, Unavailable

_LARGEST_GROUP = 256


class Job(Record):
    """One caller's transaction."""

    statements: Sequence[Statement]
    news: str | None
    done: asyncio.Future[list[list[Row]]]


class Group(Record):
    """The jobs of one transaction. Lone INSERTs are gathered by their SQL, to be run in one call."""

    inserts: dict[str, list[Sequence[Any]]]
    others: list[Sequence[Statement]]
    news: list[str]


Commit = Callable[[Group], Awaitable[list[list[list[Row]]]]]
"""Commits a group as one transaction, and returns the rows of each statement of its `others`."""


class GroupCommit:
    def __init__(self, commit: Commit) -> None:
        self._commit = commit
        self._queue: list[Job] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, statements: Sequence[Statement], news: str | None) -> Awaitable[list[list[Row]]]:
        loop = asyncio.get_running_loop()
        job = Job(statements, news, loop.create_future())
        self._queue.append(job)
        if self._task is None:
            self._task = loop.create_task(self._drain())
        return job.done

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        while self._queue:
            jobs, self._queue = self._queue[:_LARGEST_GROUP], self._queue[_LARGEST_GROUP:]
            await self._commit_jobs(jobs)
        self._task = None

    async def _commit_jobs(self, jobs: list[Job]) -> None:
        group, plain, others = Group({}, [], []), [], []
        for job in jobs:
            if len(job.statements) == 1 and _is_plain_insert(job.statements[0][0]):
                sql, params = job.statements[0]
                group.inserts.setdefault(sql, []).append(params)
                plain.append(job)
            else:
                group.others.append(job.statements)
                others.append(job)
            if job.news:
                group.news.append(job.news)
        try:
            results = await self._commit(group)
        except Exception as error:
            if len(jobs) > 1 and not isinstance(error, Unavailable):
                # Retry each half, so that only the faulty job fails.
                await self._commit_jobs(jobs[: len(jobs) // 2])
                await self._commit_jobs(jobs[len(jobs) // 2 :])
                return
            for job in jobs:
                if not job.done.cancelled():
                    job.done.set_exception(error)
            return
        results += [[[]] for _ in plain]
        for job, rows in zip(others + plain, results, strict=True):
            if not job.done.cancelled():
                job.done.set_result(rows)


@lru_cache(maxsize=256)
def _is_plain_insert(sql: str) -> bool:
    return sql.startswith("INSERT") and sql.endswith("?)") and " VALUES (" in sql and " ON " not in sql
