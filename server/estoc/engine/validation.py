"""Pydantic's errors as refusals that people can read."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from estoc.engine.refusal import Refusal, unknown
from estoc.engine.text import Text, core

M = TypeVar("M", bound=BaseModel)

_EXPECTED = {
    "int": "whole_number",
    "float": "number",
    "finite": "number",
    "bool": "flag",
    "string": "text",
    "list": "list",
    "tuple": "list",
    "dict": "mapping",
    "model": "mapping",
}
_BOUNDS = {
    "greater_than_equal": ("at_least", "ge"),
    "greater_than": ("more_than", "gt"),
    "less_than_equal": ("at_most", "le"),
    "too_long": ("too_many", "max_length"),
    "too_short": ("too_few", "min_length"),
    "string_too_long": ("too_long", "max_length"),
    "string_too_short": ("empty", "min_length"),
}


def validated(model: type[M], value: Any) -> M:
    """The model, or a refusal for the first fault, with its place."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        faults = error.errors(include_url=False)
        # A misspelt key also shows as a missing one, and the misspelling is the better clue.
        fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
        raise Refusal("invalid", _explain(model, fault), _place(value, fault)) from None


def _place(value: Any, fault: ErrorDetails) -> tuple[str | int, ...]:
    """Pydantic's location, without the names of union members that it holds."""
    place = []
    for step in fault["loc"]:
        is_index = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if is_index or (isinstance(value, dict) and step in value):
            place.append(step)
            value = value[step]
    return tuple(place)


def _explain(model: type[BaseModel], fault: ErrorDetails) -> Text:
    kind, context, found = fault["type"], fault.get("ctx", {}), str(fault["input"])[:80]
    if kind == "extra_forbidden":
        return unknown(fault["loc"][-1], _keys_beside(model, fault["loc"]))
    if kind == "missing":
        return core("error.required", field=str(fault["loc"][-1]))
    if kind in ("literal_error", "union_tag_invalid"):
        expected = context.get("expected") or context["expected_tags"]
        return unknown(context.get("tag", found), expected.replace(" or ", ", ").replace("'", "").split(", "))
    if kind in _BOUNDS:
        key, bound = _BOUNDS[kind]
        return core(f"error.{key}", found=found, limit=context[bound])
    if kind == "string_pattern_mismatch":
        return core("error.id", found=found)
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return core("error.expected", found=found, expected=core(f"expected.{expected}"))
    return core("error.other", message=fault["msg"].removeprefix("Value error, "))


def _keys_beside(model: type[BaseModel], location: tuple[str | int, ...]) -> list[str]:
    models = [model]
    for step in location[:-1]:
        fields = [
            each.model_fields[step] for each in models if isinstance(step, str) and step in each.model_fields
        ]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return list(dict.fromkeys(key for each in models for key in each.model_fields))


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
