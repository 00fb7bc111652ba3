"""Does going back in a long fight hold up other tables? Run `python -m tests.bench.rewinding`, on Linux.

While one fight is amended or undone, another socket sends `ping` after `ping`. The measure is the CPU time
that the event loop's thread spent during the slowest, which other work on the machine hardly swells.
Exit 1 says that it passed its bound.
"""

import argparse
import asyncio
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
    pid, other = server.process.pid, await server.gm()
    process, clock = psutil.Process(pid), Path(f"/proc/{pid}/task/{pid}/schedstat")

    def spent():
        return int(clock.read_text().split()[0]) / 1e6

    began, at_rest = spent(), process.memory_info().rss
    task, longest, peak = asyncio.ensure_future(request), 0, at_rest
    while not task.done():
        before = spent()
        await other.request("ping")
        longest, peak = max(longest, spent() - before), max(peak, process.memory_info().rss)
    await task
    grown = (peak - at_rest) / 1e6
    print(f"| {name} | {longest:.0f} | {(spent() - began) / 1000:.1f} | {grown:.0f} |", flush=True)
    return longest


@asynccontextmanager
async def restarted(folder, encounter):
    """A fresh server, whose memory owes nothing to earlier work, and a way to make requests."""
    async with ServerProcess(folder) as server:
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
        await request("watch", since=2**30)
        name = f"{count} fighters, {rounds} rounds"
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
    print("| request | longest hold, ms | the loop's CPU, s | memory gained, MB |\n|---|--:|--:|--:|")
    holds = []
    for size in parser.parse_args().sizes:
        with TemporaryDirectory() as scratch:
            folder = Path(scratch) / "data"
            cases = largest_map(folder) if size == "map" else long_fight(folder, *map(int, size.split("x")))
            holds += [each async for each in cases]
    return int(max(holds) > BOUND_MS)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
