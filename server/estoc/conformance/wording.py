"""All that a client receives has the protocol's shape, and reads in both languages."""

import re
from typing import Any

import orjson
from pydantic import ValidationError

from estoc import rulesets
from estoc.conformance.faults import Broken, require
from estoc.text import LANGUAGES
from estoc.wire.shapes import Shape

_PARAMETER = re.compile(r"\{(?!fighter\|)(\w+)[|}]")
"""A word may agree with a `fighter` whom its own text does not name."""


def check_told(shape: type[Shape], told: dict[str, Any]) -> bytes:
    """Returns the bytes that would be sent."""
    try:
        sent = orjson.dumps(told)
        shape.model_validate_json(sent)
    except TypeError as error:
        raise Broken("shapes", f"a {shape.__name__} is not JSON: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        path = "/".join(map(str, first["loc"]))
        raise Broken("shapes", f"a {shape.__name__} is wrong at {path}: {first['msg']}") from None
    used: set[tuple[str, ...]] = set()
    _gather_texts(told, used)
    for key, *given in sorted(used):
        _check_text(key, given)
    return sent


def _gather_texts(value: Any, used: set[tuple[str, ...]]) -> None:
    """Each text's key, followed by the names of its parameters."""
    if isinstance(value, dict):
        if "key" in value and value.keys() <= {"key", "params"}:
            used.add((value["key"], *value.get("params", ())))
        value = value.values()
    for item in value:
        if isinstance(item, (dict, list)):
            _gather_texts(item, used)


def _check_text(key: str, given: list[str]) -> None:
    for language in LANGUAGES:
        template = rulesets.catalogue(language).get(key, "")
        require(template, "texts", f"{key} is not in the catalogue ({language})")
        for name in _PARAMETER.findall(template):
            require(name in given, "texts", f"{key} is not given its parameter {name} ({language})")
