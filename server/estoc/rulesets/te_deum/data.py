"""The shape of `data.yaml`, and so of a GM's house rules."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from pydantic import ConfigDict, Field, StringConstraints, field_validator, model_validator

from estoc import combat
from estoc.engine import Data, DataError, Name, texts

_error = texts("te-deum.data.error")

Level = Literal["d4", "d6", "d8", "d10", "d12", "d20"]
Characteristic = Literal["adresse", "puissance", "complexion"]
Skill = Literal["escrime", "bagarre", "armes_d_hast", "esquive", "lancer", "archerie", "arquebusade"]
Difficulty = Literal["facile", "par_defaut", "difficile", "perilleux", "desespere"]
Size = Literal["short", "medium", "long", "very_long"]
Id = Annotated[str, StringConstraints(pattern=r"^\w+$", max_length=60)]
Amount = Annotated[int, Field(ge=0, le=99)]
Paces = Annotated[float, Field(ge=0, le=9999)]

LEVELS: tuple[Level, ...] = get_args(Level)
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
SKILLS: tuple[Skill, ...] = get_args(Skill)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Damage = Annotated[str, combat.AddsScores(CHARACTERISTICS + SKILLS)]
"""A characteristic adds its die, and a skill its score."""
FISTS = "poing"
LIMBS = (FISTS, "pied")


class Defaults(Data):
    characteristic: Level
    skill: Amount
    pv_base: Annotated[int, Field(ge=0, le=999)]


class Tests(Data):
    characteristic: Characteristic
    lowest_die: Level


class OpenDice(Data):
    by_default: bool
    added_die_opens: bool
    subtracted_die_opens: bool
    only_first_die_subtracts: bool


class Missile(Data):
    """How a weapon is shot or thrown. `ranges` are the last paces of short, medium, long and extreme."""

    skill: Skill
    ranges: list[Paces] = Field(min_length=4, max_length=4)
    point_blank: bool = False
    reload: Literal["thrown", "action", "turns"]
    damage: Damage | None = None
    """Where it differs from the weapon's."""

    @field_validator("ranges")
    @classmethod
    def _ranges_grow(cls, ranges: list[float]) -> list[float]:
        if ranges != sorted(ranges):
            raise DataError(_error("ranges"))
        return ranges


class Weapon(Data):
    """A melee weapon has a `size`, a ranged one has `tir`, and a dagger has both."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"size": "medium", "damage": "1d8"}]})

    name: Name | None = None
    damage: Damage
    size: Size | None = None
    skill: Skill = "bagarre"
    tir: Missile | None = None

    @model_validator(mode="after")
    def _has_a_use(self) -> "Weapon":
        if self.size is None and self.tir is None:
            raise DataError(_error("no_use"), "size")
        return self


class Shooting(Data):
    pace_in_metres: Annotated[float, Field(ge=0.1, le=10)]
    distance: Paces
    reload_turns: Amount


class Melee(Data):
    levels_lost: dict[Size, dict[Size, Amount]]
    """By the attacker's size, then his target's."""
    dodges_to_close: dict[Size, Amount]
    fences_by_default: bool = False
    """False in fights that were stored without it."""


class OnAMap(combat.Paces):
    cover: Annotated[int, Field(ge=0, le=4)]


class TeDeumData(Data):
    __hash__ = object.__hash__  # By identity, so that it can be part of a cache's key.

    defaults: Defaults
    tests: Tests
    des_ouverts: OpenDice
    seuils: dict[Difficulty, Amount]
    actions: dict[Level, Annotated[int, Field(ge=1, le=10)]]
    tir: Shooting
    map: OnAMap
    melee: Melee
    armes: dict[Id, Weapon]

    @field_validator("armes")
    @classmethod
    def _limbs_strike(cls, armes: dict[str, Weapon]) -> dict[str, Weapon]:
        for limb in LIMBS:
            if limb not in armes:
                raise DataError.missing(limb)
            if armes[limb].size is None:
                raise DataError(_error("limbs"), limb, "size")
        return armes

    def missile(self, weapon: str) -> Missile:
        missile = self.armes[weapon].tir
        assert missile is not None
        return missile

    @cached_property
    def sizes(self) -> dict[str, Size]:
        """Of the melee weapons."""
        return {key: weapon.size for key, weapon in self.armes.items() if weapon.size}
