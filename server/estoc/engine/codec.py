"""States and inputs as JSON values. These shapes are stored: add keys with defaults, and rename none."""

from collections.abc import Mapping
from functools import cache
from itertools import compress
from operator import ne
from typing import Any

from msgspec.structs import astuple
from pydantic import TypeAdapter

from estoc.engine.dice import Die, Term
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.made_up import MadeUp
from estoc.engine.orders import Orders
from estoc.engine.rulings import BaseRuling, Ruling
from estoc.engine.state import NOTHING, Fighter, Outcome, Settings, State, Wave
from estoc.engine.steps import Answered, Input
from estoc.engine.text import Text
from estoc.terrain.ground import Ground
from estoc.terrain.plan import Plan

Json = dict[str, Any]

_STATE_FIELDS, _FIGHTER_FIELDS = State._fields, Fighter._fields
_NOBODY = tuple(Fighter._field_defaults.get(key, ...) for key in _FIGHTER_FIELDS)
"""What a whole fighter is compared with, so that his defaults are left out."""
_SCALARS = ("options", "round", "outcome", "turncoats", "take", "epoch", "lull")
_DOORS = ("opened", "barred", "secret")


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _dumped(kind: Any, value: Any) -> Any:
    return _adapter(kind).serializer.to_python(value, mode="json")


def encode_state(rules: Rules, state: AnyState, base: AnyState | None = None) -> Json:
    """The whole state, or what differs from `base`. Shared structure makes the comparison cheap."""
    if state is base:
        return {}
    differing = set(
        compress(_STATE_FIELDS, map(ne, astuple(state), astuple(base))) if base else _STATE_FIELDS
    )
    differs, earlier = differing.__contains__, base.fighters if base else {}
    encoded: Json = {part: getattr(state, part) for part in filter(differs, _SCALARS)}
    if encoded.get("outcome"):
        encoded["outcome"] = encoded["outcome"]._asdict()
    if fighters := [
        _encode_fighter(rules, fighter, earlier.get(key))
        for key, fighter in state.fighters.items()
        if fighter is not earlier.get(key) and fighter != earlier.get(key)
    ]:
        encoded["fighters"] = fighters
    if differs("board"):
        encoded["board"] = _dumped(rules.board_type, state.board)
    if state.map != (base.map if base else None):
        encoded["map"] = state.map and _encode_ground(state.map)
    if differs("settings"):
        encoded["settings"] = vars(state.settings)
    if differs("arrivals"):
        encoded["arrivals"] = [_encode_fighter(rules, fighter, None) for fighter in state.arrivals]
    if differs("waves") and (state.waves or base):
        encoded["waves"] = [
            wave._asdict() | {"fighters": [_encode_fighter(rules, each, None) for each in wave.fighters]}
            for wave in state.waves
        ]
    if differs("kept"):
        encoded["kept"] = [list(die) for die in state.kept.values()]
    if differs("discarded") and (state.discarded or base):
        encoded["discarded"] = list(state.discarded)
    if differs("adjustments"):
        encoded["adjustments"] = {
            roll: [[term.label.key, dict(term.label.params), term.value] for term in terms]
            for roll, terms in state.adjustments.items()
        }
    return encoded


def decode_state(
    rules: Rules, encoded: Json, base: AnyState | None = None, plans: Mapping[str, Plan] = NOTHING
) -> AnyState:
    """The state that `encode_state` described, from the same `base` and with its map's plan, by key."""
    state = base or State({}, None, {})
    changes: Json = {part: _frozen(encoded[part]) for part in _SCALARS if part in encoded}
    if changes.get("outcome"):
        changes["outcome"] = Outcome(**changes["outcome"])
    if "fighters" in encoded:
        changes["fighters"] = dict(state.fighters) | {
            each["id"]: _decode_fighter(rules, each, state.fighters.get(each["id"]))
            for each in encoded["fighters"]
        }
    if "board" in encoded:
        changes["board"] = _adapter(rules.board_type).validate_python(encoded["board"])
    if "map" in encoded:
        changes["map"] = encoded["map"] and _decode_ground(encoded["map"], plans)
    if "settings" in encoded:
        changes["settings"] = Settings(**encoded["settings"])
    if "arrivals" in encoded:
        changes["arrivals"] = tuple(_decode_fighter(rules, each, None) for each in encoded["arrivals"])
    if "waves" in encoded:
        changes["waves"] = tuple(
            Wave(
                wave["name"],
                wave["round"],
                tuple(_decode_fighter(rules, each, None) for each in wave["fighters"]),
            )
            for wave in encoded["waves"]
        )
    if "kept" in encoded:
        changes["kept"] = {die[0]: Die(*die) for die in encoded["kept"]}
    if "discarded" in encoded:
        changes["discarded"] = dict.fromkeys(encoded["discarded"])
    if "adjustments" in encoded:
        changes["adjustments"] = {
            roll: tuple(Term(Text(key, tuple(params.items())), value) for key, params, value in terms)
            for roll, terms in encoded["adjustments"].items()
        }
    return state._replace(**changes)


def encode_input(given: Input) -> Json:
    if isinstance(given, BaseRuling):
        return given.model_dump(mode="json", exclude_unset=True) | given.model_dump(include={"kind"})
    prompt, fighter, action, params, words = given
    encoded = {"prompt": prompt, "fighter": fighter, "action": action, "params": params}
    return encoded | {"words": words} if words else encoded


def decode_input(encoded: Json) -> Input:
    if "kind" in encoded:
        ruling: BaseRuling = _adapter(Ruling).validate_python(encoded)
        return ruling
    return Answered(**encoded)


def _encode_ground(ground: Ground) -> Json:
    doors = {part: sorted(getattr(ground, part)) for part in _DOORS}
    return {"plan": ground.plan.key, "ignored": ground.ignored, **doors}


def _decode_ground(encoded: Json, plans: Mapping[str, Plan]) -> Ground:
    doors = {part: frozenset(encoded[part]) for part in _DOORS}
    return Ground(plans[encoded["plan"]], ignored=encoded["ignored"], **doors)


def _encode_fighter(rules: Rules, fighter: Fighter[Any], base: Fighter[Any] | None) -> Json:
    values = astuple(fighter)
    differ = map(ne, values, _NOBODY if base is None else astuple(base))
    encoded: Json = {"id": fighter.id}
    encoded.update(compress(zip(_FIGHTER_FIELDS, values, strict=True), differ))
    if "made_up" in encoded:
        encoded["made_up"] = [list(each) for each in fighter.made_up]
    if "stance" in encoded:
        encoded["stance"] = _dumped(rules.stance_type, fighter.stance)
    if "orders" in encoded and fighter.orders:
        encoded["orders"] = fighter.orders.form()
    return encoded


def _decode_fighter(rules: Rules, encoded: Json, base: Fighter[Any] | None) -> Fighter[Any]:
    # Other rulesets' sheets are kept as they were written.
    values = {key: value if key == "sheets" else _frozen(value) for key, value in encoded.items()}
    if "stance" in encoded:
        values["stance"] = _adapter(rules.stance_type).validate_python(encoded["stance"])
    if encoded.get("orders"):
        values["orders"] = Orders.model_validate(encoded["orders"])
    if "made_up" in encoded:
        values["made_up"] = tuple(MadeUp(*each) for each in encoded["made_up"])
    return base._replace(**values) if base else Fighter(**values)


def _frozen(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return value
