"""What asyncio does on Windows when a client resets its connection, acted out on any system."""

import asyncio
import subprocess
import sys

import pytest

from tests.support.fights import begin, play_round
from tests.support.server import LocalServer
from tests.support.waiting import eventually

LOGGING = """
import asyncio
from estoc.web import logs

def _call_connection_lost():
    raise ConnectionResetError("by the browser")

def other():
    raise ConnectionResetError("elsewhere")

async def main():
    for callback in (_call_connection_lost, other):
        asyncio.get_running_loop().call_soon(callback)
    await asyncio.sleep(0)

logs.set_up(as_json=False)
asyncio.run(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it acts through the other systems' event loop")
async def test_a_listening_socket_that_asyncio_closes_is_opened_again(tmp_path, monkeypatch):
    loop, listeners = asyncio.get_running_loop(), []
    create_server = loop.create_server

    async def noting(*arguments, **options):
        server = await create_server(*arguments, **options)
        listeners.extend(server._sockets)
        return server

    def close(listener):
        if listener.fileno() != -1:
            loop.remove_reader(listener)
            listener.close()

    monkeypatch.setattr(loop, "create_server", noting)
    monkeypatch.setattr(loop, "_stop_serving", close)
    async with LocalServer(tmp_path) as server:
        fight = await begin(await server.gm())
        close(listeners[0])
        with pytest.raises(ConnectionError):
            await server.gm()
        await eventually(lambda: listeners[1:])
        await play_round(fight)
        assert (await (await server.gm()).watch(fight.encounter)).view == fight.view


def test_a_reset_socket_leaves_no_traceback_in_the_terminal():
    log = subprocess.run([sys.executable, "-c", LOGGING], capture_output=True, text=True, check=True).stderr
    assert ("by the browser" in log, "elsewhere" in log) == (False, True)
