"""The first release's source, to be measured beside today's."""

import asyncio
import io
import json
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.bench.speed.contenders import HERE, environment
from tests.support.arenas import brawl
from tests.support.server import ServerProcess

COMMIT = "5385bb737c9a4c43ad5c4f2974639f0e473f55f1"


@contextmanager
def first_release():
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=HERE.parents[2])
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder, "server")


def seconds_to_check(game, source):
    """The whole command, for the default check of four against six."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "fight.json")
        file.write_text(json.dumps(brawl(game, "tactician")), encoding="utf-8")
        command = [sys.executable, "-m", "estoc", "simulate", file, "--seed", "1", "--json"]
        began = time.perf_counter()
        subprocess.run(command, capture_output=True, check=True, env=environment(source))
        return time.perf_counter() - began


def seconds_a_crowded_round(game, source):
    """The server's CPU for one of the first three rounds of 50 pilots against 50, with the GM watching."""
    return asyncio.run(_play_a_crowd(game, source))


async def _play_a_crowd(game, source):
    crowd = brawl(game) | {"settings": {"pace": 0, "round_limit": 3, "paused": True}}
    for side in crowd["fighters"]:
        side.update(count=50, pilot="plain", control="auto", hero=False)
    with tempfile.TemporaryDirectory() as folder:
        async with ServerProcess(Path(folder, "data"), env=environment(source)) as server:
            gm, process = await server.gm(), psutil.Process(server.process.pid)
            fight = await gm.watch((await gm.request("start", encounter=crowd, seed=1))["encounter"])
            began = sum(process.cpu_times()[:2])
            await fight.rule("settings", settings={"paused": False})
            await fight.until(lambda view: view["outcome"])
            return (sum(process.cpu_times()[:2]) - began) / fight.view["round"]
