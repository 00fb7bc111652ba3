"""The wheel holds all that the server needs, with no checkout around it."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

import aiohttp

from tests.support.server import ServerProcess

ROOT = Path(__file__).parents[1]


async def test_a_wheel_built_from_the_sdist_runs_the_demo_and_serves_the_module(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = (tmp_path / "dist").glob("estoc-*.whl")
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    (site / "estoc" / "foundry-module" / "only-in-the-wheel.json").write_text("{}")

    async with (
        ServerProcess(tmp_path / "data", "--demo", env={"PYTHONPATH": str(site)}) as server,
        aiohttp.ClientSession(raise_for_status=True) as http,
    ):
        visitor = await server.connect(ticket=server.demo_link.partition("=")[2])
        fight = await visitor.watch(visitor.welcome["encounters"][0]["id"])
        await fight.answer("aude", "attaque", target="garde-1")
        await fight.until(lambda view: view["round"] == 2)
        assert len((await visitor.request("rulesets"))["rulesets"]) == 5
        assert "<html" in await (await http.get(server.url)).text()
        for page in ("docs/manuel/combat.md", "docs/manuel/images/table.webp", "protocol/README.md"):
            assert await (await http.get(f"{server.url}/manual/{page}")).read()
        module = zipfile.ZipFile(
            io.BytesIO(await (await http.get(f"{server.url}/foundry/module.zip")).read())
        )

    source = ROOT / "foundry-module"
    files = {file.relative_to(source).as_posix() for file in source.rglob("*") if file.is_file()}
    files = {file for file in files if not file.startswith("system/")}
    assert set(module.namelist()) == files | {"only-in-the-wheel.json"}
