"""A finished fight goes on when the GM gives it two sides again."""

import pytest

from tests.support.fights import BLADE
from tests.support.scenes import Scene


@pytest.fixture
def won():
    scene = Scene("gant-epee", a=BLADE | {"side": "roi"}, b=BLADE | {"side": "roi"}, c=BLADE)
    assert scene.rule("status", fighter="c", status="out").state.outcome.winner == "roi"
    return scene


def test_reinforcements_reopen_it(won):
    won.rule("join", fighters=[{"id": "d", "side": "c", "sheet": BLADE}])
    assert (won.state.outcome, won.asked) == (None, ["a", "b", "d"])


def test_a_traitor_reopens_it(won):
    won.rule("side", fighter="b", side="c")
    assert (won.state.outcome, won.asked, won["b"].side) == (None, ["a", "b"], "c")
