"""Maps and pictures over HTTP, since they are too large for a frame of the protocol."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import orjson
from aiohttp import web

from estoc.engine import Refusal
from estoc.engine.telling import Json, plain_text
from estoc.files import picture, universal_vtt
from estoc.files.map_file import parse_map
from estoc.files.source import FileRefusal
from estoc.store import pictures
from estoc.text.keys import map_file_text
from estoc.web.bearer import language_of, refused, seat_of, status_of
from estoc.web.connection import refusal_frame
from estoc.web.server import SERVER, Server

# Foundry is on another origin. No cookie is used, so a page can do no more than its key or its id allows.
_ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
_PREFLIGHT = _ANY_ORIGIN | {
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "3600",
}
_PICTURE = _ANY_ORIGIN | {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "Cross-Origin-Resource-Policy": "cross-origin",
}
_SWEEP_SECONDS = 600.0

routes = web.RouteTableDef()


async def sweep(server: Server) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        with suppress(Refusal):
            await pictures.drop_unused(server.db, time.time())


@routes.options("/maps")
@routes.options("/pictures")
async def preflight(request: web.Request) -> web.Response:
    return web.Response(status=204, headers=_PREFLIGHT)


@routes.post("/maps")
async def upload_map(request: web.Request) -> web.Response:
    async def take(campaign: str, content: bytes) -> Json:
        found = await asyncio.to_thread(parse_map, content, "")
        form = await asyncio.to_thread(found.map.model_dump, exclude={"walls"})
        form["walls"] = await asyncio.to_thread(
            lambda: [wall.model_dump(exclude_unset=True) | {"kind": wall.kind} for wall in found.map.walls]
        )
        if found.picture:
            form["picture"] = await _keep(request, campaign, found.picture)
        return {
            "map": form,
            "warnings": [plain_text(each) for each in found.warnings],
        }

    return await _upload(request, universal_vtt.MAX_BYTES, take)


@routes.post("/pictures")
async def upload_picture(request: web.Request) -> web.Response:
    async def take(campaign: str, content: bytes) -> Json:
        found = await asyncio.to_thread(picture.read_picture, content, "")
        return {
            "picture": await _keep(request, campaign, found),
            "width": found.width,
            "height": found.height,
        }

    return await _upload(request, picture.MAX_BYTES, take)


@routes.get("/pictures/{id:[0-9a-f]{32}}", allow_head=False)
async def download_picture(request: web.Request) -> web.StreamResponse:
    db = request.app[SERVER].db
    try:
        found = await pictures.find(db, request.match_info["id"])
    except Refusal as refusal:
        return refused(request, refusal)
    if found is None:
        raise web.HTTPNotFound(headers=_ANY_ORIGIN)
    response = web.StreamResponse(headers=_PICTURE | {"Content-Type": found.media_type})
    response.content_length = found.size
    with suppress(ConnectionError):
        await response.prepare(request)
        async for chunk in pictures.chunks(db, found):
            await response.write(chunk)
    return response


async def _upload(
    request: web.Request, limit: int, take: Callable[[str, bytes], Awaitable[Json]]
) -> web.Response:
    """Check the key, read the body, and answer with what `take` makes of it for that campaign."""
    try:
        seat = await seat_of(request)
        if seat.role != "gm":
            raise Refusal("forbidden", map_file_text("gm_only"))
        result = await take(seat.campaign, await _body(request, limit))
        response = web.Response(body=orjson.dumps(result), content_type="application/json")
    except Refusal as refusal:
        told = refusal.spelled_out() if isinstance(refusal, FileRefusal) else refusal
        response = web.json_response(refusal_frame(told, None, language_of(request)), status=status_of(told))
    response.headers.update(_ANY_ORIGIN)
    return response


async def _body(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:
        raise picture.too_big("", limit)
    parts, size = [], 0
    try:
        async for part in request.content.iter_any():
            parts.append(part)
            if (size := size + len(part)) > limit:
                raise picture.too_big("", limit)
    except ConnectionError:
        raise web.HTTPBadRequest from None
    return await asyncio.to_thread(b"".join, parts)


async def _keep(request: web.Request, campaign: str, found: picture.Picture) -> str:
    return await pictures.keep(request.app[SERVER].db, campaign, found.content, found.media_type)
