"""Stunts in this game. The numbers are house defaults."""

from typing import ClassVar

from estoc.combat import MeleeStunts
from estoc.engine import Difficulties, Text, Who, texts
from estoc.rulesets.te_deum.data import FISTS
from estoc.rulesets.te_deum.stance import AIMING, Combat


class Stunts(MeleeStunts):
    difficulties: ClassVar[Difficulties] = {
        "easy": {"seuil": "facile"},
        "risky": {"seuil": "par_defaut"},
        "daring": {"seuil": "difficile"},
    }
    step = 2
    damage = 3

    def disarm(self, fight: Combat, who: str) -> Text | None:
        """Changing weapon takes it back, and costs him an action."""
        if fight[who].stance.weapon == FISTS:
            return None
        fight.update_stance(who, weapon=FISTS)
        fight.set_condition(who, AIMING, active=False)
        return texts("improvised")("line.disarmed", fighter=Who(who))

    def move(self, fight: Combat, who: str) -> Text:
        fight.update_stance(who, approach=None)
        return super().move(fight, who)
