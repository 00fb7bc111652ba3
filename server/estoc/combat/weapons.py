"""Weapons as a sheet shows them."""

from typing import Any

from estoc.engine.fields import names_key
from estoc.engine.state import Fighter
from estoc.engine.text import Text, named, texts

_NAMES = names_key("armes")


def own_name(fighter: Fighter[Any] | None, kind: str, index: int | None = None) -> Text | None:
    """The name of his weapon of that kind in the list `armes`: the one at `index`, or else the first.

    A veiled fighter's goes by its kind, for its name might give him away.
    """
    if fighter is None or _NAMES not in fighter.sheet or fighter.visibility != "open":
        return None
    for place, (each, name) in enumerate(zip(fighter.sheet["armes"], fighter.sheet[_NAMES], strict=False)):
        if each == kind and index in (None, place):
            return named(name) if name else None
    return None


def damage_text(damage: str | Text) -> Text:
    """What a weapon does, for `Ruleset.explain`."""
    return texts("sheet")("damage", dice=damage)
