"""Stunts in this game. The numbers are house defaults."""

from typing import ClassVar

from estoc.combat import MeleeStunts
from estoc.engine import Difficulties, Gauge, Text
from estoc.rulesets.flamberge import wounds
from estoc.rulesets.flamberge.data import FISTS
from estoc.rulesets.flamberge.stance import Combat, Duellist


class Stunts(MeleeStunts):
    difficulties: ClassVar[Difficulties] = {
        "easy": {"difficulte": 5},
        "risky": {"difficulte": 7},
        "daring": {"difficulte": 9},
    }
    step = 2
    damage = 2

    def gauge(self, fighter: Duellist) -> Gauge:
        return next(gauge for gauge in self.rules.gauges(fighter) if gauge.id == "legeres")

    def disarm(self, fight: Combat, who: str) -> Text | None:
        return None if fight[who].stance.weapon == FISTS else wounds.disarm(self.rules.data, fight, who)
