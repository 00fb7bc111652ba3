"""An option may name a fighter, such as the one who flees. Players are not told a name that is secret."""

from typing import Any

from estoc.engine.fields import Field, Values
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.names import name_key
from estoc.engine.state import Fighter


def secretly_named(state: AnyState, field: Field, value: Any) -> Fighter[Any] | None:
    """The veiled or hidden fighter whose name or id that value is. A side's name is no secret."""
    if field.kind != "text" or not value:
        return None
    key, fighters = name_key(value), state.fighters.values()
    if any(name_key(each.side) == key for each in fighters):
        return None
    secret = (each for each in fighters if each.visibility != "open")
    return next((each for each in secret if key in (name_key(each.id), name_key(each.name))), None)


def public_options(rules: Rules, state: AnyState) -> Values:
    """The options, with his side in place of each such name."""
    if all(each.visibility == "open" for each in state.fighters.values()):
        return state.options
    named = {
        field.id: secretly_named(state, field, state.options.get(field.id)) for field in rules.option_fields()
    }
    return {**state.options, **{key: fighter.side for key, fighter in named.items() if fighter}}
