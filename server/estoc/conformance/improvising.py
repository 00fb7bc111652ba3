"""What a table may add to any game, tried once in each fight."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from estoc.engine.improvised_rulings import HideHealth, MakeUpCondition
from estoc.engine.rulings import BaseRuling
from estoc.engine.run import Run
from estoc.engine.stakes import Stake, presets
from estoc.engine.stunt_rules import Difficulty
from estoc.engine.stunts import JudgeStunt, TryStunt, may_try


def improvisations(run: Run, rng: Random) -> Iterator[BaseRuling]:
    """A hidden health, a made-up condition and a stunt. Give each to the run before taking the next."""
    if run.prompt is None or not (active := run.state.active()):
        return
    yield HideHealth(fighter=rng.choice([each for each in active if each.visibility == "open"] or active).id)
    yield MakeUpCondition(
        fighter=rng.choice(active).id, name="Dazzled", modifier=rng.choice((-2, 1)), rounds=2
    )
    state, prompt = run.state, run.prompt
    if prompt is None or not (able := [who for who in prompt.menus if may_try(state, prompt, who)]):
        return
    who = rng.choice(able)
    foes = state.opponents(who)
    aimed, cell = rng.choice([(each.id, each.at) for each in foes] or [(None, None)])
    yield TryStunt(fighter=who, words="Some words", target=aimed, to=cell)
    wins, costs = (Stake(kind=rng.choice(list(each))) for each in presets(run.rules, state))
    yield JudgeStunt(fighter=who, difficulty=rng.choice(get_args(Difficulty)), wins=wins, costs=costs)
