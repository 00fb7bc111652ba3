"""The floor: aiohttp sends each frame, unread, to the five sockets of its table."""

import asyncio
import sys
from collections import defaultdict

from aiohttp import web

tables = defaultdict(list)


async def seat(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    table = tables[request.query["table"]]
    table.append(socket)
    async for message in socket:
        for each in table:
            await each.send_str(message.data)
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.router.add_get("/ws", seat)
    if sys.platform == "win32":
        loop = asyncio.new_event_loop()
    else:
        import uvloop

        loop = uvloop.new_event_loop()
    ready = lambda _: print("ready", flush=True)  # noqa: E731
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]), print=ready, access_log=None, loop=loop)
