"""What each request does. Each module of this package handles one feature's requests."""

import pkgutil
from collections.abc import Awaitable, Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from estoc.engine.telling import Json
from estoc.web.connection import Connection
from estoc.wire.requests.base import Request

R = TypeVar("R", bound=Request)
Handle = Callable[[Connection, R], Awaitable[Json | None]]


class Handler(NamedTuple):
    request: type[Request]
    handle: Handle[Any]
    long: bool


_BY_TYPE: dict[str, Handler] = {}


def handles(request: type[R], *, long: bool = False) -> Callable[[Handle[R]], Handle[R]]:
    """Register a handler, which returns the receipt's result. The seat's role is checked before it runs.

    A `long` one runs beside the socket's later requests, and is cancelled when the socket closes.
    """

    def register(handle: Handle[R]) -> Handle[R]:
        _BY_TYPE[request.model_fields["type"].default] = Handler(request, handle, long)
        return handle

    return register


@cache
def by_type() -> dict[str, Handler]:
    for found in pkgutil.iter_modules(__path__, f"{__name__}."):
        import_module(found.name)
    return _BY_TYPE
