"""The forms of this game: a fighter's sheet, a fight's options, and the GM's free test."""

from functools import cache

from estoc.combat import MODIFIER, free_test
from estoc.engine import Choice, Field, Option
from estoc.rulesets.gant_epee.data import ATTRIBUTES, TALENTS, GantEpeeData
from estoc.rulesets.gant_epee.stance import CombatState, action_name, t, weapon_name

GIFTS = ("ambidextrie", "combat_rapproche")


def sheet_fields(data: GantEpeeData) -> tuple[Field, ...]:
    def scores(ids: tuple[str, ...], default: int, group: str) -> list[Field]:
        return [
            Field(key, "number", t(f"stat.{key}"), default, minimum=0, maximum=99, group=t(group))
            for key in ids
        ]

    weapons = tuple(Choice(key, weapon_name(data, key)) for key in data.armes)
    bottes = tuple(Choice(key, action_name(data, key)) for key in data.bottes)
    gifts = tuple(Choice(key, t(f"don.{key}")) for key in GIFTS)
    gear = t("group.gear")
    pv_hint = t("stat.pv.hint", base=data.defaults.pv_base, each=data.defaults.pv_per_endurance)
    return (
        *scores(ATTRIBUTES, data.defaults.attribute, "group.attributes"),
        Field("pv", "number", t("stat.pv"), minimum=1, hint=pv_hint, group=t("group.attributes")),
        *scores(TALENTS, data.defaults.talent, "group.talents"),
        Field(
            "armes",
            "list",
            t("stat.armes"),
            (),
            choices=weapons,
            hint=t("stat.armes.hint"),
            group=gear,
            apparent=True,
            nameable=True,
        ),
        Field("bouclier", "flag", t("stat.bouclier"), False, group=gear, apparent=True),
        Field("dons", "list", t("stat.dons"), (), choices=gifts, group=gear),
        Field("bottes", "list", t("stat.bottes"), (), choices=bottes, group=gear),
    )


def option_fields(data: GantEpeeData) -> tuple[Field, ...]:
    return (
        Field("a_mort", "flag", t("option.a_mort"), False, hint=t("option.a_mort.hint")),
        Field("place_pour_rompre", "flag", t("option.place_pour_rompre"), True),
        Field("de_de_test", "dice", t("option.de_de_test"), data.de_de_test, hint=t("house_default")),
    )


@cache
def _scores(ids: tuple[str, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(key, t(f"stat.{key}")) for key in ids)


def test_option(data: GantEpeeData, state: CombatState) -> Option:
    return free_test(
        state,
        Field("attribut", "choice", t("field.attribut"), ATTRIBUTES[0], choices=_scores(ATTRIBUTES)),
        Field("talent", "choice", t("field.talent"), choices=_scores(TALENTS)),
        Field("sr", "number", t("field.sr"), data.tir.sr, minimum=0, maximum=99),
        MODIFIER,
    )
