"""The odds of an action of a GM's house rules beside those of a plain attack, in its game's `Trial`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from estoc.engine import Answer, Trial
from estoc.engine.lineup import FighterSpec, Rules, opening_state
from estoc.engine.prompts import TARGET
from estoc.tactics.after_the_move import Start
from estoc.tactics.odds import odds_of_answer
from estoc.tactics.workers import PackedRules

_WHO = "fencer"


class TrialOdds(NamedTuple):
    """The damage is a mean for each round that the action takes, until it succeeds or fails."""

    success: float
    damage_dealt: float
    damage_taken: float


def weigh(packed: PackedRules, table: str, entry: str) -> dict[str, TrialOdds]:
    """By action: the entry's, then the plain one."""
    rules = packed.unpack()
    trial = rules.trial(table, entry)
    assert trial is not None
    tried = (
        {entry: trial.stances, trial.plain: trial.stances[:1]}
        if entry != trial.plain
        else {entry: trial.stances}
    )
    return {action: _odds(rules, trial, action, stances) for action, stances in tried.items()}


def _odds(rules: Rules, trial: Trial, action: str, stances: Sequence[Any]) -> TrialOdds:
    fighters = [FighterSpec(id=who, side=who, sheet=dict(trial.sheet)) for who in (_WHO, Trial.FOE)]
    opening = opening_state(rules, fighters, {})
    reached, rounds, dealt, taken = 1.0, 0.0, 0.0, 0.0
    for step, stance in enumerate(stances):
        own = opening.fighters[_WHO]._replace(stance=stance)
        foe = opening.fighters[Trial.FOE]._replace(conditions=() if step else trial.foe_conditions)
        state = opening._replace(fighters={_WHO: own, Trial.FOE: foe})
        odds = odds_of_answer(rules, [Start(state, Answer(action, {TARGET: Trial.FOE}), None)], 1, _WHO, ())
        assert odds is not None
        rounds += reached
        dealt += reached * odds.damage_dealt
        taken += reached * odds.damage_taken
        reached *= odds.win
    return TrialOdds(reached, dealt / rounds, taken / rounds)
