"""Two rulings that are in no book: a condition of the GM's own, and health that players are not shown."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from estoc.engine.base_ruling import AnyFight, BaseRuling, present
from estoc.engine.events import Event
from estoc.engine.lineup import Rules
from estoc.engine.made_up import MadeUp, improvised_text
from estoc.engine.names import name_key
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.text import Text, Who

MOST_CONDITIONS = 12

ConditionName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
Rounds = Annotated[int, Field(ge=1, le=999)]


class MakeUpCondition(BaseRuling):
    """Give a fighter a condition of the GM's own, in place of any of that name, or take it away."""

    kind: Literal["made_up"] = "made_up"
    fighter: str
    name: ConditionName
    modifier: int = Field(default=0, ge=-99, le=99, description="Added to each of his tests.")
    rounds: Rounds | None = Field(default=None, description="Counting this one. Null for the whole fight.")
    active: bool = True

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        fighter, number = present(fight, self.fighter), fight.state.round
        same = next((each for each in fighter.made_up if _same_name(each, self.name)), None)
        if not self.active:
            if same is None:
                raise Refusal("not_found", unknown(self.name, (each.name for each in fighter.made_up)))
            fight.update(fighter.id, made_up=tuple(each for each in fighter.made_up if each is not same))
            return improvised_text("ruling.lifted", fighter=Who(fighter.id), name=same.label)
        if same is None and len(fighter.made_up) >= MOST_CONDITIONS:
            raise Refusal("limit", improvised_text("error.too_many", limit=MOST_CONDITIONS))
        condition = MadeUp(self.name, self.modifier, self.rounds and number + self.rounds - 1)
        give(fight, fighter.id, condition)
        return improvised_text(
            "ruling.made_up", fighter=Who(fighter.id), condition=condition.in_words(number)
        )


class HideHealth(BaseRuling):
    """Keep a fighter's health from players, or show it again. They know the rest of him as before."""

    kind: Literal["hide_health"] = "hide_health"
    fighter: str
    hidden: bool = True

    def apply(self, rules: Rules, fight: AnyFight) -> Text:
        fight.update(present(fight, self.fighter).id, health_hidden=self.hidden)
        key = "ruling.health_hidden" if self.hidden else "ruling.health_shown"
        return improvised_text(key, fighter=Who(self.fighter))


def give(fight: AnyFight, who: str, condition: MadeUp) -> None:
    others = [each for each in fight[who].made_up if not _same_name(each, condition.name)]
    fight.update(who, made_up=(*others, condition))


def end_conditions(fight: AnyFight) -> None:
    """As a round begins, take away the made-up conditions whose last round has passed."""
    number = fight.state.round
    for fighter in [each for each in fight.state.fighters.values() if each.made_up]:
        over = [each for each in fighter.made_up if each.until is not None and each.until < number]
        if not over:
            continue
        fight.update(fighter.id, made_up=tuple(each for each in fighter.made_up if each not in over))
        if fighter.active:
            names = tuple(each.label for each in over)
            fight.emit(Event("note", improvised_text("event.ends", fighter=Who(fighter.id), names=names)))


def _same_name(condition: MadeUp, name: str) -> bool:
    return name_key(condition.name) == name_key(name)
