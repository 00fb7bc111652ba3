"""What a run says has happened."""

from estoc.engine import Answer
from estoc.engine.rulings import End
from tests.support.fights import BLADE
from tests.support.scenes import Scene

ATTACK = Answer("attaque")


def duel():
    return Scene("gant-epee", a=BLADE, b=BLADE).run


def kinds(step):
    return [event.kind for event, _ in step.told]


def test_the_opening_begins_a_round():
    opening = duel().opening
    assert (opening.new_log, opening.only_sealed, kinds(opening)[0]) == (True, False, "round")


def test_an_answer_that_leaves_the_prompt_open_is_only_sealed():
    step = duel().answer("a", ATTACK)
    assert (step.only_sealed, step.new_log, step.told, step.dice) == (True, False, (), ())
    assert [(given.fighter, given.action) for given in step.given] == [("a", "attaque")]


def test_the_last_answer_brings_the_dice_and_the_next_round_once():
    run = duel()
    both = run.answer("a", ATTACK).then(run.answer("b", ATTACK))
    assert (both.only_sealed, both.new_log, len(both.given)) == (False, True, 2)
    assert both.dice
    assert kinds(both).count("round") == 1
    later = run.answer("a", ATTACK).then(run.answer("b", ATTACK))
    assert not set(later.dice) & set(both.dice)
    assert kinds(later).count("round") == 1


def test_a_ruling_is_never_only_sealed():
    step = duel().rule(End())
    assert (step.only_sealed, step.new_log, kinds(step)[-1]) == (False, True, "end")
