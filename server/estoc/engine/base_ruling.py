"""What all of the GM's rulings have in common."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.fight import Fight
from estoc.engine.lineup import Rules
from estoc.engine.refusal import Refusal, unknown
from estoc.engine.state import Fighter
from estoc.engine.text import Text

AnyFight = Fight[Any, Any]


class BaseRuling(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    private: bool = Field(default=False, description="Players see its effects, and not that it was ruled.")

    def apply(self, rules: Rules, fight: AnyFight) -> Text | None:
        raise NotImplementedError


def present(fight: AnyFight, fighter_id: str) -> Fighter[Any]:
    known = {key: fighter for key, fighter in fight.state.fighters.items() if fighter.status != "removed"}
    if fighter_id not in known:
        raise Refusal("not_found", unknown(fighter_id, known))
    return known[fighter_id]


def to_come(fight: AnyFight, fighter_id: str) -> Fighter[Any] | None:
    """That fighter, if he has yet to come in: at the next round, or with a wave."""
    if fighter_id in fight.state.fighters:
        return None
    return next((each for each in fight.state.everybody() if each.id == fighter_id), None)


def amend_newcomer(fight: AnyFight, changed: Fighter[Any]) -> None:
    def latest(each: Fighter[Any]) -> Fighter[Any]:
        return changed if each.id == changed.id else each

    fight.state = fight.state._replace(arrivals=tuple(map(latest, fight.state.arrivals))).with_waves(latest)
