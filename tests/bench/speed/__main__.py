"""Estoc beside boardgame.io, Colyseus and a bare echo. Run it with `python -m tests.bench.speed`."""

import argparse
import asyncio
import shutil
import statistics
import subprocess
import sys

from tests.bench.speed.contenders import HERE, Figures, Work, measure
from tests.bench.speed.failover import seconds_to_go_on
from tests.support.postgres import Postgres, programs


def row(name, figures, work):
    p99 = f"{figures.p99:.1f}" if figures.p99 else "-"
    sent = f"{figures.bytes:.0f}" if figures.bytes else "-"
    rounds = figures.commands / work.fighters
    print(
        f"{name:<30}{figures.commands:>11.0f}{rounds:>10.0f}{figures.cpu:>9.0f}{p99:>8}{figures.memory:>7.0f}{sent:>8}",
        flush=True,
    )
    return figures


def peers(work, repeats):
    """The contenders take turns, so that a change in the machine's speed falls on all."""
    names = ("estoc", "boardgame", "colyseus", "echo")
    runs = [{name: measure(name, work) for name in names} for _ in range(repeats)]
    estoc, boardgame, colyseus, echo = (
        row(name, Figures(*map(statistics.median, zip(*(run[name] for run in runs), strict=True))), work)
        for name in names
    )
    print(f"  commands a second, against boardgame.io: {estoc.commands / boardgame.commands:.2f}x")
    print(f"  against Colyseus: {estoc.commands / colyseus.commands:.2f}x")
    print(f"  CPU for a command, against the echo: {estoc.cpu / echo.cpu:.2f}x")


def scale(work, _repeats):
    work = work._replace(rate=0)
    base = row("estoc", measure("estoc", work), work)
    for name in ("tables", "fighters"):
        larger = work._replace(**{name: 10 * getattr(work, name)})
        found = row(f"estoc, {getattr(larger, name)} {name}", measure("estoc", larger), larger)
        ratios = (
            f"{key} {getattr(found, key) / getattr(base, key):.2f}x" for key in ("cpu", "bytes", "memory")
        )
        print("  a command's {}, its {}; {}".format(*ratios))


def postgres(work, _repeats):
    if programs() is None:
        print("PostgreSQL is not installed: its rows are skipped")
        return
    sqlite = row("estoc", measure("estoc", work), work)
    with Postgres(durable=True) as database:
        for name, servers in (("one server", 1), ("two servers", 2)):
            figures = measure("estoc", work, database=database.new_database(), servers=servers)
            row(f"estoc, PostgreSQL, {name}", figures, work)
            print(f"  commands a second, against SQLite: {figures.commands / sqlite.commands:.2f}x")


def failover(_work, repeats):
    if programs() is None:
        return
    with Postgres(durable=True) as database:
        runs = [asyncio.run(seconds_to_go_on(database.new_database())) for _ in range(repeats)]
    for what in runs[0]:
        print(f"after a kill, {what}: {max(run[what] for run in runs):.1f} s at worst")


def main():
    parts = {"peers": peers, "scale": scale, "postgres": postgres, "failover": failover}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="by default, all")
    parser.add_argument("--seconds", type=float, default=Work().seconds, help="of each phase")
    parser.add_argument("--repeats", type=int, default=3, help="of the peers' runs, whose medians are shown")
    given = parser.parse_args()
    if not (HERE / "node_modules").is_dir():
        flags = ("--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund")
        subprocess.run([shutil.which("npm"), "install", *flags], cwd=HERE, check=True)
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    print(f"{'':<30}{'commands/s':>11}{'rounds/s':>10}{'CPU µs':>9}{'p99 ms':>8}{'MB':>7}{'bytes':>8}")
    for name in given.parts or parts:
        parts[name](Work(seconds=given.seconds), given.repeats)


main()
