"""The first release's source, to be measured beside today's."""

import io
import json
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

from tests.bench.speed.contenders import HERE, environment
from tests.support.arenas import brawl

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
