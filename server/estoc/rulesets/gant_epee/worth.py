"""What a position is worth to a pilot, in PV. These are rules of thumb, and no rule rests on them."""

from estoc.rulesets.gant_epee import arms
from estoc.rulesets.gant_epee.data import GantEpeeData
from estoc.rulesets.gant_epee.stance import Bretteur

_POINT = 0.85
"""A point on one opposed roll turns one blow in twenty, of about 8 PV, from taken to dealt."""
_CONDITIONS = {"prudence": 1.6, "forces_decuplees": 0.2, "sonne": -3.0, "douleur_insoutenable": -11.0}
_DISARMED = -0.9
"""Of the PV that he has left: with bare hands against a blade, the fight is all but lost."""
_BIND = 5.0
_SHOT = 3.0
_CLOSE = 2.0


def in_pv(data: GantEpeeData, fighter: Bretteur) -> float:
    stance, weapons = fighter.stance, fighter.sheet["armes"]
    worth = _POINT * sum([value for _, value in stance.bonuses])
    worth += sum([_CONDITIONS.get(condition, 0.0) for condition in fighter.conditions])
    if stance.dropped:
        worth += _DISARMED * fighter.gauges["pv"] / (2 if arms.kit(data, fighter).held else 1)
    if stance.bind and (manoeuvre := data.manoeuvre(stance.bind.action)):
        worth += _BIND * (stance.bind.won / len(manoeuvre.steps)) ** 2
    if not stance.engaged:
        reloading = (
            stance.reloading / data.armes[weapons[stance.unloaded[0]]].reload if stance.unloaded else 0
        )
        worth += _SHOT * (len(arms.kit(data, fighter).ready) + reloading)
    elif stance.close and arms.length(data, arms.in_hand(data, fighter)) == arms.LENGTH["short"]:
        worth += _CLOSE
    return worth
