"""What a stunt wins or costs. A cost is a win the other way round: the foe gains, and the hero suffers."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from estoc.engine.base_ruling import AnyFight
from estoc.engine.events import Event
from estoc.engine.improvised_rulings import ConditionName, Rounds, give
from estoc.engine.lineup import AnyState, Rules
from estoc.engine.made_up import MadeUp, improvised_text
from estoc.engine.placement import put_near
from estoc.engine.stunt_rules import StuntRules
from estoc.engine.text import Text, Who, signed
from estoc.terrain.grid import Cell

StakeKind = Literal["bonus", "condition", "disarm", "damage", "move", "nothing"]
USUAL_ROUNDS = 2
ON_THE_FOE = ("condition", "disarm", "damage")
"""The wins that need a target."""


class Stake(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    kind: StakeKind
    amount: int | None = Field(default=None, ge=1, le=99, description="By default, the game's usual one.")
    name: ConditionName | None = Field(default=None, description="For a `bonus` or a `condition`.")
    rounds: Rounds = Field(default=USUAL_ROUNDS, description="For those two, counting this one.")


class Parties(NamedTuple):
    """Who gains by a stake, who suffers by it, and where a move ends on a map."""

    gains: str | None
    suffers: str | None
    to: Cell | None = None


def presets(rules: Rules, state: AnyState) -> tuple[dict[StakeKind, Text], dict[StakeKind, Text]]:
    """The wins and the costs that this fight offers, each in words. Nobody is disarmed in a debate."""
    game = rules.stunt_rules
    wins: dict[StakeKind, Text] = {
        "bonus": improvised_text("wins.bonus", value=signed(game.step), rounds=USUAL_ROUNDS),
        "condition": improvised_text("wins.condition", value=signed(-game.step), rounds=USUAL_ROUNDS),
        "disarm": improvised_text("wins.disarm"),
        "damage": improvised_text("wins.damage", amount=game.damage),
        "move": game.move_label,
        "nothing": improvised_text("wins.nothing"),
    }
    costs: dict[StakeKind, Text] = {
        "condition": improvised_text("costs.condition", value=signed(-game.step), rounds=USUAL_ROUNDS),
        "disarm": improvised_text("costs.disarm"),
        "damage": improvised_text("costs.damage", amount=game.damage),
        "nothing": improvised_text("costs.nothing"),
    }
    if rules.genre(state.options) != "fight":
        del wins["disarm"], costs["disarm"]
    return wins, costs


def pay(game: StuntRules, fight: AnyFight, stake: Stake, parties: Parties) -> list[Text]:
    """Carry out any stake but damage, which has a card of its own. Returns the lines that tell it."""
    gains, suffers, to = parties
    amount = stake.amount or game.step
    if stake.kind == "bonus" and gains:
        return [_condition(fight, gains, stake, "upper_hand", amount)]
    if stake.kind == "condition" and suffers:
        return [_condition(fight, suffers, stake, "off_balance", -amount)]
    if stake.kind == "disarm" and suffers:
        return [game.disarm(fight, suffers) or _condition(fight, suffers, stake, "disarmed", -2 * amount)]
    if stake.kind == "move" and gains:
        return _move_on_the_map(fight, gains, to) if fight.state.ground else [game.move(fight, gains)]
    return []


def _move_on_the_map(fight: AnyFight, who: str, to: Cell | None) -> list[Text]:
    if to is None:
        return [improvised_text("line.to_be_moved", fighter=Who(who))]
    start = fight[who].at
    put_near(fight, who, to)
    path = tuple(cell for cell in (start, fight[who].at) if cell)
    fight.emit(Event("move", improvised_text("event.moves", fighter=Who(who)), actor=who, path=path))
    return []


def _condition(fight: AnyFight, who: str, stake: Stake, preset: str, modifier: int) -> Text:
    number = fight.state.round
    condition = MadeUp(stake.name or preset, modifier, number + stake.rounds - 1, preset=not stake.name)
    give(fight, who, condition)
    return improvised_text("line.condition", fighter=Who(who), condition=condition.in_words(number))
