"""What one client may ask of the server. Each is far above what a table needs."""

import time
from typing import Any

import orjson

from estoc.engine import Refusal
from estoc.text.keys import server_text

FRAME_BYTES = 2 * 2**20
LARGE_FRAME_BYTES = 2**16
"""A larger frame is checked in a thread."""
OPENING_FRAME_BYTES = 4096
NESTING = 32
REQUESTS_A_SECOND = 500
BURST = 2000
SOCKETS = 10_000
SOCKETS_A_SEAT = 50
SOCKETS_OPENING = 500
SECONDS_TO_AUTHENTICATE = 10
UNSENT_BYTES = 4 * 2**20
WATCHES = 50
LONG_REQUESTS = 32


class Allowance:
    """A bucket of requests that refills at a steady rate."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left = float(BURST)
        self._at = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left, self._at = min(BURST, self._left + (now - self._at) * REQUESTS_A_SECOND), now
        if self._left < 1:
            raise Refusal("limit", server_text("limit.rate", limit=REQUESTS_A_SECOND))
        self._left -= 1


def check_size(frame: bytes, most_bytes: int) -> None:
    if len(frame) > most_bytes:
        raise Refusal("limit", server_text("limit.frame", limit=most_bytes))


def parse_frame(frame: bytes) -> dict[str, Any]:
    try:
        parsed = orjson.loads(frame)
    except orjson.JSONDecodeError as error:
        # The parser has a depth limit of its own, and reports it as it does any other fault.
        read = error.doc[: error.pos]
        depth = read.count("[") + read.count("{") - read.count("]") - read.count("}")
        raise (_too_deep() if depth > NESTING else Refusal("malformed", server_text("not_json"))) from None
    if not isinstance(parsed, dict):
        raise Refusal("malformed", server_text("not_json"))
    return parsed


def check_contents(frame: bytes, parsed: dict[str, Any]) -> None:
    """Refuse deep nesting and NUL characters. Most frames have too few brackets to need the walk."""
    if frame.count(b"{") + frame.count(b"[") <= NESTING and b"\\u0000" not in frame:
        return
    level: list[Any] = [parsed]
    for _ in range(NESTING):
        if any(isinstance(value, str) and "\0" in value for value in level):
            raise Refusal("invalid", server_text("nul"))
        level = [item for value in level for item in _inside(value)]
    if any(isinstance(value, dict | list) for value in level):
        raise _too_deep()


def _inside(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    return value if isinstance(value, list) else []


def _too_deep() -> Refusal:
    return Refusal("limit", server_text("limit.nesting", limit=NESTING))
