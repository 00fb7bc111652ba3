"""Stunts in this game. The numbers are house defaults."""

from typing import ClassVar

from estoc.engine import Answer, Difficulties, Script, StuntRules, Text, Who
from estoc.rulesets.lames_du_cardinal import gm, la_main
from estoc.rulesets.lames_du_cardinal.stance import Table, adversaries, party, t


class Stunts(StuntRules):
    difficulties: ClassVar[Difficulties] = {
        "easy": {"difficulte": 1},
        "risky": {"difficulte": 2},
        "daring": {"difficulte": 3},
    }
    move_label = t("action.prendre_la_main")

    def test(self, fight: Table, answer: Answer, difficulty: str, foe: str | None) -> Script[bool]:
        return gm.simple_test(self.rules.data, fight, answer.params["fighter"], answer)

    def move(self, fight: Table, who: str) -> Text:
        """Nobody has a place in a confrontation: what a bold move wins is la main."""
        others = adversaries(fight.state, fight[who])
        la_main.hand_over(fight, [(party(fight[who]), party(other)) for other in others])
        return t("line.takes_la_main", fighters=(Who(who),))
