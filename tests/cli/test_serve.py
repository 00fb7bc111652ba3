import asyncio
import socket
import subprocess
import sys

import pytest

from tests.support.command import estoc
from tests.support.fights import begin
from tests.support.server import ServerProcess


def serve(*arguments):
    command = [sys.executable, "-m", "estoc", "serve", "--lang", "en", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


async def test_the_banner_gives_all_that_a_gm_needs_and_the_demo_s_link_opens_a_fight(tmp_path):
    async with ServerProcess(tmp_path / "data", "--demo", env={"PYTHONIOENCODING": "cp1252"}) as server:
        assert f"{server.url}/foundry/module.json" in server.output
        assert str(server.data) in server.output
        assert (await server.connect(code=server.code)).welcome["encounters"] == []
        visitor = await server.connect(ticket=server.demo_link.partition("=")[2])
        fight = await visitor.watch(visitor.welcome["encounters"][0]["id"])
        await fight.until(lambda view: set(view["answers"]) == {"garde-1", "garde-2"})


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = serve("--port", port, "--data", tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"Port {port} is in use" in done.stderr


def test_a_host_that_is_no_name_is_explained(tmp_path):
    done = serve("--host", "a..b", "--port", 0, "--data", tmp_path)
    assert (done.returncode, done.stderr.startswith("Cannot listen on a..b")) == (2, True)


async def test_pairing_and_inviting_work_while_the_server_runs(local):
    fight = await begin(await local.gm())
    code = await asyncio.to_thread(estoc, "pair", "--campaign", "Les Lames", "--data", local.data)
    assert (await local.connect(code=code.out.strip())).welcome["campaign"]["name"] == "Les Lames"

    link = await asyncio.to_thread(estoc, "invite", "--fighter", "a", "--data", local.data)
    address, _, ticket = link.out.strip().partition("/#ticket=")
    assert address == local.url
    assert (await (await local.connect(ticket=ticket)).watch(fight.encounter)).view["mine"] == ["a"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "exactly one"),
        (("--gm", "--spectator"), "exactly one"),
        (("--gm", "--campaign", "x"), "No such campaign"),
    ],
)
def test_a_faulty_invitation_is_refused(tmp_path, arguments, cause):
    done = estoc("invite", "--data", tmp_path, *arguments)
    assert (done.code, cause in done.err) == (2, True)
