"""The GM's modifier and his free test, which every game offers."""

from collections.abc import Iterable
from typing import Any

from estoc.engine.dice import Score, Term
from estoc.engine.fields import Choice, Field, Values
from estoc.engine.prompts import Action, Option
from estoc.engine.state import Fighter, State
from estoc.engine.text import Text, core

MODIFIER = Field("modifier", "number", core("field.modifier"), minimum=-99, maximum=99, gm_only=True)

_TEST = Action("test", core("action.test"))
_CIRCUMSTANCES = core("term.modifier")


def modifier_terms(modifier: int | Values) -> list[Term]:
    """The term for the GM's modifier, given alone or among an answer's parameters. None if it is 0."""
    value = modifier if isinstance(modifier, int) else modifier.get(MODIFIER.id)
    return [Term(_CIRCUMSTANCES, value)] if value else []


def fighter_field(among: Iterable[Fighter[Any]], label: Text | None = None) -> Field:
    """The parameter `fighter` of one of the GM's options. Those whom he has removed are left out."""
    choices = tuple([Choice(each.id) for each in among if each.status != "removed"])
    return Field("fighter", "fighter", label or core("field.fighter"), required=True, choices=choices)


def free_test(state: State[Any, Any], *fields: Field) -> Option:
    """The GM's option `test`: any fighter, then the game's own fields."""
    return Option(_TEST, (fighter_field(state.fighters.values()), *fields))


def reaches(score: Score) -> bool:
    """The judge of a test that succeeds on meeting its goal."""
    return score.margin >= 0
