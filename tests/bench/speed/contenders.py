"""Starts one contender, puts the load on it, and measures its processes."""

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from estoc.store import campaigns, seats
from estoc.store.connect import open_store
from estoc.store.sqlite import FILE_NAME
from tests.support.programs import free_port

HERE = Path(__file__).parent
LONGEST_RUN = 600
SEAT_EVERYBODY = """
import asyncio, json, pathlib, sys
from tests.bench.speed.contenders import Work, _seat_everybody
print(json.dumps(asyncio.run(_seat_everybody(pathlib.Path(sys.argv[1]), None, Work()))))
"""


class Work(NamedTuple):
    tables: int = 100
    fighters: int = 10
    seconds: float = 8
    rate: int = 500
    odds: bool = False
    """Whether every seat asks for odds at every prompt."""
    together: bool = False
    """Whether the GM gives his answers for all the guards as one command."""
    meet: bool = False
    """Whether a table's sockets share one of several servers, as its affinity has a proxy arrange."""


class Figures(NamedTuple):
    commands: float
    """A second, in the closed loop."""
    rounds: float
    cpu: float
    """Microseconds a command, in the server's processes."""
    bytes: float
    """Sent a command, where the load counts them."""
    memory: float
    """Megabytes resident."""
    p99: float
    """Milliseconds, at the work's rate. 0 if it has none."""
    odds: float
    """The share of the odds asked for at that rate that came before their prompt closed."""
    stored: float
    """Bytes a round in SQLite's file, indexes included."""


def measure(contender, work, *, database=None, servers=1, source=None):
    """`source` is the `server` folder of another version of Estoc."""
    ports = [free_port() for _ in range(servers)]
    # Under the checkout, since the system's temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=HERE, prefix="run-") as name, ExitStack() as stack:
        folder = Path(name)
        plan = {"contender": contender, "ports": ports, **work._asdict()}
        if contender == "estoc":
            plan["keys"] = _seats(folder, database, work, source)
        started = [
            stack.enter_context(_serving(_command(contender, port, folder, database, work), source))
            for port in ports
        ]
        (folder / "plan.json").write_text(json.dumps(plan))
        figures = _load(folder / "plan.json", started, work)
        return figures._replace(stored=_bytes_a_round(folder / FILE_NAME, work))


def _bytes_a_round(file, work):
    if not file.exists():
        return 0
    with closing(sqlite3.connect(file)) as db:
        size, entries = db.execute(
            "SELECT page_count * page_size, (SELECT count(*) FROM entries)"
            " FROM pragma_page_count, pragma_page_size"
        ).fetchone()
    return size / entries * work.fighters


def environment(source):
    return os.environ | {"NODE_ENV": "production"} | ({"PYTHONPATH": str(source)} if source else {})


def _seats(folder, database, work, source):
    if source is None:
        return asyncio.run(_seat_everybody(folder, database, work))
    # An older version would refuse a store of today's format, so its own benchmark makes one.
    command = [sys.executable, "-c", SEAT_EVERYBODY, folder]
    return json.loads(subprocess.check_output(command, cwd=source.parent, env=environment(source)))


def _command(contender, port, folder, database, work):
    if contender == "estoc":
        store = ["--database", database] if database else ["--data", folder]
        return [sys.executable, "-m", "estoc", "serve", "--port", str(port), "--lang", "en", *store]
    if contender == "echo":
        return [sys.executable, HERE / "echo.py", str(port)]
    return ["node", HERE / f"{contender}.mjs", str(port), str(work.fighters)]


@contextmanager
def _serving(command, source):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment(source)) as process:
        try:
            if not any("ready" in line or "Ctrl+C" in line for line in process.stdout):
                raise SystemExit(f"{command} did not start")
            yield psutil.Process(process.pid)
        finally:
            process.kill()


def _load(plan, servers, work):
    phases = {}
    with subprocess.Popen(["node", HERE / "load.mjs", plan], stdout=subprocess.PIPE, text=True) as load:
        watchdog = threading.Timer(LONGEST_RUN, load.kill)
        watchdog.start()
        for line in load.stdout:
            phase = json.loads(line)
            phase["cpu"] = sum(sum(server.cpu_times()[:2]) for server in servers)
            phase["memory"] = sum(server.memory_info().rss for server in servers) / 1e6
            phases[phase["phase"]] = phase
        watchdog.cancel()
    if load.returncode:
        raise SystemExit("the load failed")
    closed = phases["closed"]
    return Figures(
        closed["commands"] / closed["seconds"],
        closed["commands"] / closed["seconds"] / work.fighters,
        1e6 * (closed["cpu"] - phases["warm"]["cpu"]) / closed["commands"],
        closed["bytes"] / closed["commands"],
        closed["memory"],
        phases.get("paced", {}).get("p99", 0),
        phases.get("paced", {}).get("odds") or 0,
        stored=0,
    )


async def _seat_everybody(folder, database, work):
    """A campaign a table, with the seats of `cast` in toy.mjs."""
    heroes = [f"f{index}" for index in range(round(work.fighters * 0.4))]

    async def table(db, number):
        campaign = await campaigns.ensure_campaign(db, f"table {number}")
        keys = []
        for role, owns in [("gm", []), *(("player", heroes[seat::4]) for seat in range(4))]:
            ticket = await seats.invite(db, campaign.id, role, role, owns)
            keys.append((await seats.redeem_ticket(db, ticket.secret, ""))[1])
        return keys

    async with open_store(folder, database) as db:
        return await asyncio.gather(*(table(db, number) for number in range(work.tables)))
