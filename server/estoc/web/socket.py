"""A websocket's life: requests, one after another, until it closes."""

import asyncio
import logging
import time
from typing import Any

import orjson
from aiohttp import WSMsgType, web

from estoc.engine import Refusal
from estoc.engine.refusal import unknown
from estoc.engine.validation import validated
from estoc.text.keys import server_text
from estoc.web import handlers, limits
from estoc.web.connection import Connection, refusal_frame
from estoc.web.handshake import Socket, shake_hands
from estoc.web.sender import Sender
from estoc.web.server import Server
from estoc.wire.requests.base import Request

log = logging.getLogger(__name__)

PING_SECONDS = 20.0


async def serve_socket(server: Server, request: web.Request, address: str) -> web.StreamResponse:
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
    sender = Sender(socket, request.transport, server.metrics.dropped.inc)
    server.senders.add(sender)
    try:
        if connection := await shake_hands(
            server, socket, sender, request.headers.get("Origin", ""), address
        ):
            who = {
                "campaign": connection.seat.campaign,
                "seat": connection.seat.id,
                "role": connection.seat.role,
            }
            log.info("A seat connected", extra=who)
            try:
                await _serve_requests(connection, socket)
            finally:
                log.info("A seat left", extra=who)
                connection.leave()
    finally:
        server.senders.discard(sender)
    return socket


async def _serve_requests(connection: Connection, socket: Socket) -> None:
    allowance = limits.Allowance()
    async for message in socket:
        if connection.ended or message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            break
        await _serve_frame(connection, allowance, message.data)


async def _serve_frame(connection: Connection, allowance: limits.Allowance, data: bytes) -> None:
    request_id = None
    try:
        frame = limits.parse_frame(data)
        request_id = frame["id"] if isinstance(frame.get("id"), str) and len(frame["id"]) <= 200 else None
        allowance.spend()
        limits.check_size(data, limits.FRAME_BYTES)
        if len(data) > limits.LARGE_FRAME_BYTES:
            handler, request = await asyncio.to_thread(_check, connection, data, frame, request_id)
        else:
            handler, request = _check(connection, data, frame, request_id)
    except Refusal as refusal:
        _refuse(connection, refusal, request_id)
        return
    if not handler.long:
        await _answer(connection, handler, request)
    elif request.id not in connection.long_requests:
        connection.begin_long(request.id, _answer(connection, handler, request))


def _check(
    connection: Connection, data: bytes, frame: dict[str, Any], request_id: str | None
) -> tuple[handlers.Handler, Request]:
    limits.check_contents(data, frame)
    kind, known = frame.get("type"), handlers.by_type()
    if not isinstance(kind, str) or kind not in known:
        raise Refusal("malformed", unknown(kind, sorted(known)), ("type",))
    if not request_id:
        raise Refusal("malformed", server_text("no_id"))
    handler = known[kind]
    if connection.seat.role not in handler.request.roles:
        raise Refusal(
            "forbidden", server_text("wrong_role", role=server_text(f"role.{connection.seat.role}"))
        )
    if handler.long and len(connection.long_requests) >= limits.LONG_REQUESTS:
        raise Refusal("limit", server_text("limit.long_requests", limit=limits.LONG_REQUESTS))
    return handler, validated(handler.request, frame)


async def _answer(connection: Connection, handler: handlers.Handler, request: Request) -> None:
    began = time.perf_counter()
    try:
        result = await handler.handle(connection, request)
        connection.send({"type": "receipt", "id": request.id, "result": result or {}})
    except Refusal as refusal:
        _refuse(connection, refusal, request.id)
    except orjson.JSONDecodeError:
        # What users send is refused where it is read. This is a record, whose damage SQLite does not see.
        log.exception("A request of type %s met a damaged record", type(request).__name__)
        _refuse(connection, Refusal("unavailable", server_text("store.garbled")), request.id)
    except Exception:
        log.exception("A request of type %s failed", type(request).__name__)
        _refuse(connection, Refusal("internal", server_text("internal")), request.id)
    connection.sender.release()
    if not handler.long:
        connection.server.metrics.seconds.observe(time.perf_counter() - began)


def _refuse(connection: Connection, refusal: Refusal, request_id: str | None) -> None:
    connection.server.metrics.refusals.labels(refusal.code).inc()
    connection.send(refusal_frame(refusal, request_id, connection.language))
