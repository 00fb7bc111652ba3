"""The shape of `data.yaml`, and so of a GM's house rules.

A default on a key that `data.yaml` sets is for fights that were stored without that key.
"""

from typing import Annotated, Literal, get_args

from pydantic import ConfigDict, Field, StringConstraints, field_validator

from estoc.combat import Paces
from estoc.engine import Data, DataError, Name, ThrownDice, texts

_error = texts("flamberge.data.error")

Category = Literal[
    "ecorche", "mal_en_point", "blesse", "severement_blesse", "gravement_blesse", "mortellement_blesse"
]
Attitude = Literal["agressive", "normale", "defensive"]
Skill = Literal[
    "bagarre", "acrobatie", "furtivite", "vigilance", "menace", "intimidation", "courage", "sens_du_combat",
    "resistance",
]  # fmt: skip
Occasion = Literal["toujours", "blesse", "ouverture"]
Id = Annotated[str, StringConstraints(pattern=r"^\w+$", max_length=60)]
Modifier = Annotated[int, Field(ge=-99, le=99)]
Amount = Annotated[int, Field(ge=0, le=99)]
Count = Annotated[int, Field(ge=1, le=999)]
Bulk = Annotated[int, Field(ge=0, le=2)]

CATEGORIES: tuple[Category, ...] = get_args(Category)
ATTITUDES: tuple[Attitude, ...] = get_args(Attitude)
SKILLS: tuple[Skill, ...] = get_args(Skill)
FISTS = "poing"
POMMEL = "pommeau"


class Defaults(Data):
    skill: Amount
    skill_max: Amount


class Tests(Data):
    dice: ThrownDice
    natural_failure: Amount


class Duels(Data):
    """`incertitude` and `reussite` are the lowest totals of those zones."""

    dice: ThrownDice
    incertitude: Modifier
    reussite: Modifier
    natural_echec: Amount
    natural_reussite: Amount


class Leaning(Data):
    attaque: Modifier
    parade: Modifier


class Fatigue(Data):
    per_penalty: Count
    limit: Amount


class Wounds(Data):
    legeres: Amount = 0
    graves: Amount = 0
    permanentes: Amount = 0
    mortal: bool = False


class Limits(Data):
    graves: Count
    legeres: Count
    turns: Count


class Weapon(Data):
    """With no `skill`, it has one of its own on the sheet, under its id."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"category": "blesse"}]})

    name: Name | None = None
    category: Category
    bulk: Bulk = 0
    stuns: bool = False
    pommel: bool = False
    skill: Skill | None = None


class Room(Data):
    by_default: Bulk
    parade: Modifier


class Exoskeleton(Data):
    categories: Modifier
    genes: Count
    gene_die: ThrownDice
    gene_on: Amount
    turns_to_leave: Count


class Precision(Data):
    modifier: Modifier
    passive: Amount
    head: Modifier
    stun_at_most: Category
    dodge: Modifier = 0


class Difficulties(Data):
    esquive: Amount
    retarder: Amount


class FlambergeData(Data):
    __hash__ = object.__hash__  # By identity, so that it can be part of a cache's key.

    defaults: Defaults
    test: Tests
    duel: Duels
    attitudes: dict[Attitude, Leaning]
    fatigue: Fatigue
    difficultes: Difficulties
    categories: dict[Category, Wounds]
    resistance: list[Amount]
    """Each of these totals that the test reaches takes away a grave wound."""
    limits: Limits
    armes: dict[Id, Weapon]
    map: Paces
    contre_un_blesse: Modifier
    menace_permise: list[Occasion] = ["toujours"]
    surprise_avant_les_rangs: bool = False
    place: Room
    exosquelette: Exoskeleton
    attaque_totale: Modifier
    attaque_precise: Precision
    parade_a_terre: Modifier

    @field_validator("armes")
    @classmethod
    def _ids_agree(cls, armes: dict[str, Weapon]) -> dict[str, Weapon]:
        for weapon in (FISTS, POMMEL):
            if weapon not in armes:
                raise DataError.missing(weapon)
        for weapon in armes:
            if weapon in (*SKILLS, "armes", "exosquelette"):
                raise DataError(_error("taken", id=weapon), weapon)
        return armes
