"""The duel in which the form for house rules weighs a manoeuvre against a plain attack."""

from estoc.engine import Trial
from estoc.rulesets.gant_epee.data import Manoeuvre
from estoc.rulesets.gant_epee.stance import Bind, Stance, t

_SCORE = 5
_WEAPON = "rapiere"


def trial(action: str, manoeuvre: Manoeuvre) -> Trial:
    weapons = [_WEAPON, "main_gauche"] if "two_weapons" in manoeuvre.requires else [_WEAPON]
    scores = ("agilite", "perception", "endurance", "bravoure", "escrime", "bagarre", "armes_d_hast")
    steps = range(len(manoeuvre.steps))
    return Trial(
        t("data.trial", score=_SCORE),
        dict.fromkeys(scores, _SCORE) | {"armes": weapons, "pv": 999},
        "attaque",
        tuple(Stance(bind=Bind(action, Trial.FOE, won) if won else None) for won in steps),
        ("sonne",) if "stunned_opponent" in manoeuvre.requires else (),
    )
