"""The opening exchange, which settles the version and the seat."""

import asyncio
import logging
from typing import Any, Literal, TypeAlias

import orjson
from aiohttp import WSMsgType, web

from estoc import __version__, rulesets
from estoc.engine import Refusal
from estoc.engine.validation import validated
from estoc.journal import seats
from estoc.journal.database import t
from estoc.journal.seats import Seat
from estoc.text import LANGUAGES, Language
from estoc.web import limits
from estoc.web.hall import Hall
from estoc.web.outlet import Outlet
from estoc.web.session import Session, refusal_frame
from estoc.wire import VERSIONS
from estoc.wire.frames import Challenge, Hello

log = logging.getLogger(__name__)

Socket: TypeAlias = "web.WebSocketResponse[Literal[False]]"


async def shake_hands(
    hall: Hall, socket: Socket, outlet: Outlet, origin: str, address: str
) -> Session | None:
    language: Language = "en"
    hall.opening += 1
    try:
        if len(hall.outlets) > limits.SOCKETS:
            raise Refusal("limit", t("limit.sockets", limit=limits.SOCKETS))
        if hall.opening > limits.SOCKETS_OPENING:
            raise Refusal("limit", t("limit.opening", limit=limits.SOCKETS_OPENING))
        if (frame := await _hello_frame(hall, socket, outlet)) is None:
            return None
        language = frame["lang"] if frame.get("lang") in LANGUAGES else "en"
        return await _welcome(hall, outlet, validated(Hello, frame | {"lang": language}), origin, address)
    except Refusal as refusal:
        log.info("A socket was turned away", extra={"code": refusal.code})
        hall.metrics.refusals.labels(refusal.code).inc()
        versions = {"versions": VERSIONS} if refusal.code == "version" else {}
        outlet.send(orjson.dumps(refusal_frame(refusal, None, language) | versions))
    finally:
        hall.opening -= 1
    await outlet.close(1008)
    return None


async def _hello_frame(hall: Hall, socket: Socket, outlet: Outlet) -> dict[str, Any] | None:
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
                outlet.send(
                    orjson.dumps(
                        {"type": "proof", "proof": hall.proof(validated(Challenge, frame).challenge)}
                    )
                )
    except TimeoutError:
        raise Refusal("limit", t("limit.authenticate", limit=limits.SECONDS_TO_AUTHENTICATE)) from None
    raise Refusal("malformed", t("hello_first"))


async def _welcome(hall: Hall, outlet: Outlet, hello: Hello, origin: str, address: str) -> Session:
    if not (common := set(hello.versions) & set(VERSIONS)):
        behind = "server" if min(hello.versions, default=0) > max(VERSIONS) else "client"
        raise Refusal("version", t(f"update_{behind}", ours=VERSIONS, theirs=tuple(hello.versions)))
    seat, key = await _authenticate(hall, hello, origin)
    session = Session(hall, outlet, seat, hello.lang, address)
    welcome = {
        "type": "welcome",
        "version": max(common),
        "server": {"id": hall.id, "version": __version__},
        "campaign": {"id": seat.campaign, "name": seat.campaign_name},
    }
    await hall.room_of(seat.campaign).admit(session, welcome | {"key": key} if key else welcome)
    return session


async def _authenticate(hall: Hall, hello: Hello, origin: str) -> tuple[Seat, str | None]:
    if hello.key:
        return await hall.seat_for_key(hello.key, origin), None
    if hello.ticket:
        return await seats.redeem_ticket(hall.db, hello.ticket, origin)
    if hello.code:
        name = hello.name or rulesets.say(t("role.gm"), hello.lang)
        return await seats.redeem_code(hall.db, hello.code, name, origin)
    raise Refusal("unauthorized", t("no_credential"))
