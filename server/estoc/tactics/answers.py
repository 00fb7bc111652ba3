"""Lists the answers that an option allows: one for each combination of its parameters."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from estoc.engine import Answer, Field, Menu, Option, Values


def target_field(option: Option) -> Field | None:
    return next((field for field in option.fields if field.kind == "fighter" and not field.gm_only), None)


def target_of(menu: Menu, answer: Answer) -> str | None:
    option = menu.find(answer.action)
    field = target_field(option) if option else None
    return answer.params.get(field.id, field.default) if field else None


def variants(option: Option, target: str | None, wanted: Values) -> Iterator[Answer]:
    """Each legal answer with that option, those with the `wanted` parameters first.

    There are none if the option takes a target and `target` is not one of its choices.
    """
    aim = target_field(option)
    fields = [field for field in option.fields if not field.gm_only]
    values = [
        [target] * (target in field.open_choices) if field is aim and target else _values(field, wanted)
        for field in fields
    ]
    for chosen in product(*values):
        params = {field.id: value for field, value in zip(fields, chosen, strict=True) if value is not None}
        yield Answer(option.action.id, params)


def _values(field: Field, wanted: Values) -> list[Any]:
    """A field's legal values, the wanted one first. None means that the field is left out."""
    values: list[Any]
    match field.kind:
        case "cards":
            values = list(field.sets)
        case "choice" | "fighter":
            values = list(field.open_choices)
        case "list" | "fighters":
            values = [(choice,) for choice in field.open_choices]
        case "flag":
            values = [False, True]
        case "number" | "decimal" if field.required and field.default is None:
            values = [field.minimum]
        case _:
            values = []
    usual = [] if field.required and field.default is None else [field.default]
    values = list(dict.fromkeys(usual + values))
    first = _in_any_order(wanted.get(field.id, field.default))
    return sorted(values, key=lambda value: _in_any_order(value) != first)


def _in_any_order(value: Any) -> Any:
    return sorted(map(str, value)) if isinstance(value, list | tuple) else value
