"""What a map costs the server. Run it with `python -m tests.bench.maps`."""

import argparse
import asyncio
import statistics
import tempfile
from pathlib import Path
from random import Random

import psutil

from tests.support.fights import begin, fighter
from tests.support.maps import field, wall
from tests.support.server import ServerProcess

ROOM = 8
ROUNDS = 10
TABLES = 10
LIBRARIES = ("numpy", "scipy", "shapely")


def building(side, walls):
    """Rooms with a door in each wall, and as many tables and screens as make up that number of walls."""
    random, drawn = Random(side), []
    for x in range(0, side - ROOM + 1, ROOM):
        for y in range(0, side - ROOM + 1, ROOM):
            for start, end, kind in ((0, 3, "wall"), (3, 5, "door"), (5, ROOM, "wall")):
                drawn += [wall(x + start, y, x + end, y, kind), wall(x, y + start, x, y + end, kind)]
    while len(drawn) < walls:
        x, y, (dx, dy) = random.randrange(side), random.randrange(side), random.choice([(1, 0), (0, 1)])
        drawn.append(wall(x, y, x + dx, y + dy, random.choice(("wall", "low"))))
    return field(side, side, *drawn[:walls])


def fighters(map, seed):
    """Five a side, too tough to fall, scattered over nine rooms in the middle of the map."""
    corner = map["size"][0] // 2 - 12 if map else 0
    cells = [[corner + each % 24, corner + each // 24] for each in Random(seed).sample(range(24 * 24), 10)]
    return [
        fighter(f"f{n}", "ab"[n % 2], sheet={"pv": 999, "bravoure": 99}, **({"at": cell} if map else {}))
        for n, cell in enumerate(cells)
    ]


def cpu(server):
    """In seconds. The times of each thread are finer than those of the process, where Linux gives them."""
    tasks = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    fine = sum(int(task.read_text().split()[0]) for task in tasks) / 1e9
    return fine or sum(psutil.Process(server.process.pid).cpu_times()[:2])


async def start(gm, players, map, seed):
    watch = await begin(gm, *fighters(map, seed), seed=seed, **({"map": map} if map else {}))
    for player in players:
        await player.watch(watch.encounter)
    return watch


async def play(watch, rounds):
    """All ten attack, each round."""
    for _ in range(rounds):
        for who, menu in list(watch.view["menus"].items()):
            await watch.answer(who, menu["default"]["action"], **menu["default"]["params"])


async def cost(server, gm, players, map, seeds):
    """The server's CPU time for a command: over whole fights, and over the two rounds in which all run."""
    watches = [await start(gm, players, map, seed) for seed in seeds]
    times = [cpu(server)]
    for rounds in (2, ROUNDS - 2):
        await asyncio.gather(*(play(watch, rounds) for watch in watches))
        times.append(cpu(server))
    for client in (gm, *players):
        for watch in watches:
            await client.request("unwatch", encounter=watch.encounter)
        client.frames.clear()
    commands_a_round = 10 * len(watches)
    return (times[2] - times[0]) / ROUNDS / commands_a_round, (times[1] - times[0]) / 2 / commands_a_round


async def commands(server, turns):
    gm = await server.gm()
    players = [await server.player(gm, f"f{n}") for n in range(0, 8, 2)]
    maps = {"no map": None, "40×40, 300 walls": building(40, 300), "128×128, 3,000": building(128, 3000)}
    # The maps take turns, so that a change in the machine's speed falls on all. The first turn warms up.
    seeds = [range(turn * TABLES, (turn + 1) * TABLES) for turn in range(turns + 1)]
    runs = [[await cost(server, gm, players, map, each) for map in maps.values()] for each in seeds]
    means = [[*map(statistics.mean, zip(*each, strict=True))] for each in zip(*runs[1:], strict=True)]
    print(f"{'CPU a command, µs':<22}{'whole fight':>20}{'rounds 1 and 2':>20}   (× the row above)")
    for name, row, above in zip(maps, means, [means[0], *means], strict=False):
        cells = [f"{1e6 * now:.0f} ({now / then:.2f}×)" for now, then in zip(row, above, strict=True)]
        print(f"{name:<22}{cells[0]:>20}{cells[1]:>20}")


async def pauses(server, _turns):
    """Another table asks for something every 2 ms, while the server gets its first map."""
    gm, other = await server.gm(), await server.gm()
    await begin(other)
    largest = building(250, 20_000)
    for name, work in (
        ("at rest", lambda: asyncio.sleep(2)),
        ("the first and largest map", lambda: begin(gm, *fighters(largest, 0), map=largest)),
    ):
        task, waits, spent = asyncio.ensure_future(work()), [], cpu(server)
        while not task.done():
            before = cpu(server)
            await other.request("ping")
            waits.append(cpu(server) - before)
            await asyncio.sleep(0.002)
        await task
        print(f"{name}: {cpu(server) - spent:.2f} s of CPU, {1000 * max(waits):.0f} ms in the longest wait")


async def no_map(server, _turns):
    gm = await server.gm()
    process = psutil.Process(server.process.pid)
    for name, map in (("no map", None), ("a map", building(40, 300))):
        await play(await start(gm, [], map, 0), ROUNDS)
        files = " ".join(each.path for each in process.memory_maps())
        loaded = [library for library in LIBRARIES if library in files]
        print(f"after a fight with {name}: {process.memory_info().rss / 1e6:.0f} MB, libraries {loaded}")


async def main():
    parts = {"commands": commands, "pauses": pauses, "memory": no_map}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="by default, all")
    parser.add_argument("--turns", type=int, default=4, help=f"of {TABLES} fights on each map")
    given = parser.parse_args()
    for name in given.parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            async with ServerProcess(Path(folder) / "data") as server:
                await parts[name](server, given.turns)


if __name__ == "__main__":
    asyncio.run(main())
