"""Stunts in this game. The numbers are house defaults."""

from typing import ClassVar

from estoc.combat import MeleeStunts
from estoc.engine import Difficulties, Text, Who
from estoc.rulesets.gant_epee import arms, melee
from estoc.rulesets.gant_epee.stance import Combat, t, weapon_name


class Stunts(MeleeStunts):
    difficulties: ClassVar[Difficulties] = {"easy": {"sr": 12}, "risky": {"sr": 16}, "daring": {"sr": 20}}
    step = 3
    damage = 5

    def disarm(self, fight: Combat, who: str) -> Text | None:
        data, fighter = self.rules.data, fight[who]
        if not (held := arms.kit(data, fighter).held):
            return None
        weapon = weapon_name(data, fighter.sheet["armes"][held[0]], fighter, held[0])
        fight.update_stance(who, dropped=(*fighter.stance.dropped, held[0]))
        melee.fall_back(data, fight, who)
        return t("line.disarmed", fighter=Who(who), weapon=weapon)
