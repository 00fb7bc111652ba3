"""A condition of the GM's own that a move of his house rules inflicts."""

from typing import Annotated, Any

from pydantic import Field

from estoc.engine.data import Data, house_rules_text
from estoc.engine.fight import Fight
from estoc.engine.improvised_rulings import ConditionName, Rounds, give
from estoc.engine.made_up import MadeUp
from estoc.engine.text import Text, Who


class Affliction(Data):
    name: ConditionName
    modifier: Annotated[int, Field(ge=-99, le=99)] = -2
    """Added to each of his tests."""
    rounds: Rounds = 1
    """After this one."""

    @property
    def in_words(self) -> Text:
        return MadeUp(self.name, self.modifier, self.rounds).in_words(1)

    def inflict(self, fight: Fight[Any, Any], who: str) -> Text:
        """Returns the line that tells it."""
        give(fight, who, MadeUp(self.name, self.modifier, fight.state.round + self.rounds))
        return house_rules_text("line.afflicted", fighter=Who(who), condition=self.in_words)
