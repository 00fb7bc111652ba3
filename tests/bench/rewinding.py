"""Does going back in a long fight hold up other tables? Run `python -m tests.bench.rewinding`.

The measure is the most CPU time that the server spends between two turns of its event loop. Other work on the
machine hardly swells it.
Exit 1 says that one passed the bound.
"""

import argparse
import asyncio
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.bench.maps import building, fighters
from tests.support.fights import begin, fighter
from tests.support.server import ServerProcess

BOUND_MS = 50
UNBEATABLE = {"pv": 999, "bravoure": 99}
BLUNT = {"armes": {"rapiere": {"damage": "1d2"}}}


async def measure(server, name, request):
    process, printed = psutil.Process(server.process.pid), len(server.output)
    peak = at_rest = process.memory_info().rss
    task, began = asyncio.ensure_future(request), sum(process.cpu_times()[:2])
    while not task.done():
        await asyncio.sleep(0.01)
        peak = max(peak, process.memory_info().rss)
    await task
    await asyncio.sleep(0.1)
    longest = max(map(float, re.findall(r"held (\S+)", server.output[printed:])), default=0)
    spent, grown = sum(process.cpu_times()[:2]) - began, (peak - at_rest) / 1e6
    print(f"| {name} | {longest:.0f} | {spent:.1f} | {grown:.0f} |", flush=True)
    return longest


@asynccontextmanager
async def restarted(folder, encounter):
    """A fresh server, whose memory owes nothing to earlier work, and a way to make requests."""
    async with ServerProcess(folder, program=("-m", "tests.bench.timed_server")) as server:
        gm = await server.gm()
        yield server, lambda kind, **keys: gm.request(kind, encounter=encounter, **keys)


async def long_fight(folder, count, rounds):
    async with ServerProcess(folder) as server:
        gm = await server.gm()
        people = [fighter(f"f{n}", "ab"[n % 2], sheet=UNBEATABLE, pilot="plain") for n in range(count)]
        fight = await begin(gm, *people, settings={"pace": 0, "round_limit": rounds}, house_rules=BLUNT)
        gm.listeners.clear()
        await fight.until(lambda view: view["outcome"])
        assert fight.view["round"] == rounds
        roll = next(each["rolls"][0]["id"] for each in fight.events if "rolls" in each)
        fight.events.clear()
    async with restarted(folder, fight.encounter) as (server, request):
        name = f"{count} fighters, {rounds} rounds"
        yield await measure(server, f"{name}: reload", request("watch", since=2**30))
        yield await measure(server, f"{name}: amend the first roll", request("amend", roll=roll, value=1))
        # The entries so far are the opening, one a round, and the amendment's undo.
        first = rounds + 3
        yield await measure(
            server, f"{name}: preview an undo of it all", request("undo_preview", entry=first)
        )
        yield await measure(server, f"{name}: undo it all", request("undo", entry=first))


async def largest_map(folder):
    map = building(250, 20_000)
    async with ServerProcess(folder) as server:
        fight = await begin(await server.gm(), *fighters(map, 0), map=map)
        await fight.rule("gauge", fighter="f0", gauge="pv", value=5)
        entry = fight.events[-1]["entry"]
        await fight.rule("walls", walls=map["walls"][:-1])
    async with restarted(folder, fight.encounter) as (server, request):
        yield await measure(server, "20,000 walls, just redrawn: reload", request("watch"))
        yield await measure(server, "20,000 walls, just redrawn: undo", request("undo", entry=entry))


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=["10x20", "10x200", "100x20", "100x200", "map"])
    print("| request | longest turn, ms | CPU, s | memory gained, MB |\n|---|--:|--:|--:|")
    holds = []
    for size in parser.parse_args().sizes:
        with TemporaryDirectory() as scratch:
            folder = Path(scratch) / "data"
            cases = largest_map(folder) if size == "map" else long_fight(folder, *map(int, size.split("x")))
            holds += [each async for each in cases]
    return int(max(holds) > BOUND_MS)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
