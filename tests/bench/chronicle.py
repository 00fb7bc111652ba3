"""Does a long history slow anything down? Run `python -m tests.bench.chronicle [FORMAT…]`.

One fight is played, and its entries are copied to fill a small store and a large one. They are measured in
turns, so that each ratio comes from one run. Exit 1 says that a ratio is past its bound.
"""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from estoc.store.sqlite import FILE_NAME
from tests.support.fights import begin, fighter, play_round
from tests.support.server import LocalServer, ServerProcess

SIZES = (1_000, 100_000)
FIGHTS_A_SESSION = 4
BOUND = 1.5
FORMATS = sys.argv[1:] or ("html", "csv", "jsonl")


async def play_a_model(folder):
    async with LocalServer(folder) as server:
        fight = await begin(await server.gm(), *(fighter(name, sheet={"pv": 200}) for name in "ab"))
        for _ in range(19):
            await play_round(fight)
        await fight.answer("a", "feinte")
        return fight.encounter


def copy_rows(db, table, where, **changes):
    """`changes` are SQL, in which `n` is the number of the copy."""
    names = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    columns = ", ".join(changes.get(each, each) for each in names)
    db.execute(f"INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN {table} WHERE {where}")


def fill(model, key, folder, entries, *, one_fight):
    """As many closed fights as make up those entries, with the model left open; or as one long fight."""
    shutil.copytree(model, folder)
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        (length,) = db.execute("SELECT count(*) FROM entries").fetchone()
        db.execute("CREATE TEMPORARY TABLE copies (n INTEGER)")
        db.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, entries // length)])
        own = f"encounter = '{key}'"
        if one_fight:
            copy_rows(db, "entries", own, number=f"number + n * {length}", command="NULL")
            return folder
        session = f"'s' || (n / {FIGHTS_A_SESSION})"
        firsts = f"n = 1 OR n % {FIGHTS_A_SESSION} = 0"
        copy_rows(db, "sessions", firsts, id=session, number=f"2 + n / {FIGHTS_A_SESSION}")
        copy_rows(db, "encounters", "1", id="'e' || n", status="'closed'", session=session)
        copy_rows(db, "entries", own, encounter="'e' || n")
    return folder


async def timed(work):
    began = time.perf_counter()
    await work
    return (time.perf_counter() - began) * 1000


def command(*arguments):
    """Its milliseconds and its peak memory in megabytes."""
    began, peak = time.perf_counter(), 0
    with psutil.Popen([sys.executable, "-m", "estoc", *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
    assert process.returncode == 0
    return (time.perf_counter() - began) * 1000, peak / 1e6


async def use(folder, key):
    server = ServerProcess(folder)
    found = {"starting the server, ms": await timed(server.start())}
    try:
        gm = await server.gm()
        found["opening a fight, ms"] = await timed(gm.watch(key))
        found["listing in the panel, ms"] = median([await timed(gm.request("sessions")) for _ in range(15)])
    finally:
        await server.close_clients()
        await server.stop()
    found["estoc log list, all of it, ms"], _ = command("log", "list", "--data", str(folder))
    return found


async def measure(scratch):
    key = await play_a_model(model := scratch / "model")
    stores = [fill(model, key, scratch / f"many-{size}", size, one_fight=False) for size in SIZES]
    turns = [[await use(folder, key) for folder in stores] for _ in range(3)]
    for name in turns[0][0]:
        yield name, *(median(turn[side][name] for turn in turns) for side in (0, 1))
    stores = [fill(model, key, scratch / f"long-{size}", size, one_fight=True) for size in SIZES]

    def export(form):
        peaks = (command("log", "export", key, "--format", form, "--data", str(each))[1] for each in stores)
        return f"exporting one fight as {form}, peak MB", *peaks

    for row in await asyncio.gather(*(asyncio.to_thread(export, form) for form in FORMATS)):
        yield row


async def main():
    print(f"{os.cpu_count()} cores\n\n| entries | {SIZES[0]:,} | {SIZES[1]:,} | ratio |\n|---|--:|--:|--:|")
    worst = 0
    with TemporaryDirectory() as scratch:
        async for name, small, large in measure(Path(scratch)):
            print(f"| {name} | {small:,.1f} | {large:,.1f} | {large / small:.2f} |", flush=True)
            worst = max(worst, large / small)
    return int(worst > BOUND)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
