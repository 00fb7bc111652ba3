"""Benchmarks of pilots, odds and the balance check.

    python -m tests.bench.tactics [--quick] [strength] [duel] [optimum] [decisions] [simulation] [neighbours]

With no part named it runs them all. `--quick` plays fewer fights, to see that all works.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from estoc.tactics import outcomes, search
from estoc.tactics.estimates import interval
from estoc.tactics.odds import Query, odds
from estoc.tactics.pilots import PILOTS
from estoc.tactics.simulation import Scenario, play_many
from estoc.tactics.tactician import EFFORT
from estoc.tactics.workers import PackedRules, Workers, cores
from tests.support.arenas import GAMES, brawl, duel, opened, questions, started
from tests.support.fights import begin, fighter, play_round
from tests.support.server import ServerProcess
from tests.support.solving import Duel

MIRRORS = {
    "gant-epee": (1500, 120),
    "te-deum": (400, 50),
    "solomon-kane": (2000, EFFORT),
    "flamberge": (300, 50),
    "lames-du-cardinal": (300, 50),
}
"""The fights, and the tactician's effort, that each game can afford."""
DUELS = 20_000


def percentile(samples, share):
    return sorted(samples)[int(share * (len(samples) - 1))]


async def wins(workers, game, pilots, fights, effort, seatings=("ab", "ba")):
    """The first pilot's share of wins, with its interval. The fights are shared between the seatings."""
    rules, state = opened(duel(game))
    won, each = 0, fights // len(seatings)
    for seed, seats in enumerate(seatings):
        scenario = Scenario(PackedRules.of(rules), state, dict(zip(seats, pilots, strict=True)), effort)
        won += (await play_many(workers, scenario, seed, each, lambda _: None)).winners[seats[0]]
    low, high = interval(won, fights)
    return f"{won / fights:.1%} ({low * 100:.1f} to {high * 100:.1f})"


async def strength(scale):
    print("Mirror duels won; plain plays four times the fights")
    print(
        "| game | fights, effort | tactician v plain | plain v plain | tactician v random | plain v random |"
    )
    workers = Workers(cores())
    for game, (affordable, effort) in MIRRORS.items():
        fights = round(affordable * scale)
        cells = [
            await wins(workers, game, (pilot, against), fights * times, effort)
            for against in ("plain", "random")
            for pilot, times in (("tactician", 1), ("plain", 4))
        ]
        print(f"| {game} | {fights}, {effort} | {' | '.join(cells)} |")
    await workers.close()


async def duel_of_1626(scale):
    """Exchanges are simultaneous, so one seating is enough."""
    fights, workers = round(DUELS * scale * scale), Workers(cores())
    share = await wins(workers, "gant-epee", ("tactician", "plain"), fights, EFFORT, ("ab",))
    print(f"1626 duel, tactician at effort {EFFORT} v plain, {fights} fights: {share}")
    await workers.close()


async def optimum(scale):
    """Exact, so there is nothing to scale."""
    solved = Duel(duel("solomon-kane"))
    plain, tactician = (solved.value_of(PILOTS[name]) for name in ("plain", "tactician"))
    print(f"Solomon Kane duel against plain: plain wins {plain:.2%}, tactician {tactician:.2%}, ", end="")
    print(f"the best play {solved.optimum():.2%} ({len(solved.states)} positions)")


async def decisions(scale):
    """Processor time, with no ranking remembered, at every third question of fights of 4 against 6."""
    count = max(20, round(150 * scale))
    print(f"Four against six, {count} prompts, ms (median, 95th percentile)")
    print("| game | decision | odds |")
    for game in GAMES:
        thinking, counting, seed = [], [], 0
        outcomes._chances.cache_clear()
        while len(thinking) < count:
            run = started(brawl(game), seed := seed + 1)
            for number, who in enumerate(questions(run, "tactician" if seed % 2 else "plain", effort=8)):
                if number % 3 == 0 and len(thinking) < count:
                    search._rankings.clear()
                    thinking.append(_milliseconds(PILOTS["tactician"], run, who, Random(number)))
                    counting.append(_milliseconds(odds, run, Query(who)))
        cells = [
            f"{percentile(each, 0.5):.0f}, {percentile(each, 0.95):.0f}" for each in (thinking, counting)
        ]
        print(f"| {game} | {' | '.join(cells)} |")


def _milliseconds(function, *arguments):
    began = time.process_time()
    function(*arguments)
    return (time.process_time() - began) * 1000


async def simulation(scale):
    """Wall time of the whole command, starting up included."""
    runs = round(10_000 * scale)
    one, two = (_command(duel("gant-epee"), "--runs", runs, "--jobs", jobs)[0] for jobs in (1, 2))
    print(f"{runs} plain 1626 duels: {one:.1f} s on one core, {two:.1f} s on two, {one / two:.2f}×")
    print("The default check of four against six:")
    print("| game | seconds | points |")
    for game in GAMES:
        seconds, balance = _command(brawl(game, "tactician"), *(() if scale == 1 else ("--runs", 100)))
        widest = max(high - low for low, high in balance["intervals"].values())
        print(f"| {game} | {seconds:.1f} | ±{widest * 50:.1f} |")


def _command(encounter, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "fight.json")
        file.write_text(json.dumps(encounter), encoding="utf-8")
        command = [sys.executable, "-m", "estoc", "simulate", file, "--seed", 1, "--json", *arguments]
        began = time.perf_counter()
        done = subprocess.run(list(map(str, command)), capture_output=True, check=True)
        return time.perf_counter() - began, json.loads(done.stdout)


async def neighbours(scale):
    """How long a round of one table takes, alone and beside another table's balance check."""
    rounds = max(200, round(1500 * scale))
    with tempfile.TemporaryDirectory() as folder:
        async with ServerProcess(Path(folder)) as server:
            gm, neighbour = await server.gm(), await server.gm()
            await _slowest_rounds(gm, 100)
            idle = await _slowest_rounds(gm, rounds)
            check = asyncio.create_task(
                neighbour.request("simulate", id="check", draft=brawl("gant-epee"), runs=100_000)
            )
            beside = await _slowest_rounds(gm, rounds)
            assert not check.done()
            await neighbour.request("simulate_cancel", request="check")
            await asyncio.gather(check, return_exceptions=True)
    print(f"99th percentile of {rounds} rounds: {idle:.1f} ms idle, {beside:.1f} ms beside a check, ", end="")
    print(f"{beside / idle:.2f}×")


async def _slowest_rounds(gm, count):
    tireless = [fighter(key, sheet={"pv": 9999}) for key in "ab"]
    fight, times = await begin(gm, *tireless, settings={"round_limit": 100_000}), []
    for _ in range(count):
        began = time.perf_counter()
        await play_round(fight)
        times.append((time.perf_counter() - began) * 1000)
    return percentile(times, 0.99)


PARTS = {
    "strength": strength,
    "duel": duel_of_1626,
    "optimum": optimum,
    "decisions": decisions,
    "simulation": simulation,
    "neighbours": neighbours,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    for name in arguments.parts or PARTS:
        began = time.perf_counter()
        asyncio.run(PARTS[name](0.1 if arguments.quick else 1))
        print(f"({name}: {time.perf_counter() - began:.0f} s on {cores()} cores)\n")


if __name__ == "__main__":
    main()
