"""Real servers for tests: one in a process of its own, and one in the test's event loop."""

import asyncio
import os
import re
import subprocess
import sys
import time
from contextlib import AsyncExitStack

from estoc.client import Client
from estoc.store import campaigns, seats
from estoc.store.connect import open_store
from estoc.web.running import running

GM_KEY = "a-key-for-tests-and-nothing-else"


class Seating:
    """Clients that are closed with the test."""

    gm_key = GM_KEY

    def __init__(self, data, database=None):
        self.data = data
        self.database = database
        self.url = None
        self.port = 0
        self.clients = []

    async def connect(self, **credential):
        """`client.frames` holds every frame that it has received since its welcome."""
        client = await Client.connect(self.url, **credential)
        client.frames = []
        client.listeners.append(client.frames.append)
        self.clients.append(client)
        return client

    async def gm(self, campaign=None, **options):
        """The default campaign's GM, or that of another, which is made if it is new."""
        if campaign:
            return await self.connect(code=await self.pair(campaign), **options)
        return await self.connect(key=GM_KEY, **options)

    async def player(self, gm, *owns, **options):
        """A player in that GM's campaign; with no fighter, a spectator."""
        invitation = await gm.request("invite", role="player" if owns else "spectator", owns=owns)
        return await self.connect(ticket=invitation["ticket"], **options)

    async def pair(self, campaign="default"):
        async with open_store(self.data, self.database) as db:
            return (await seats.new_code(db, (await campaigns.ensure_campaign(db, campaign)).id)).secret

    async def close_clients(self):
        await asyncio.gather(*(client.close() for client in self.clients))


class ServerProcess(Seating):
    """`estoc serve`, on a free port that it keeps across restarts. `output` is all that it has printed."""

    def __init__(self, data, *arguments, database=None, env=None, program=("-m", "estoc")):
        super().__init__(data, database)
        self.arguments = [*arguments, *(["--database", database] if database else [])]
        self.env = {"ESTOC_GM_KEY": GM_KEY, "ESTOC_LANG": "en", **(env or {})}
        self.program = program
        self.process = None
        self._log = data.with_name(f"{data.name}-{id(self)}.log")

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8")

    async def start(self, *arguments):
        seen = len(self.output) if self._log.exists() else 0
        command = [sys.executable, *self.program, "serve", "--port", str(self.port), "--data", str(self.data)]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *self.arguments, *arguments], stdout=log, stderr=log, env=os.environ | self.env
            )
        deadline = time.monotonic() + 120
        while "Ctrl+C" not in (banner := self.output[seen:]):
            assert self.process.poll() is None, f"the server stopped:\n{self.output[seen:]}"
            assert time.monotonic() < deadline, "the server did not start"
            await asyncio.sleep(0.02)
        self.port = self.port or int(re.search(r"http://127\.0\.0\.1:(\d+)", banner)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.code = re.search(r"\b\w{4}-\w{4}-\w\w\b", banner)[0]
        self.demo_link = next(iter(re.findall(r"\S+#ticket=\S+", banner)), None)
        return self

    async def kill(self):
        """With no warning, as a power cut would."""
        self.process.kill()
        await asyncio.to_thread(self.process.wait)

    async def stop(self):
        """Ask it to end, and return its exit code."""
        self.process.terminate()
        return await asyncio.to_thread(self.process.wait, 60)

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.close_clients()
        if self.process.poll() is None:
            await self.stop()


class LocalServer(Seating):
    """The same server on a real port, but in this process, where `server` can be looked into."""

    def __init__(self, data, database=None, **options):
        super().__init__(data, database)
        self._options = options
        self._stack = AsyncExitStack()

    async def start(self):
        self.db = await self._stack.enter_async_context(open_store(self.data, self.database, exclusive=True))
        serving = running(self.db, "127.0.0.1", self.port, gm_key=GM_KEY, **self._options)
        self.server, self.url, _ = await self._stack.enter_async_context(serving)
        self.port = int(self.url.rpartition(":")[2])
        return self

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def __aenter__(self):
        return await self.start()

    async def __aexit__(self, *_):
        await self.close_clients()
        await self.stop()
