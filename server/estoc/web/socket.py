"""A websocket's life: requests, one after another, until it closes."""

import logging
import time
from typing import Any

from aiohttp import WSMsgType, web

from estoc.engine import Refusal
from estoc.engine.refusal import unknown
from estoc.engine.validation import validated
from estoc.journal.database import t
from estoc.web import handlers, limits
from estoc.web.hall import Hall
from estoc.web.handshake import Socket, shake_hands
from estoc.web.outlet import Outlet
from estoc.web.session import Session, refusal_frame
from estoc.wire.requests.base import Request

log = logging.getLogger(__name__)

PING_SECONDS = 20.0


async def serve_socket(hall: Hall, request: web.Request, address: str) -> web.StreamResponse:
    # Frames somewhat past the limit are still read, so that the refusal can name it.
    socket: Socket = web.WebSocketResponse(
        heartbeat=PING_SECONDS,
        compress=False,
        max_msg_size=2 * limits.FRAME_BYTES,
        timeout=1,
        decode_text=False,
    )
    await socket.prepare(request)
    if request.transport is None:
        return socket
    outlet = Outlet(socket, request.transport, hall.metrics.dropped.inc)
    hall.outlets.add(outlet)
    try:
        if session := await shake_hands(hall, socket, outlet, request.headers.get("Origin", ""), address):
            who = {"campaign": session.seat.campaign, "seat": session.seat.id, "role": session.seat.role}
            log.info("A seat connected", extra=who)
            try:
                await _converse(session, socket)
            finally:
                log.info("A seat left", extra=who)
                hall.leave(session)
    finally:
        hall.outlets.discard(outlet)
    return socket


async def _converse(session: Session, socket: Socket) -> None:
    allowance, known = limits.Allowance(), handlers.by_type()
    async for message in socket:
        if session.ended or message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            break
        request_id = None
        try:
            frame = limits.parse_frame(message.data)
            request_id = frame["id"] if isinstance(frame.get("id"), str) and len(frame["id"]) <= 200 else None
            allowance.spend()
            limits.check_size(message.data, limits.FRAME_BYTES)
            limits.check_contents(message.data, frame)
            handler, request = _understand(session, known, frame, request_id)
        except Refusal as refusal:
            _refuse(session, refusal, request_id)
            continue
        if not handler.long:
            await _answer(session, handler, request)
        elif request.id not in session.long_requests:
            session.begin_long(request.id, _answer(session, handler, request))


def _understand(
    session: Session, known: dict[str, handlers.Handler], frame: dict[str, Any], request_id: str | None
) -> tuple[handlers.Handler, Request]:
    kind = frame.get("type")
    if not isinstance(kind, str) or kind not in known:
        raise Refusal("malformed", unknown(kind, sorted(known)), ("type",))
    if not request_id:
        raise Refusal("malformed", t("no_id"))
    handler = known[kind]
    if session.seat.role not in handler.request.roles:
        raise Refusal("forbidden", t("wrong_role", role=t(f"role.{session.seat.role}")))
    if handler.long and len(session.long_requests) >= limits.LONG_REQUESTS:
        raise Refusal("limit", t("limit.long_requests", limit=limits.LONG_REQUESTS))
    return handler, validated(handler.request, frame)


async def _answer(session: Session, handler: handlers.Handler, request: Request) -> None:
    began = time.perf_counter()
    try:
        result = await handler.handle(session, request)
        session.send({"type": "receipt", "id": request.id, "result": result or {}})
    except Refusal as refusal:
        _refuse(session, refusal, request.id)
    except Exception:
        log.exception("A request of type %s failed", type(request).__name__)
        _refuse(session, Refusal("internal", t("internal")), request.id)
    if not handler.long:
        session.hall.metrics.seconds.observe(time.perf_counter() - began)


def _refuse(session: Session, refusal: Refusal, request_id: str | None) -> None:
    session.hall.metrics.refusals.labels(refusal.code).inc()
    session.send(refusal_frame(refusal, request_id, session.language))
