"""Typed values that somebody fills in: a sheet's scores, a fight's options, an action's parameters.

One description serves to validate a value and to draw its form.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from estoc.engine.dice import MAX_DICE, MAX_FACES, formula
from estoc.engine.record import PublicRecord
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.text import Text, core, map_text, texts

Kind = Literal[
    "number", "decimal", "flag", "text", "dice", "choice", "list", "fighter", "fighters", "cards", "cell"
]
Values = Mapping[str, Any]

MAX_TEXT = 500
MAX_ITEMS = 200
MAX_NAME = 120

_sheet_text = texts("sheet")


class Choice(NamedTuple):
    """A value that a field can take, or cannot for the reason in `barred`.

    Fighters and cards need no label.
    """

    value: str
    label: Text | None = None
    barred: Text | None = None


class Field(PublicRecord):
    """One value to fill in.

    `choice` and `fighter` take one of `choices`; `list` and `fighters` take several (a `list` may repeat
    one). `cards` takes one of `sets`, in any order; its `choices` say why the other cards are barred.
    `cell` takes a column and a row of the map.
    A field that is not `required` may be left out, and is then its `default`, or absent if that is None.
    """

    id: str
    kind: Kind
    label: Text
    default: Any = None
    required: bool = False
    choices: tuple[Choice, ...] = ()
    sets: tuple[tuple[str, ...], ...] = ()
    minimum: float = -999
    maximum: float = 9999
    hint: Text | None = None
    group: Text | None = None
    gm_only: bool = False
    """A parameter that only the GM's seat may set: a threshold, a distance, a modifier."""
    apparent: bool = False
    """A part of the sheet that anybody can see on a veiled fighter, such as his weapons."""
    fixed: bool = False
    """An option that cannot change once the fight has begun."""
    nameable: bool = False
    """A list whose items may be `{kind, name}`. Kinds stay under `id`, and names go to `names_key`."""

    @property
    def open_choices(self) -> tuple[str, ...]:
        return tuple([value for value, _, barred in self.choices if barred is None])


def field_of(fields: Sequence[Field], field_id: str) -> Field | None:
    for field in fields:
        if field.id == field_id:
            return field
    return None


def fill(fields: Sequence[Field], given: Values) -> dict[str, Any]:
    """Check `given` against `fields`, and add the defaults. Lists come back as tuples."""
    values = check_given(fields, given)
    for field in fields:
        if field.id not in values and (value := fallback(field)) is not None:
            values[field.id] = value
    return values


def check_given(fields: Sequence[Field], given: Values) -> dict[str, Any]:
    """Check the values that are there, and add none."""
    values: dict[str, Any] = {}
    for key, value in given.items():
        field = field_of(fields, key)
        if field is None and any(each.nameable and names_key(each.id) == key for each in fields):
            # A sheet that has been checked before, as in a sequel.
            values.setdefault(key, _names(key, value))
            continue
        if field is None:
            raise Refusal("invalid", unknown(key, (field.id for field in fields)), (key,))
        if value is not None:
            values[key] = check(field, value)
            if field.nameable and any(names := [_own_name(item) for item in _items(field, value)]):
                values[names_key(key)] = _names(key, names)
    return values


def names_key(field_id: str) -> str:
    """Where a checked sheet has the own names of a list's items, in their order. It is absent if none has."""
    return f"{field_id}_names"


def _own_name(item: Any) -> Any:
    return (item.get("name") or "") if isinstance(item, dict) else ""


def _names(key: str, names: Any) -> tuple[str, ...]:
    is_list = isinstance(names, list | tuple) and len(names) <= MAX_ITEMS
    if not is_list or not all(isinstance(name, str) and len(name) <= MAX_NAME for name in names):
        raise Refusal("invalid", _sheet_text("error.item", limit=MAX_NAME), (key,))
    return tuple(" ".join(name.split()) for name in names)


