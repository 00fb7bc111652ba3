"""A websocket connection to the server, which reconnects and sends unanswered requests again."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode
from websockets.typing import Origin

from estoc.client.watch import Json, Watch
from estoc.wire import VERSIONS

_PASSING = ("unavailable", "limit")
"""The codes of refusals that are worth a retry."""


class Refused(Exception):
    """The server's refusal. Its `str` is the message, in the client's language."""

    def __init__(self, frame: Json) -> None:
        super().__init__(frame["message"])
        self.code: str = frame["code"]
        self.frame = frame


class _Pending(NamedTuple):
    frame: bytes
    answer: asyncio.Future[Json]


class Client:
    """Make one with `connect`. After `patience` seconds without a server, calls raise ConnectionError."""

    def __init__(self, url: str, hello: Json, origin: str | None, patience: float) -> None:
        base = url.rstrip("/").removesuffix("/ws")
        self.url = f"ws{base.removeprefix('http')}/ws" if base.startswith("http") else f"{base}/ws"
        self.welcome: Json = {}
        self.key: str | None = hello.get("key")
        """The seat's key. Keep it for the next `connect`, since a code or a ticket works only once."""
        self.listeners: list[Callable[[Json], None]] = []
        """Called with every frame from the server."""
        self._hello = hello
        self._query = ""
        self._origin = Origin(origin) if origin else None
        self._patience = patience
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._pending: dict[str, _Pending] = {}
        self._watches: dict[tuple[str, str], Watch] = {}
        self._resuming: dict[str, Watch] = {}
        self._failure: Exception | None = None

    @classmethod
    async def connect(
        cls,
        url: str,
        *,
        key: str | None = None,
        code: str | None = None,
        ticket: str | None = None,
        lang: str = "en",
        origin: str | None = None,
        patience: float = 45,
    ) -> Self:
        """`url` is the server's `http://` address. Raises `Refused` or ConnectionError."""
        credential = {
            name: value for name, value in (("key", key), ("code", code), ("ticket", ticket)) if value
        }
        client = cls(
            url, {"type": "hello", "versions": VERSIONS, "lang": lang, **credential}, origin, patience
        )
        client._socket = await client._open()
        client._reader = asyncio.create_task(client._read())
        return client

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        if self._reader:
            self._reader.cancel()
            await asyncio.wait([self._reader])
        self._fail(ConnectionError("the client is closed"))
        if self._socket:
            await self._socket.close()

    async def request(self, kind: str, /, **body: Any) -> Json:
        """Send a request, and return its result or raise `Refused`.

        If the socket is lost, the request is sent again with the same id, by which the server knows a repeat.
        Pass `id` to choose that id.
        """
        if self._failure:
            raise self._failure
        request = {"type": kind, "id": secrets.token_hex(8), **body}
        pending = _Pending(orjson.dumps(request), asyncio.get_running_loop().create_future())
        self._pending[request["id"]] = pending
        try:
            await self._send(pending.frame)
            return await pending.answer
        finally:
            self._pending.pop(request["id"], None)

    async def watch(self, encounter: str, *, stream: str = "seat", peek: bool = False) -> Watch:
        watch = self._watches[encounter, stream] = Watch(self.request, encounter, stream, peek)
        try:
            await watch.request("watch", stream=stream, peek=peek)
        except Refused:
            del self._watches[encounter, stream]
            raise
        return watch

    async def _open(self) -> ClientConnection:
        try:
            socket = await connect(
                self.url + self._query, origin=self._origin, compression=None, max_size=None, close_timeout=1
            )
            # A server that is full says so and closes, without waiting for the hello.
            with suppress(ConnectionClosed):
                await socket.send(orjson.dumps(self._hello), text=True)
            frame = orjson.loads(await socket.recv(decode=False))
        except (OSError, WebSocketException, ValueError) as error:
            raise ConnectionError(str(error)) from error
        if frame["type"] != "welcome":
            await socket.close()
            raise Refused(frame)
        self.welcome, self.key = frame, frame.get("key", self.key)
        self._hello = {name: self._hello[name] for name in ("type", "versions", "lang")} | {"key": self.key}
        if "affinity" in frame and not self._query:
            self._query = f"?{urlencode({'affinity': frame['affinity']})}"
            await socket.close()
            socket = await self._open()
            self.welcome = frame | self.welcome
        return socket

    async def _read(self) -> None:
        try:
            while True:
                assert self._socket is not None
                with suppress(ConnectionClosed):
                    while True:
                        await self._receive(orjson.loads(await self._socket.recv(decode=False)))
                if self._socket.close_code == CloseCode.MESSAGE_TOO_BIG and self._pending:
                    largest = max(self._pending, key=lambda key: len(self._pending[key].frame))
                    self._pending.pop(largest).answer.set_exception(
                        ConnectionError("the request is too large")
                    )
                await self._reconnect()
        except Exception as error:
            self._fail(error)

    async def _reconnect(self) -> None:
        self._socket, deadline, pause = None, time.monotonic() + self._patience, 0.05
        while self._socket is None:
            if time.monotonic() >= deadline:
                raise ConnectionError(f"no answer for {self._patience:g} s")
            await asyncio.sleep(pause)
            pause = min(2 * pause, 1.0)
            try:
                socket = await self._open()
            except ConnectionError:
                continue
            except Refused as refused:
                if refused.code not in _PASSING:
                    raise
                continue
            unanswered, self._socket = list(self._pending.values()), socket
        for watch in list(self._watches.values()):
            await self._resume(watch)
        for pending in unanswered:
            await self._send(pending.frame)

    async def _resume(self, watch: Watch) -> None:
        request = {
            "encounter": watch.encounter,
            "since": watch.seq,
            "stream": watch.stream,
            "peek": watch.peek,
        }
        request_id = secrets.token_hex(8)
        self._resuming[request_id] = watch
        await self._send(orjson.dumps({"type": "watch", "id": request_id, **request}))

    async def _resume_refused(self, watch: Watch, refused: Refused) -> None:
        if refused.code in _PASSING:
            await asyncio.sleep(0.2)
            await self._resume(watch)
        else:
            watch._fail(refused)

    async def _send(self, frame: bytes) -> None:
        if self._socket:
            with suppress(ConnectionClosed):
                await self._socket.send(frame, text=True)

    async def _receive(self, frame: Json) -> None:
        for listener in self.listeners:
            listener(frame)
        kind = frame["type"]
        if kind in ("snapshot", "update"):
            watch = self._watches.get((frame["encounter"], frame["stream"]))
            if watch and not watch._receive(frame):
                await self._resume(watch)
        elif kind in ("receipt", "refusal"):
            if (resumed := self._resuming.pop(frame["id"], None)) and kind == "refusal":
                await self._resume_refused(resumed, Refused(frame))
            pending = self._pending.get(frame["id"])
            if pending and not pending.answer.done():
                if kind == "receipt":
                    pending.answer.set_result(frame["result"])
                else:
                    pending.answer.set_exception(Refused(frame))
            elif frame["id"] is None and frame["code"] == "revoked":
                raise Refused(frame)

    def _fail(self, failure: Exception) -> None:
        self._failure = self._failure or failure
        for pending in self._pending.values():
            if not pending.answer.done():
                pending.answer.set_exception(failure)
        for watch in self._watches.values():
            watch._fail(failure)
