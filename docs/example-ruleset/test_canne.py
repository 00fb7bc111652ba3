from estoc_canne import Canne

from estoc.conformance import check


def test_the_game_conforms():
    assert check(Canne) == []