def _kind(field: Field, item: Any) -> Any:
    if not (field.nameable and isinstance(item, dict)):
        return item
    if "kind" not in item or item.keys() - {"kind", "name"}:
        raise _refuse(field, _sheet_text("error.item", limit=MAX_NAME))
    return item["kind"]


def fallback(field: Field) -> Any:
    """The value of a field that was left out. A required one has none, unless there is no choice."""
    if field.default is not None or not field.required:
        return field.default
    if field.kind in ("fighter", "choice") and len(field.choices) == 1:
        return check(field, field.choices[0].value)
    if field.kind == "cards" and len(field.sets) == 1:
        return field.sets[0]
    raise _refuse(field, core("error.required", field=field.id))


def check(field: Field, value: Any) -> Any:
    """The value as the engine keeps it, or a refusal."""
    match field.kind:
        case "fighter" | "choice":
            return _choice(field, value)
        case "number" | "decimal":
            return _number(field, value)
        case "flag":
            if not isinstance(value, bool):
                raise _refuse(field, core("error.flag", found=_quoted(value)))
            return value
        case "text":
            if not isinstance(value, str) or len(value) > MAX_TEXT:
                raise _refuse(field, core("error.text", limit=MAX_TEXT))
            return value
        case "dice":
            return _dice(field, value)
        case "list":
            return tuple(_choice(field, _kind(field, item)) for item in _items(field, value))
        case "fighters":
            return tuple(dict.fromkeys(_choice(field, item) for item in _items(field, value)))
        case "cards":
            return _cards(field, _items(field, value))
        case "cell":
            return _cell(field, value)


def _cell(field: Field, value: Any) -> tuple[int, int]:
    if isinstance(value, list | tuple) and len(value) == 2 and all(type(each) is int for each in value):
        return value[0], value[1]
    raise _refuse(field, map_text("error.cell", found=_quoted(value)))


def _number(field: Field, value: Any) -> float:
    whole = field.kind == "number"
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if not is_number or not field.minimum <= value <= field.maximum or (whole and value != int(value)):
        key = "error.whole_number" if whole else "error.number"
        raise _refuse(field, core(key, found=_quoted(value), minimum=field.minimum, maximum=field.maximum))
    return int(value) if whole else float(value)


def _dice(field: Field, value: Any) -> str:
    try:
        if isinstance(value, str) and formula(value).number:
            return value
    except ValueError:
        pass
    raise _refuse(field, core("error.dice", found=_quoted(value), dice=MAX_DICE, faces=MAX_FACES))


def _choice(field: Field, value: Any) -> str:
    for choice in field.choices:
        if choice.value == value:
            if choice.barred is not None:
                raise _refuse(field, choice.barred)
            return choice.value
    raise _refuse(field, unknown(value, (choice.value for choice in field.choices)))


def _items(field: Field, value: Any) -> Sequence[Any]:
    if isinstance(value, str):
        return [value]
    if not isinstance(value, list | tuple) or len(value) > MAX_ITEMS:
        raise _refuse(field, core("error.list", found=_quoted(value), limit=MAX_ITEMS))
    return value


def _cards(field: Field, cards: Sequence[Any]) -> tuple[str, ...]:
    wanted = sorted(map(str, cards))
    for legal in field.sets:
        if sorted(legal) == wanted:
            return legal
    reasons = {choice.value: choice.barred for choice in field.choices}
    for card in wanted:
        if card not in reasons and not any(card in legal for legal in field.sets):
            raise _refuse(field, core("error.card_not_held", card=card[:80]))
        if reason := reasons.get(card):
            raise _refuse(field, reason)
    raise _refuse(field, field.hint or core("error.cards", cards=", ".join(wanted)))


def _quoted(value: Any) -> str:
    return str(value)[:80]


def _refuse(field: Field, text: Text) -> Refusal:
    return Refusal("invalid", text, (field.id,))
