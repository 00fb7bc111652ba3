"""What SQLite's threads and files need."""

import asyncio
import sqlite3
import threading
from contextlib import aclosing

import psutil
import pytest

from estoc.store.connect import open_store

PUT = "INSERT INTO meta VALUES (?, ?)"


@pytest.mark.parametrize("writing", [False, True])
async def test_a_cancelled_transaction_is_closed_only_once_its_call_has_ended(tmp_path, monkeypatch, writing):
    inside, may_leave, closed = (threading.Event() for _ in range(3))

    class Watched(sqlite3.Connection):
        def close(self):
            closed.set()
            if may_leave.is_set():
                super().close()

    def linger():
        inside.set()
        may_leave.wait(10)
        return "v"

    def connect():
        connection = sqlite3.connect(db.path, isolation_level=None, check_same_thread=False, factory=Watched)
        connection.create_function("linger", 0, linger)
        return connection

    async def batches():
        yield "INSERT INTO meta VALUES (?, linger())", [("a",)]

    async def read():
        async with db.snapshot() as scan:
            return [rows async for rows in scan(("SELECT linger()", ()))]

    async with open_store(tmp_path) as db:
        monkeypatch.setattr(db, "_connect", connect)
        task = asyncio.create_task(db.write_all(batches()) if writing else read())
        assert await asyncio.to_thread(inside.wait, 10)
        task.cancel()
        closed_too_soon = await asyncio.to_thread(closed.wait, 0.2)
        may_leave.set()
        await asyncio.wait([task])
        assert (closed_too_soon, closed.is_set(), task.cancelled()) == (False, True, True)
        await db.write((PUT, ("a", "rolled back, so the key is free")))


async def test_a_scan_left_half_read_keeps_no_file_open(tmp_path):
    async with open_store(tmp_path) as db:
        await db.write(*[(PUT, (str(number), "v")) for number in range(1000)])
        async with db.snapshot() as scan:
            pages = scan(("SELECT * FROM meta", ()))
            await anext(pages)
    async with aclosing(pages):
        assert [file.path for file in psutil.Process().open_files() if str(tmp_path) in file.path] == []


async def test_a_commit_waits_for_the_disk_on_macos_too(tmp_path):
    async with open_store(tmp_path) as db:
        assert await db.write(("PRAGMA synchronous", ()), ("PRAGMA fullfsync", ())) == [[(2,)], [(1,)]]
