"""A program written against the release keeps working. The macros are in `tests/browser/foundry`."""

import os
import subprocess
import sys
from pathlib import Path

import aiohttp

from tests.released.surface import KEPT, surface

ROUTES = (
    "/",
    "/healthz",
    "/readyz",
    "/metrics",
    "/foundry/module.json",
    "/foundry/module.zip",
    "/module/module.json",
)


async def test_nothing_public_is_gone_and_nothing_more_is_required(tmp_path):
    released, now = set(KEPT.read_text(encoding="utf-8").splitlines()), await surface(tmp_path)
    gone = [line for line in released - now if " requires " not in line]
    required = [line for line in now - released if line.partition(" requires ")[0] in released]
    assert not gone, "No longer offered:\n" + "\n".join(sorted(gone))
    assert not required, "Newly required:\n" + "\n".join(sorted(required))


async def test_the_routes_are_served(local):
    async with aiohttp.ClientSession(local.url) as http:
        statuses = {route: (await http.get(route)).status for route in ROUTES}
    assert statuses == dict.fromkeys(ROUTES, 200)


def test_the_released_example_of_a_plug_in_still_conforms():
    """`plugin` is a frozen copy, laid out as pip would install it."""
    program = "from estoc_canne import Canne; from estoc.conformance import check; print(check(Canne))"
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).with_name("plugin"))}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("[]", "")
