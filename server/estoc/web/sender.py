"""The sending half of a websocket."""

import asyncio
import struct
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from aiohttp import web

from estoc.web import limits

_COMFORTABLE_BYTES = 2**18
_TEXT_FRAME = 0x81


class Sender:
    """Writes text frames straight to the transport, so that a broadcast never waits on a slow reader.

    aiohttp's own `send` is a coroutine, which would cost a queue and a task for each socket. A server's
    frames are unmasked and, here, uncompressed, so their header is only a length (RFC 6455, 5.2).
    """

    __slots__ = ("_gathered", "_largest", "_on_drop", "_socket", "_transport")

    def __init__(
        self, socket: "web.WebSocketResponse[Any]", transport: asyncio.Transport, on_drop: Callable[[], None]
    ) -> None:
        self._socket = socket
        self._transport = transport
        self._on_drop = on_drop
        self._gathered: list[bytes] | None = None
        self._largest = 0
        """The largest frame not yet sent. One long snapshot is no sign of a slow reader."""

    @property
    def closed(self) -> bool:
        return self._socket.closed or self._transport.is_closing()

    def send(self, frame: bytes) -> None:
        transport, size = self._transport, len(frame)
        if self.closed:
            return
        if not (unsent := transport.get_write_buffer_size()):
            self._largest = size
        elif unsent - self._largest <= limits.UNSENT_BYTES:
            self._largest = max(self._largest, size)
        else:
            self._on_drop()
            transport.abort()
            return
        if self._gathered is None:
            transport.write(_header(size) + frame)
        else:
            if not self._gathered:
                asyncio.get_running_loop().call_soon(self._flush)
            self._gathered += (_header(size), frame)

    def gather(self) -> None:
        """Until `release`, what is sent in one turn of the loop, an update and a receipt, is one write."""
        self._gathered = self._gathered or []

    def release(self) -> None:
        self._flush()
        self._gathered = None

    def _flush(self) -> None:
        if self._gathered and not self.closed:
            self._transport.write(b"".join(self._gathered))
            self._gathered.clear()

    async def drain(self) -> None:
        """Wait until the reader has caught up. Whoever sends much calls this between frames."""
        while not self.closed and self._transport.get_write_buffer_size() > _COMFORTABLE_BYTES:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def close(self, code: int = 1000) -> None:
        self._flush()
        await self._socket.close(code=code, drain=False)


@lru_cache(maxsize=256)
def _header(size: int) -> bytes:
    if size < 126:
        return struct.pack("!BB", _TEXT_FRAME, size)
    if size < 2**16:
        return struct.pack("!BBH", _TEXT_FRAME, 126, size)
    return struct.pack("!BBQ", _TEXT_FRAME, 127, size)
