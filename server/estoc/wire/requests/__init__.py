"""Requests by `type`. Each module of this package holds those of one feature."""

import pkgutil
from functools import cache
from importlib import import_module

from estoc.wire.requests.base import Request


@cache
def by_type() -> dict[str, type[Request]]:
    modules = [import_module(found.name) for found in pkgutil.iter_modules(__path__, f"{__name__}.")]
    return {
        kind.model_fields["type"].default: kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Request) and "type" in kind.model_fields
    }
