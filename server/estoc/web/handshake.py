"""The opening exchange, which settles the version and the seat."""

import asyncio
import logging
import time
from typing import Any, Literal, TypeAlias

import orjson
from aiohttp import WSMsgType, web

from estoc import __version__, rulesets
from estoc.engine import Refusal
from estoc.engine.validation import validated
from estoc.store import seats
from estoc.store.seats import Seat
from estoc.text import LANGUAGES, Language
from estoc.text.keys import server_text
from estoc.web import limits
from estoc.web.connection import Connection, refusal_frame
from estoc.web.sender import Sender
from estoc.web.server import Server
from estoc.wire import VERSIONS
from estoc.wire.frames import Challenge, Hello

log = logging.getLogger(__name__)

Socket: TypeAlias = "web.WebSocketResponse[Literal[False]]"


async def shake_hands(
    server: Server, socket: Socket, sender: Sender, origin: str, address: str
) -> Connection | None:
    language: Language = "en"
    server.opening += 1
    try:
        if len(server.senders) > limits.SOCKETS:
            raise Refusal("limit", server_text("limit.sockets", limit=limits.SOCKETS))
        if server.opening > limits.SOCKETS_OPENING:
            raise Refusal("limit", server_text("limit.opening", limit=limits.SOCKETS_OPENING))
        if (frame := await _hello_frame(server, socket, sender)) is None:
            return None
        language = frame["lang"] if frame.get("lang") in LANGUAGES else "en"
        return await _welcome(server, sender, validated(Hello, frame | {"lang": language}), origin, address)
    except Refusal as refusal:
        log.info("A socket was turned away", extra={"code": refusal.code})
        server.metrics.refusals.labels(refusal.code).inc()
        versions = {"versions": VERSIONS} if refusal.code == "version" else {}
        sender.send(orjson.dumps(refusal_frame(refusal, None, language) | versions))
    finally:
        server.opening -= 1
    await sender.close(1008)
    return None


async def _hello_frame(server: Server, socket: Socket, sender: Sender) -> dict[str, Any] | None:
    """The frame that should be `hello`, after one challenge at most. None if the client left."""
    try:
        async with asyncio.timeout(limits.SECONDS_TO_AUTHENTICATE):
            for challenged in (False, True):
                message = await socket.receive()
                if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                    return None
                limits.check_size(message.data, limits.OPENING_FRAME_BYTES)
                frame = limits.parse_frame(message.data)
                limits.check_contents(message.data, frame)
                if frame.get("type") == "hello":
                    return frame
                if challenged or frame.get("type") != "challenge":
                    break
                sender.send(
                    orjson.dumps(
                        {"type": "proof", "proof": server.proof(validated(Challenge, frame).challenge)}
                    )
                )
    except TimeoutError:
        raise Refusal(
            "limit", server_text("limit.authenticate", limit=limits.SECONDS_TO_AUTHENTICATE)
        ) from None
    raise Refusal("malformed", server_text("hello_first"))


async def _welcome(server: Server, sender: Sender, hello: Hello, origin: str, address: str) -> Connection:
    if not (common := set(hello.versions) & set(VERSIONS)):
        behind = "server" if min(hello.versions, default=0) > max(VERSIONS) else "client"
        raise Refusal("version", server_text(f"update_{behind}", ours=VERSIONS, theirs=tuple(hello.versions)))
    seat, key = await _authenticate(server, hello, origin)
    connection = Connection(server, sender, seat, hello.lang, address)
    welcome = {
        "type": "welcome",
        "version": max(common),
        "time": time.time(),
        "server": {"id": server.id, "version": __version__},
        "campaign": {"id": seat.campaign, "name": seat.campaign_name},
    }
    if server.db.shared:
        welcome["affinity"] = seats.hashed(seat.campaign)[:12]
    await server.sockets_of(seat.campaign).admit(connection, welcome | {"key": key} if key else welcome)
    return connection


async def _authenticate(server: Server, hello: Hello, origin: str) -> tuple[Seat, str | None]:
    if hello.key:
        return await server.seat_for_key(hello.key, origin), None
    if hello.ticket:
        return await seats.redeem_ticket(server.db, hello.ticket, origin)
    if hello.code:
        name = hello.name or rulesets.say(server_text("role.gm"), hello.lang)
        return await seats.redeem_code(server.db, hello.code, name, origin)
    raise Refusal("unauthorized", server_text("no_credential"))
