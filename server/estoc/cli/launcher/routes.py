"""The home page's routes. They are the page's own, and no part of the public surface."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from aiohttp import web
from pydantic import BaseModel, ConfigDict

from estoc import rulesets
from estoc.chronicle.backup import back_up
from estoc.cli.launcher.home import Home
from estoc.engine import Refusal
from estoc.engine.validation import validated
from estoc.store.backup_file import SUFFIX
from estoc.text.keys import launcher_text, server_text
from estoc.web.app import module_response
from estoc.web.bearer import key_in, language_of, refused

_CHUNK = 1 << 20

Action = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Asked(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ticket: str = ""
    campaign: str | None = None
    name: str = ""
    address: str | None = None


class HomeRoutes:
    def __init__(self, home: Home) -> None:
        self._home = home

    def table(self) -> list[web.RouteDef]:
        actions: list[Action] = [self.link, self.state, self.demo, self.seat, self.code, self.name]
        actions += [self.install, self.share, self.backup, self.restore, self.quit]
        return [
            web.get("/home", self.page),
            web.post("/home/enter", _explained(self.enter)),
            *(web.post(f"/home/{each.__name__}", _explained(self._for_owner(each))) for each in actions),
        ]

    async def page(self, request: web.Request) -> web.FileResponse:
        return module_response("home/index.html")

    async def enter(self, request: web.Request) -> web.Response:
        return web.json_response({"key": self._home.owner.redeem((await _asked(request)).ticket)})

    async def link(self, request: web.Request) -> web.Response:
        return web.json_response({"link": self._home.owner.link(self._home.running.local_address)})

    async def state(self, request: web.Request) -> web.Response:
        home, language = self._home, language_of(request)
        said = {"warnings": home.warnings(), "news": home.news}
        told = {kind: [rulesets.say(text, language) for text in texts] for kind, texts in said.items()}
        return web.json_response(await home.state() | told)

    async def demo(self, request: web.Request) -> web.Response:
        return web.json_response({"link": await self._home.demo(_gm_name(request))})

    async def seat(self, request: web.Request) -> web.Response:
        campaign = (await _asked(request)).campaign or ""
        return web.json_response({"link": await self._home.seat(campaign, _gm_name(request))})

    async def code(self, request: web.Request) -> web.Response:
        return web.json_response({"code": await self._home.code((await _asked(request)).campaign or "")})

    async def name(self, request: web.Request) -> web.Response:
        asked = await _asked(request)
        await self._home.name_campaign(asked.campaign, asked.name)
        return web.json_response({})

    async def install(self, request: web.Request) -> web.Response:
        await asyncio.to_thread(self._home.install_in_foundry)
        return web.json_response({})

    async def share(self, request: web.Request) -> web.Response:
        self._home.share((await _asked(request)).address)
        return web.json_response({})

    async def backup(self, request: web.Request) -> web.Response:
        with TemporaryDirectory(prefix="estoc-") as scratch:
            file = Path(scratch, f"backup{SUFFIX}")
            await back_up(self._home.db, file)
            return web.Response(body=await asyncio.to_thread(file.read_bytes))

    async def restore(self, request: web.Request) -> web.Response:
        with NamedTemporaryFile(prefix="estoc-", suffix=SUFFIX, delete=False) as file:
            async for chunk in request.content.iter_chunked(_CHUNK):
                file.write(chunk)
        self._home.restore_at_restart(Path(file.name))
        return web.json_response({})

    async def quit(self, request: web.Request) -> web.Response:
        self._home.quit()
        return web.json_response({})

    def _for_owner(self, action: Action) -> Action:
        async def checked(request: web.Request) -> web.StreamResponse:
            self._home.owner.check(key_in(request))
            return await action(request)

        return checked


def _explained(action: Action) -> Action:
    async def answered(request: web.Request) -> web.StreamResponse:
        try:
            return await action(request)
        except Refusal as refusal:
            return refused(request, refusal)

    return answered


async def _asked(request: web.Request) -> Asked:
    try:
        return validated(Asked, await request.json())
    except ValueError:
        raise Refusal("malformed", launcher_text("malformed")) from None


def _gm_name(request: web.Request) -> str:
    return rulesets.say(server_text("role.gm"), language_of(request))
