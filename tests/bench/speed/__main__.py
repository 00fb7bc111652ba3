"""Estoc beside boardgame.io, Colyseus and a bare echo. Run it with `python -m tests.bench.speed`."""

import argparse
import asyncio
import shutil
import statistics
import subprocess
import sys
from functools import partial
from itertools import product

from tests.bench.speed.contenders import HERE, Figures, Work, measure
from tests.bench.speed.failover import seconds_to_go_on
from tests.bench.speed.released import first_release, seconds_a_crowded_round, seconds_to_check
from tests.support.arenas import GAMES
from tests.support.postgres import Postgres, programs


def row(name, figures):
    p99 = f"{figures.p99:.1f}" if figures.p99 else "-"
    sent = f"{figures.bytes:.0f}" if figures.bytes else "-"
    print(
        f"{name:<30}{figures.commands:>11.0f}{figures.rounds:>10.0f}{figures.cpu:>9.0f}{p99:>8}{figures.memory:>7.0f}{sent:>8}",
        flush=True,
    )
    return figures


def in_turns(contenders, repeats):
    """Medians, by name. The contenders take turns, so that a change in the machine's speed falls on all."""
    runs = [{name: run() for name, run in contenders.items()} for _ in range(repeats)]
    return [
        row(name, Figures(*map(statistics.median, zip(*(run[name] for run in runs), strict=True))))
        for name in contenders
    ]


def peers(work, repeats):
    names = ("estoc", "boardgame", "colyseus", "echo")
    estoc, boardgame, colyseus, echo = in_turns(
        {each: partial(measure, each, work) for each in names}, repeats
    )
    print(f"  commands a second, against boardgame.io: {estoc.commands / boardgame.commands:.2f}x")
    print(f"  99th percentile, against boardgame.io: {estoc.p99 / boardgame.p99:.2f}x")
    print(f"  commands a second, against Colyseus: {estoc.commands / colyseus.commands:.2f}x")
    print(f"  CPU for a command, against the echo: {estoc.cpu / echo.cpu:.2f}x")


def odds(work, repeats):
    kinds = {"estoc": work, "with odds at every prompt": work._replace(odds=True)}
    without, asking = in_turns(
        {name: partial(measure, "estoc", each) for name, each in kinds.items()}, repeats
    )
    print(f"  99th percentile: {asking.p99 / without.p99:.2f}x; odds that came in time: {asking.odds:.0%}")


def together(work, repeats):
    """An answer counts as a command here, however it is sent."""
    work = work._replace(rate=0)
    kinds = {"estoc": work, "the GM's answers together": work._replace(together=True)}
    singly, at_once = in_turns(
        {name: partial(measure, "estoc", each) for name, each in kinds.items()}, repeats
    )
    print(f"  rounds a second: {at_once.rounds / singly.rounds:.2f}x")


def release(work, repeats):
    """Against the first release, from this repository's history, on this same Python."""
    with first_release() as source:
        versions = {"first release": source, "estoc": None}
        then, now = in_turns(
            {name: partial(measure, "estoc", work, source=each) for name, each in versions.items()}, repeats
        )
        print(f"  commands a second: {now.commands / then.commands:.2f}x")
        print(f"  bytes stored a round: {now.stored:.0f}, or {now.stored / then.stored:.2f}x")
        timed = {"the balance check": seconds_to_check, "a round of 100 fighters": seconds_a_crowded_round}
        for (what, seconds), game in product(timed.items(), GAMES):
            runs = [[seconds(game, each) for each in versions.values()] for _ in range(repeats)]
            before, after = map(statistics.median, zip(*runs, strict=True))
            print(f"  {what}, {game}: {after:.2f} s, or {before / after:.2f}x as fast", flush=True)


def scale(work, repeats):
    work = work._replace(rate=0)
    sizes = {
        "estoc": work,
        f"{10 * work.tables} tables": work._replace(tables=10 * work.tables),
        f"{10 * work.fighters} fighters": work._replace(fighters=10 * work.fighters),
    }
    base, *larger = in_turns({name: partial(measure, "estoc", size) for name, size in sizes.items()}, repeats)
    for name, found in zip([*sizes][1:], larger, strict=True):
        cpu, sent, memory = found.cpu / base.cpu, found.bytes / base.bytes, found.memory / base.memory
        print(f"  {name}: a command's CPU {cpu:.2f}x, its bytes {sent:.2f}x; memory {memory:.2f}x")


def postgres(work, repeats):
    if programs() is None:
        print("PostgreSQL is not installed: its rows are skipped")
        return
    with Postgres(durable=True) as database:

        def shared(servers, *, meet=False):
            return measure(
                "estoc", work._replace(meet=meet), database=database.new_database(), servers=servers
            )

        stores = {
            "SQLite": partial(measure, "estoc", work),
            "PostgreSQL, one server": partial(shared, 1),
            "PostgreSQL, two servers": partial(shared, 2),
            "two, a table on one of them": partial(shared, 2, meet=True),
        }
        sqlite, *others = in_turns(stores, repeats)
    for name, found in zip([*stores][1:], others, strict=True):
        print(f"  {name}: commands a second, against SQLite: {found.commands / sqlite.commands:.2f}x", end="")
        print(f"; CPU a command, against one server: {found.cpu / others[0].cpu:.2f}x")


def failover(_work, repeats):
    if programs() is None:
        return
    with Postgres(durable=True) as database:
        runs = [asyncio.run(seconds_to_go_on(database.new_database())) for _ in range(repeats)]
    for what in runs[0]:
        print(f"after a kill, {what}: {max(run[what] for run in runs):.1f} s at worst")


def main():
    parts = {
        "peers": peers,
        "odds": odds,
        "together": together,
        "release": release,
        "scale": scale,
        "postgres": postgres,
        "failover": failover,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="by default, all")
    parser.add_argument("--seconds", type=float, default=Work().seconds, help="of each phase")
    parser.add_argument("--repeats", type=int, default=3, help="of each run, whose medians are shown")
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
