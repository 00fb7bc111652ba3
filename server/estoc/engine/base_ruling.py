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
    model_config = ConfigDict(frozen=True, extra="forbid")

    private: bool = Field(default=False, description="Players see its effects, and not that it was ruled.")

    def apply(self, rules: Rules, fight: AnyFight) -> Text | None:
        raise NotImplementedError


def present(fight: AnyFight, fighter_id: str) -> Fighter[Any]:
    known = {key: fighter for key, fighter in fight.state.fighters.items() if fighter.status != "removed"}
    if fighter_id not in known:
        raise Refusal("not_found", unknown(fighter_id, known))
    return known[fighter_id]
