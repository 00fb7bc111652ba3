"""Stunts in a game that has engagements."""

from estoc.combat.engagement import MeleeStance, disengage
from estoc.engine.stunt_rules import AnyFight, StuntRules
from estoc.engine.text import Text


class MeleeStunts(StuntRules):
    def move(self, fight: AnyFight, who: str) -> Text:
        if isinstance(fight[who].stance, MeleeStance):
            disengage(fight, who)
        return super().move(fight, who)
