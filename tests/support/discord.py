"""A stand-in for a Discord webhook, on loopback."""

from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

TOKEN = "not-a-real-token"


class Discord:
    """`script` holds the next answers, as a status and headers. After those, it takes each message."""

    def __init__(self):
        self.script, self.paths, self.messages = [], [], []
        self.origin = self.address = ""

    async def handle(self, request):
        self.paths.append(request.path_qs)
        status, headers = self.script.pop(0) if self.script else (200, {})
        if status == 200:
            body = await request.json()
            assert 0 < len(body["content"]) <= 2000 and body["allowed_mentions"] == {"parse": []}
            self.messages.append(body["content"])
        return web.json_response({}, status=status, headers=headers)


@asynccontextmanager
async def discord_stand_in():
    discord, app = Discord(), web.Application()
    app.router.add_route("*", "/{path:.*}", discord.handle)
    async with TestServer(app, host="127.0.0.1") as server:
        discord.origin = f"http://127.0.0.1:{server.port}"
        discord.address = f"{discord.origin}/api/webhooks/1/{TOKEN}"
        yield discord
