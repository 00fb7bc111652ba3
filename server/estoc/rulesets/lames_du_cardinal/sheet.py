"""The forms of this game: a fighter's sheet and a confrontation's options."""

from typing import Any

from estoc.engine import Choice, Field, Refusal, Values, named
from estoc.rulesets.lames_du_cardinal.data import MAX_SKILL, SKILLS, SUITS, LamesData
from estoc.rulesets.lames_du_cardinal.stance import DISTANCES, LENGTHS, t


def _field(prefix: str, key: str, kind: Any, default: Any = None, **more: Any) -> Field:
    return Field(key, kind, t(f"{prefix}.{key}"), default, **{"hint": t(f"{prefix}.{key}.hint"), **more})


def _choices(prefix: str, values: tuple[str, ...]) -> tuple[Choice, ...]:
    return tuple(Choice(value, t(f"{prefix}.{value}")) for value in values)


_RANGES = _choices("distance", DISTANCES[1:-1])


def sheet_fields(data: LamesData) -> tuple[Field, ...]:
    skills, lame, figurant = t("group.skills"), t("group.lame"), t("group.figurant")
    score = {"minimum": 0, "maximum": MAX_SKILL}
    feintes = tuple(Choice(key, named(feinte.name)) for key, feinte in data.feintes.items())
    usual = t("stat.tenacite.hint", lame=data.defaults.tenacite, figurant=data.figurant.tenacite)
    return (
        _field("stat", "tenacite", "number", minimum=1, maximum=99, hint=usual),
        _field("stat", "vitalite", "number", minimum=1, maximum=99),
        _field("stat", "armes_a_feu", "number", data.defaults.armes_a_feu, **score),
        *(
            _field("stat", key, "number", data.defaults.skill, hint=None, group=skills, **score)
            for key in SKILLS
        ),
        _field("stat", "distance", "choice", choices=_RANGES, apparent=True),
        _field("stat", "feintes", "list", (), choices=feintes, group=lame),
        _field("stat", "posture", "choice", choices=_choices("suit", SUITS), group=lame, apparent=True),
        _field("stat", "figurant", "flag", False, group=figurant, apparent=True),
        _field("stat", "attaques", "number", group=figurant, **score),
        _field("stat", "defenses", "number", group=figurant, **score),
    )


def completed(data: LamesData, given: Values) -> dict[str, Any]:
    """The sheet with the defaults that rest on whether he is a lame or a figurant."""
    sheet = dict(given)
    if sheet["figurant"] or "attaques" in sheet or "defenses" in sheet:
        if sheet["feintes"]:
            raise Refusal("invalid", t("error.figurant_feintes"), ("feintes",))
        sheet = data.figurant.model_dump(include={"attaques", "defenses", "tenacite"}) | sheet
        sheet["figurant"] = True
    sheet.setdefault("tenacite", data.defaults.tenacite)
    sheet.setdefault("vitalite", sheet["tenacite"])
    return sheet


def option_fields(data: LamesData) -> tuple[Field, ...]:
    skills = _choices("stat", tuple(skill for skill in SKILLS if skill != "tir"))
    chase = {"group": t("group.chase"), "fixed": True}
    limit = {"minimum": 0, "maximum": 99}
    return (
        _field("option", "competence", "choice", "persuasion", choices=skills, fixed=True),
        _field("option", "assauts", "number", hint=t("option.assauts.hint", count=data.assauts), **limit),
        _field("option", "duree", "text", choices=_choices("duree", LENGTHS)),
        _field("option", "perte_max", "number", **limit),
        _field("option", "reussite_partielle", "number", **limit),
        _field("option", "sequelles", "flag", False),
        _field("option", "public", "flag", False),
        _field("option", "a_cheval", "flag", False, hint=None),
        _field("option", "fuyard", "text", **chase),
        _field(
            "option",
            "distance",
            "choice",
            data.distance,
            choices=_RANGES,
            hint=None,
            **chase,
        ),
        _field("option", "en_groupe", "flag", True, **chase),
    )
