"""Logs over HTTP, for a seat that shows its key in the Authorization header."""

from contextlib import suppress

from aiohttp import web
from pydantic import BaseModel, ConfigDict

from estoc.chronicle import exports
from estoc.chronicle.page import POLICY
from estoc.engine import Refusal
from estoc.engine.validation import validated
from estoc.text import Language
from estoc.web.bearer import refused, seat_of
from estoc.web.handlers.chronicle import as_gm
from estoc.web.server import SERVER, Server
from estoc.wire.requests.chronicle import Format, LogView

routes = web.RouteTableDef()


class Wanted(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Format
    view: LogView = "players"
    lang: Language = "en"
    brief: bool = False


@routes.get(r"/log/{id:[\w-]+}.{format:\w+}", allow_head=False)
async def download(request: web.Request) -> web.StreamResponse:
    try:
        made = await _export(request.app[SERVER], request)
    except Refusal as refusal:
        return refused(request, refusal)
    response = web.StreamResponse(
        headers={
            "Content-Type": f"{made.media_type}; charset=utf-8",
            "Content-Disposition": f'attachment; filename="{made.file_name}"',
            "Content-Security-Policy": POLICY,
            "Cache-Control": "no-store",
        }
    )
    with suppress(ConnectionError):
        await response.prepare(request)
        async for chunk in made.chunks:
            await response.write(chunk.encode())
    return response


async def _export(server: Server, request: web.Request) -> exports.Export:
    seat = await seat_of(request)
    wanted = validated(Wanted, {**request.query, "format": request.match_info["format"]})
    gm = as_gm(seat, wanted.view)
    subject = await exports.find_subject(server.db, request.match_info["id"], seat.campaign, gm=gm)
    return exports.export(subject, wanted.format, wanted.lang, brief=wanted.brief)
