"""The shape of `data.yaml`, and so of a GM's house rules."""

from typing import Annotated, Literal

from pydantic import Field

from estoc.combat import Metres, Paces
from estoc.engine import Data

Modifier = Annotated[int, Field(ge=-12, le=12)]
Amount = Annotated[int, Field(ge=0, le=20)]
Count = Annotated[int, Field(ge=1, le=20)]
Armour = Literal["cuirasse", "protection", "mastodonte"]


class Defaults(Data):
    score: Count
    destin: Amount


class Surprise(Data):
    attaque: Modifier
    defense: Modifier


class Numbers(Data):
    de_front: Count
    reach_in_metres: Annotated[float, Field(gt=0)]


class OnAMap(Paces):
    rider: Paces
    charge: Metres
    cover: Modifier


class Riders(Data):
    from_foot: Modifier
    charge: Modifier
    charge_wound: Modifier


class Shooting(Data):
    allows_defense: bool
    recharger: Count


class Wounds(Data):
    each: Modifier
    mortal_double: bool
    for_furie: Amount


class Tactics(Data):
    defense_totale: Modifier
    desarme: Modifier
    fuir_at_once: bool


class BattleTests(Data):
    undecided: Amount
    lost: Amount
    won: Amount


class Colours(Data):
    """When the GM is asked whether the crew that has lost the most points strikes its colours."""

    from_assaut: Count
    points: Count
    latest: Count
    """From this assaut on, one point is enough."""


class Boarding(Data):
    beaten_at: Amount
    pavillon: Colours | None = None
    """None, as in fights that were stored without it: crews fight to the end."""
    bataille: BattleTests
    heroisme: Modifier
    cuirasse: Modifier
    feu: Amount


class SolomonKaneData(Data):
    defaults: Defaults
    prouesse: Modifier
    surprise: Surprise
    numbers: Numbers
    map: OnAMap
    riders: Riders
    tir: Shooting
    blessures: Wounds
    weak_spot: dict[Armour, Modifier]
    tactics: Tactics
    incanter: Count
    abordage: Boarding
