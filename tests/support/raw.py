"""A bare websocket, for tests of the frames themselves."""

import json
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect


class Raw:
    def __init__(self, socket):
        self.socket = socket

    async def send(self, frame):
        await self.socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    async def receive(self):
        return json.loads(await self.socket.recv())

    async def exchange(self, frame):
        """Send a frame, and return the first answer to it."""
        await self.send(frame)
        while (answer := await self.receive())["type"] in ("update", "snapshot", "encounters", "lease"):
            pass
        return answer

    async def flush(self):
        """All that the server has sent so far."""
        await self.send({"type": "ping", "id": "flush"})
        frames = []
        while (frame := await self.receive()).get("id") != "flush":
            frames.append(frame)
        return frames


async def open_raw(server, **options):
    return Raw(
        await connect(f"ws{server.url.removeprefix('http')}/ws", max_size=None, close_timeout=1, **options)
    )


@asynccontextmanager
async def raw(server, key=None, **options):
    """With a key, it has said hello."""
    opened = await open_raw(server, **options)
    try:
        if key:
            assert (await opened.exchange({"type": "hello", "versions": [1], "key": key}))[
                "type"
            ] == "welcome"
        yield opened
    finally:
        await opened.socket.close()
