"""The forms of this game: a fighter's sheet, a fight's options, and what a sheet starts with."""

from typing import Any

from estoc.engine import Choice, Field, Fighter, Gauge, Refusal, Values
from estoc.rulesets.solomon_kane.data import SolomonKaneData
from estoc.rulesets.solomon_kane.stance import Combatant, Stance, is_creature, is_crew, t

SCORES = ("attaque", "defense", "adresse", "endurance")
TRAITS = ("cuirasse", "protection", "mastodonte", "a_cheval", "arme_d_hast", "furie")

OPTIONS = (
    Field("abordage", "flag", t("option.abordage"), False, hint=t("option.abordage.hint"), fixed=True),
    Field("salve", "flag", t("option.salve"), False, hint=t("option.salve.hint"), fixed=True),
)


def sheet_fields(data: SolomonKaneData) -> tuple[Field, ...]:
    def number(key: str, default: int | None, least: int, group: str) -> Field:
        hint = None if key in SCORES else t(f"stat.{key}.hint")
        label = t(f"stat.{key}")
        return Field(key, "number", label, default, minimum=least, maximum=20, hint=hint, group=t(group))

    traits = tuple(Choice(key, t(f"trait.{key}")) for key in TRAITS)
    return (
        *(number(key, data.defaults.score, 1, "group.scores") for key in SCORES),
        number("destin", data.defaults.destin, 0, "group.scores"),
        Field("traits", "list", t("stat.traits"), (), choices=traits, group=t("group.gear"), apparent=True),
        number("pistolets", 0, 0, "group.gear")._replace(apparent=True),
        Field("surpris", "flag", t("condition.surpris"), False, group=t("group.gear"), apparent=True),
        number("malignite", None, 1, "group.others"),
        number("combativite", None, 1, "group.others"),
    )


def enter(fighter: Fighter[Any], options: Values) -> Combatant:
    sheet, fighter = fighter.sheet, fighter._replace(stance=Stance())
    if is_crew(fighter):
        if not options["abordage"]:
            raise Refusal("invalid", t("error.crew_in_single_combat"), ("combativite",))
        return fighter._replace(gauges={"combativite": sheet["combativite"]}, hero=False)
    values = {"blessures": 0, "destin": sheet["destin"]}
    values |= {key: sheet[key] for key in ("malignite", "pistolets") if sheet.get(key)}
    surprised = sheet["surpris"] and not options["abordage"]
    return fighter._replace(gauges=values, conditions=("surpris",) if surprised else ())


def gauges(fighter: Combatant) -> list[Gauge]:
    sheet = fighter.sheet
    if is_crew(fighter):
        return [Gauge("combativite", t("stat.combativite"), sheet["combativite"])]
    shown = [
        Gauge("blessures", t("stat.blessures"), sheet["endurance"], rising=True),
        Gauge("destin", t("stat.destin")),
    ]
    if is_creature(fighter):
        shown.insert(0, Gauge("malignite", t("stat.malignite"), sheet["malignite"]))
    if "pistolets" in fighter.gauges:
        shown.append(Gauge("pistolets", t("stat.pistolets"), sheet["pistolets"], lasting=False))
    return shown
