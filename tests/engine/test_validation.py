"""A fault deep in a description is told by its own key, with what would have been right there."""

from typing import Annotated, Literal

import pytest
from pydantic import Field

from estoc import rulesets
from estoc.engine import Data, Refusal
from estoc.engine.validation import validated


class Blade(Data):
    kind: Literal["blade"]
    size: Literal["short", "long"] | None = None


class Firearm(Data):
    kind: Literal["firearm"]
    shots: int


class Armoury(Data):
    weapons: list[Annotated[Blade | Firearm, Field(discriminator="kind")]] = []
    spares: dict[str, Firearm] = {}
    prices: dict[Literal["common", "rare"], int] = {}


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"spares": {"old": {"kind": "firearm"}}}, "shots"),
        ({"spares": {"old": {"kind": "firearm", "shots": 1, "shoots": 2}}}, "Did you mean “shots”?"),
        ({"weapons": [{"kind": "blad"}]}, "Did you mean “blade”?"),
        ({"weapons": [{"kind": "blade", "size": "lng"}]}, "Did you mean “long”?"),
        ({"prices": {"rar": 3}}, "Did you mean “rare”?"),
    ],
)
def test_the_message_names_what_was_meant(given, told):
    with pytest.raises(Refusal) as refused:
        validated(Armoury, given)
    assert told in rulesets.say(refused.value.text)
