"""The stand-in's server: the game page, the module's files, and one socket a tab."""

import json
from pathlib import Path

from aiohttp import web

from tests.browser.foundry.standin.schema import Rejected

CLIENT = Path(__file__).parent / "client"
MODULE = Path(__file__).parents[4] / "foundry-module"


class FoundryServer:
    def __init__(self, world, prefix=""):
        self.world = world
        self.prefix = prefix
        self.module = MODULE
        self.tabs = {}
        """Each socket's user."""
        self.delivered = []
        """Module messages, as (recipient, sender, data)."""
        self.rejections = []
        self.intercept = None
        """An async function that sees each frame from a tab before it is carried out, and may hold it up."""

    async def start(self, ssl_context=None):
        app = web.Application()
        app.router.add_get(f"{self.prefix}/game", self._page)
        app.router.add_get(f"{self.prefix}/socket", self._socket)
        app.router.add_static(f"{self.prefix}/scripts", CLIENT)
        app.router.add_static(f"{self.prefix}/modules/{self.manifest['id']}", self.module)
        if self.system:
            app.router.add_static(f"{self.prefix}/systems/{self.system['id']}", self.module / "system")
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=ssl_context).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        await self._runner.cleanup()

    @property
    def manifest(self):
        return json.loads((self.module / "module.json").read_text(encoding="utf-8"))

    @property
    def system(self):
        """The manifest of Estoc's own game system, in a world that is made with it."""
        return (
            json.loads((self.module / "system/system.json").read_bytes()) if self.world.own_system else None
        )

    async def _page(self, request):
        return web.FileResponse(CLIENT / "game.html")

    async def _socket(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        user = request.query["user"]
        self.tabs[socket] = user
        try:
            world = {
                "id": self.world.id,
                "generation": self.world.generation,
                "documents": self.world.documents,
            }
            await socket.send_json(
                {"type": "world", "manifest": self.manifest, "system": self.system, **world}
            )
            await self._tell_who_is_here()
            async for message in socket:
                frame = message.json()
                if self.intercept:
                    await self.intercept(frame)
                await (self._modify if frame["type"] == "modify" else self._emit)(socket, frame)
        finally:
            del self.tabs[socket]
            await self._tell_who_is_here()
        return socket

    async def _tell_who_is_here(self):
        await self._send(list(self.tabs), {"type": "active", "users": list(self.tabs.values())})

    async def _modify(self, socket, frame):
        user = self.tabs[socket]
        try:
            changes = self.world.modify(
                user,
                *(frame[key] for key in ("action", "kind", "parent", "items")),
                frame["options"].get("keepId"),
            )
        except Rejected as error:
            self.rejections.append(str(error))
            await self._send([socket], {"type": "error", "id": frame["id"], "message": str(error)})
            return
        done = {
            "type": "modified",
            "action": frame["action"],
            "changes": changes,
            "options": frame["options"],
        }
        await self._send([tab for tab in self.tabs if tab is not socket], done | {"user": user})
        await self._send([socket], done | {"user": user, "id": frame["id"]})

    async def _emit(self, socket, frame):
        """To the recipients' tabs, or else all the others. The manifest must ask for a socket."""
        if not self.manifest.get("socket") or frame["channel"] != f"module.{self.manifest['id']}":
            return
        sender, recipients = self.tabs[socket], frame.get("recipients")
        tabs = [
            tab
            for tab, user in self.tabs.items()
            if (tab is not socket if recipients is None else user in recipients)
        ]
        self.delivered += [(self.tabs[tab], sender, frame["data"]) for tab in tabs]
        await self._send(
            tabs, {"type": "emit", "channel": frame["channel"], "data": frame["data"], "sender": sender}
        )

    async def _send(self, tabs, frame):
        text = json.dumps(frame)
        for tab in tabs:
            try:
                await tab.send_str(text)
            except ConnectionError:
                continue  # That tab has just been closed.
