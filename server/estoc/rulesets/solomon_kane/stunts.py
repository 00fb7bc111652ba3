"""Stunts in this game. The numbers are house defaults."""

from estoc.combat import MeleeStunts
from estoc.engine import Event, Script, Text, Who, texts
from estoc.rulesets.solomon_kane import wounds
from estoc.rulesets.solomon_kane.stance import Combat, is_creature, is_crew

_improvised = texts("improvised")


class Stunts(MeleeStunts):
    step = 2

    def hurt(self, fight: Combat, by: str | None, who: str, amount: int) -> Script[None]:
        """Wounds alone fell nobody: each is a hit, with the test that it calls for."""
        if is_crew(fight[who]):
            yield from super().hurt(fight, by, who, amount)
            return
        card = Event("test", _improvised("event.struck", fighter=Who(who)), actor=by, target=who)
        for _ in range(amount):
            if fight[who].active:
                yield from wounds.suffer(self.rules.data, fight, card, by, who)

    def disarm(self, fight: Combat, who: str) -> Text | None:
        if is_creature(fight[who]):
            return None
        fight.set_condition(who, "desarme")
        return _improvised("line.disarmed", fighter=Who(who))
