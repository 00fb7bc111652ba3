"""The shape of `data.yaml`, and so of a GM's house rules."""

from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, model_validator

from estoc.combat import AddsScores, Affliction, Paces
from estoc.engine import Data, DataError, Description, DiceExpression, Name, ThrownDice, texts

_error = texts("gant-epee.data.error")

ATTRIBUTES = ("agilite", "perception", "endurance", "bravoure")
TALENTS = ("bagarre", "escrime", "armes_d_hast", "armes_de_tir")

Size = Literal["short", "medium", "long", "ranged"]
Shock = Literal[
    "prudence", "forces_decuplees", "sonne", "fuite", "reddition", "douleur_insoutenable", "evanouissement",
    "estropie",
]  # fmt: skip
Opening = Literal["stunned_opponent", "disarmed_opponent", "hindered_opponent", "wounded", "advantage"]
"""A requirement that comes and goes, and so holds for a manoeuvre's first step alone."""
Requirement = Literal["close", "fencing", "room", "armed_opponent", "dropped_weapon", "two_weapons", Opening]
Damage = Annotated[str, AddsScores(ATTRIBUTES + TALENTS)]
Id = Annotated[str, StringConstraints(pattern=r"^\w+$", max_length=60)]
Modifier = Annotated[int, Field(ge=-99, le=99)]
Amount = Annotated[int, Field(ge=0, le=99)]

NOT_MANOEUVRES = ("tir", "pistolero", "recharger", "attendre", "se_rendre")
BARE_HANDS = "mains_nues"
OPENINGS: tuple[Opening, ...] = get_args(Opening)


def _rising(rows: list[Any]) -> list[Any]:
    """The first row that holds is taken, so one out of order would never be."""
    for index, (row, following) in enumerate(pairwise(rows), 1):
        if row.up_to >= following.up_to:
            raise DataError(_error("rising", limit=row.up_to), index, "up_to")
    return rows


class Defaults(Data):
    attribute: Amount
    talent: Amount
    pv_base: Annotated[int, Field(ge=1, le=999)]
    pv_per_endurance: Amount


class Weapon(Data):
    model_config = ConfigDict(json_schema_extra={"examples": [{"size": "medium", "damage": "1d8"}]})

    name: Name | None = None
    size: Size
    damage: Damage
    reload: Amount = 0
    firearm: bool = False
    one_handed: bool = False


class Band(Data):
    up_to: Annotated[float, Field(ge=0)]
    sr: Amount


class Shooting(Data):
    sr: Amount
    pace_in_metres: Annotated[float, Field(gt=0)]
    sr_by_distance: Annotated[list[Band], AfterValidator(_rising)]
    sr_beyond: Amount
    pistolero: Modifier
    pistolero_ambidextrie: Modifier


class OnAMap(Paces):
    cover: Amount


class Melee(Data):
    reach: Modifier
    deux_armes: Modifier
    deux_armes_ambidextrie: Modifier
    bouclier: Modifier
    outnumbered: Modifier
    changer_d_arme: Modifier = -4


class Step(Data):
    """One round of a manoeuvre. `on_win` is damage that a win adds, and a tie does not."""

    modifier: Modifier = 0
    damage: Literal["none", "weapon", "half", "double"] | Amount = "none"
    on_win: Damage | None = None


class Success(Data):
    """What winning the last step brings."""

    next_round: Modifier = 0
    disarm: bool = False
    stun: bool = False
    free_exit: bool = False
    break_off: bool = False
    pick_up: bool = False
    inflicts: Affliction | None = None


class Failure(Data):
    damage_less: Amount = 0
    damage_more: DiceExpression | None = None


class Manoeuvre(Data):
    model_config = ConfigDict(json_schema_extra={"examples": [{"steps": [{"damage": "weapon"}]}]})

    name: Name | None = None
    description: Description | None = None
    steps: list[Step] = Field(min_length=1, max_length=10)
    once_a_fight: bool = False
    """It is spent when its first step is rolled."""
    requires: list[Requirement] = []
    success: Success = Success()
    failure: Failure = Failure()
    next_round: Modifier = 0
    """Won, tied or lost."""
    flee: bool = False
    """Won, tied or lost."""
    against_all: bool = False
    shield: bool = False
    from_distance: bool = False
    """Open to the shorter weapon before it has closed."""

    @property
    def leaves(self) -> bool:
        return self.flee or self.success.break_off


class ShockRow(Data):
    up_to: int
    condition: Shock


class Shocks(Data):
    die: ThrownDice
    table: Annotated[list[ShockRow], Field(min_length=1), AfterValidator(_rising)]
    modifiers: dict[Shock, Modifier]
    forces_decuplees: DiceExpression
    when_sonne: list[Id] = Field(min_length=1, json_schema_extra={"entries_of": ["manoeuvres", "bottes"]})


class GantEpeeData(Data):
    __hash__ = object.__hash__  # By identity, so that it can be part of a cache's key.

    de_de_test: ThrownDice
    defaults: Defaults
    armes: dict[Id, Weapon]
    tir: Shooting
    map: OnAMap
    melee: Melee
    manoeuvres: dict[Id, Manoeuvre]
    bottes: dict[Id, Manoeuvre]
    choc: Shocks

    @model_validator(mode="after")
    def _ids_agree(self) -> "GantEpeeData":
        seen = set(NOT_MANOEUVRES)
        for action in (*self.manoeuvres, *self.bottes):
            if action in seen:
                table = "bottes" if action in self.bottes else "manoeuvres"
                raise DataError(_error("taken", id=action), table, action)
            seen.add(action)
        for action in self.choc.when_sonne:
            if self.manoeuvre(action) is None:
                raise DataError(_error("no_manoeuvre", id=action), "choc", "when_sonne")
        if BARE_HANDS not in self.armes:
            raise DataError.missing(BARE_HANDS, "armes")
        if self.armes[BARE_HANDS].size == "ranged":
            raise DataError(_error("bare_hands"), "armes", BARE_HANDS, "size")
        return self

    @property
    def two_paces(self) -> float:
        """In metres: the room that `rompre` needs."""
        return 2 * self.tir.pace_in_metres

    @cached_property
    def needs_openings(self) -> bool:
        """If no manoeuvre does, menus need not follow them."""
        moves = (*self.manoeuvres.values(), *self.bottes.values())
        return any(need in OPENINGS for move in moves for need in move.requires)

    def manoeuvre(self, action: str) -> Manoeuvre | None:
        return self.manoeuvres.get(action) or self.bottes.get(action)
