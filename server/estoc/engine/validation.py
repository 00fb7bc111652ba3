"""Pydantic's errors as refusals that people can read."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from estoc.engine.names import name_key
from estoc.engine.refusal import DataError, KeyPath, Refusal, unknown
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
        if isinstance(cause := fault.get("ctx", {}).get("error"), DataError):
            raise Refusal("invalid", cause.text, _key_path(value, fault) + cause.place) from None
        raise Refusal("invalid", _explain(model, fault), _key_path(value, fault)) from None


def with_choices_respelt(model: type[BaseModel], value: Mapping[str, Any]) -> dict[str, Any]:
    """A copy in which a choice typed as `LONG` or `Very long` is spelt as the model has it."""
    respelt = deepcopy(dict(value))
    try:
        model.model_validate(value)
    except ValidationError as error:
        for fault in error.errors(include_url=False):
            typed = fault["input"]
            if fault["type"] != "literal_error" or not isinstance(typed, str):
                continue
            choice = re.sub("[ -]", "_", name_key(typed))
            if choice in _choices(model, fault["loc"]) and (path := _key_path(respelt, fault)):
                holder: Any = respelt
                for key in path[:-1]:
                    holder = holder[key]
                if fault["loc"][-1] != "[key]":
                    if holder[path[-1]] == typed:
                        holder[path[-1]] = choice
                elif path[-1] == typed:
                    given, shipped = holder.pop(typed), holder.get(choice)
                    both_map = isinstance(given, dict) and isinstance(shipped, dict)
                    holder[choice] = shipped | given if both_map else given
    return respelt


def _key_path(value: Any, fault: ErrorDetails) -> KeyPath:
    """Pydantic's location, without the names of union members that it holds."""
    path = []
    for step in fault["loc"]:
        is_index = isinstance(value, list) and isinstance(step, int) and step < len(value)
        if is_index or (isinstance(value, dict) and step in value):
            path.append(step)
            value = value[step]
    return tuple(path)


def _explain(model: type[BaseModel], fault: ErrorDetails) -> Text:
    kind, context, found = fault["type"], fault.get("ctx", {}), str(fault["input"])[:80]
    if kind == "extra_forbidden":
        return unknown(fault["loc"][-1], _keys(_models_at(model, fault["loc"][:-1])))
    if kind == "missing":
        return core("error.required", field=str(fault["loc"][-1]))
    if kind == "literal_error" and (choices := _choices(model, fault["loc"])):
        return unknown(found, choices)
    if kind == "union_tag_invalid":
        return unknown(context["tag"], _tags(_models_at(model, fault["loc"])))
    if kind in _BOUNDS:
        key, bound = _BOUNDS[kind]
        return core(f"error.{key}", found=found, limit=context[bound])
    if kind == "string_pattern_mismatch":
        return core("error.id", found=found)
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return core("error.expected", found=found, expected=core(f"expected.{expected}"))
    return core("error.other", message=str(context["error"]) if kind == "value_error" else fault["msg"])


def _models_at(model: type[BaseModel], path: KeyPath) -> list[type[BaseModel]]:
    """The innermost models along a path: several, where a field holds a union."""
    models = [model]
    for step in path:
        models = [inner for each in _annotations(models, step) for inner in _models_in(each)] or models
    return models


def _annotations(models: list[type[BaseModel]], key: str | int) -> list[Any]:
    return [field.annotation for each in models for name, field in each.model_fields.items() if name == key]


def _keys(models: list[type[BaseModel]]) -> list[str]:
    return list(dict.fromkeys(key for each in models for key in each.model_fields))


def _choices(model: type[BaseModel], path: KeyPath) -> list[str]:
    """What the last field along the path allows, for its value or for the keys of its mapping."""
    for length in reversed(range(len(path))):
        if annotations := _annotations(_models_at(model, path[:length]), path[length]):
            found = (each for one in annotations for each in _literals_in(one, keys=path[-1] == "[key]"))
            return list(dict.fromkeys(found))
    return []


def _tags(models: list[type[BaseModel]]) -> list[str]:
    """What tells the members of a union apart: the first field that is a literal in them all."""
    for key in _keys(models):
        annotations = _annotations(models, key)
        if len(annotations) == len(models) and all(get_origin(each) is Literal for each in annotations):
            return [tag for each in annotations for tag in _literals_in(each, keys=False)]
    return []


def _literals_in(annotation: Any, *, keys: bool) -> Iterator[str]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        yield from map(str, arguments)
    elif isinstance(origin, type) and issubclass(origin, Mapping) and arguments:
        key, value = arguments
        yield from (keys and [*_literals_in(key, keys=False)]) or _literals_in(value, keys=keys)
    else:
        for argument in arguments:
            yield from _literals_in(argument, keys=keys)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
