"""The forms of this game: a fighter's sheet, a fight's options, and what the GM may do."""

from collections.abc import Iterable

from estoc.combat import MODIFIER, engaged_with, fighter_field, free_test
from estoc.engine import Action, Choice, Field, Option
from estoc.rulesets.te_deum.data import CHARACTERISTICS, DIFFICULTIES, LEVELS, SKILLS, TeDeumData
from estoc.rulesets.te_deum.stance import CombatState, t, weapon_name


def sheet_fields(data: TeDeumData) -> tuple[Field, ...]:
    usual, body, skills = data.defaults, t("group.characteristics"), t("group.skills")
    dice = tuple(Choice(level, t("level", die=level)) for level in LEVELS)
    weapons = tuple(Choice(key, weapon_name(data, key)) for key in data.armes)
    arms = Field("armes", "list", t("stat.armes"), (), choices=weapons, apparent=True, nameable=True)
    return (
        *[
            Field(key, "choice", t(f"stat.{key}"), usual.characteristic, choices=dice, group=body)
            for key in CHARACTERISTICS
        ],
        Field(
            "pv", "number", t("stat.pv"), minimum=1, hint=t("stat.pv.hint", base=usual.pv_base), group=body
        ),
        *[
            Field(key, "number", t(f"stat.{key}"), usual.skill, minimum=0, maximum=99, group=skills)
            for key in SKILLS
        ],
        arms._replace(hint=t("stat.armes.hint"), group=t("stat.armes")),
    )


def option_fields(data: TeDeumData) -> tuple[Field, ...]:
    def flag(key: str, default: bool) -> Field:
        return Field(key, "flag", t(f"option.{key}"), default, hint=t(f"option.{key}.hint"))

    pace = Field("pas_en_metres", "decimal", t("option.pas_en_metres"), data.tir.pace_in_metres)
    return (
        flag("des_ouverts", data.des_ouverts.by_default),
        flag("espace_etroit", False),
        pace._replace(minimum=0.1, maximum=10, hint=t("option.pas_en_metres.hint")),
    )


def gm_options(data: TeDeumData, state: CombatState) -> tuple[Option, ...]:
    engaged = [fighter for fighter in state.active() if engaged_with(state, fighter)]
    test = free_test(
        state,
        _among("caracteristique", "stat", CHARACTERISTICS, data.tests.characteristic),
        _among("competence", "stat", SKILLS, None),
        _among("seuil", "seuil", DIFFICULTIES, "par_defaut"),
        MODIFIER,
    )
    separate = Action("degager", t("action.degager"), t("action.degager.hint"))
    if state.ground:
        return (test,)
    return test, Option(separate, (fighter_field(engaged),), None if engaged else t("barred.no_melee"))


def _among(field: str, texts: str, ids: Iterable[str], default: str | None) -> Field:
    choices = tuple(Choice(key, t(f"{texts}.{key}")) for key in ids)
    return Field(field, "choice", t(f"field.{field}"), default, choices=choices)
