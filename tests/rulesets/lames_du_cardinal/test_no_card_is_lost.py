"""Whatever is played or ruled, each of the 78 cards is in exactly one place."""

from contextlib import suppress
from random import Random

import pytest

from estoc import rulesets
from estoc.engine import Refusal
from estoc.tactics import pilots
from tests.rulesets.lames_du_cardinal.stacked import GAME
from tests.support.scenes import Scene

RULES = rulesets.load(GAME)
TAROT = sorted(card.id for card in RULES.cards())
SKILLS = ("persuasion", "seduction", "intrigue", "athletisme", "escrime")


def every_card(state):
    board = state.board
    piles = (board.pile, board.discards, board.unseen_discards, board.arcana, board.arcana_discards)
    held = [each.hand for each in state.fighters.values()] + [play.cards for play in board.table]
    return sorted(card for cards in (*piles, *held) for card in cards)


def somebody(skill, rng):
    if rng.random() < 0.25:
        return {"attaques": 3, "tenacite": 6}
    return {skill: rng.choice((0, 4, 6, 9, 20)), "tenacite": 14, "feintes": list(RULES.data.feintes)}


def interfere(scene, skill, rng, number):
    who = rng.choice(list(scene.state.fighters))
    newcomer = {"id": f"late{number}", "side": rng.choice("ab"), "sheet": somebody(skill, rng)}
    option = rng.choice(RULES.gm_options(scene.state))
    kind, keys = rng.choice(
        [
            ("remove", {"fighter": who}),
            ("join", {"fighters": [newcomer]}),
            ("side", {"fighter": who, "side": rng.choice("ab")}),
            ("status", {"fighter": who, "status": rng.choice(("active", "active", "out", "fled"))}),
            ("gauge", {"fighter": who, "gauge": "tenacite", "value": rng.choice((0, 9))}),
            ("visibility", {"fighter": who, "visibility": rng.choice(("open", "veiled", "hidden"))}),
            ("options", {"options": {"perte_max": rng.choice((0, 5))}}),
            ("act", {"action": option.action.id, "params": pilots.random_params(option.fields, rng)}),
        ]
    )
    with suppress(Refusal):
        scene.rule(kind, **keys)


@pytest.mark.parametrize("skill", SKILLS)
def test_no_card_is_ever_lost_or_doubled(skill):
    played = set()
    for seed in range(12):
        rng = Random(f"{skill}/{seed}")
        fighters = {
            f"f{number}": {"side": side, **somebody(skill, rng)} for number, side in enumerate("abab")
        }
        scene = Scene(GAME, options={"competence": skill, "public": True}, seed=seed, **fighters)
        for number in range(150):
            if scene.run.prompt is None or rng.random() < 0.1:
                interfere(scene, skill, rng, number)
            else:
                who = rng.choice(scene.asked)
                answer = pilots.random(scene.run, who, rng).answer
                played.add(answer.action)
                scene.play(**{who: answer})
            state = scene.state
            assert every_card(state) == TAROT, f"seed {seed}, step {number}"
            assert every_card(RULES.imagine(state, "f0", rng.randrange)) == TAROT
            assert not any(each.hand for each in state.fighters.values() if not each.active)
    assert played >= {key for key, feinte in RULES.data.feintes.items() if skill in feinte.skills}
