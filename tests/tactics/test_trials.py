"""A botte's odds beside a plain attack's, against sums done by hand."""

import pytest

from estoc import rulesets
from estoc.tactics.trials import weigh
from estoc.tactics.workers import PackedRules

RAPIER = 8.5
WIN, TIE = 190 / 400, 20 / 400


def weighed(**botte):
    return weigh(PackedRules.of(rulesets.load("gant-epee", {"bottes": {"own": botte}})), "bottes", "own")


def test_a_doubled_blow_at_minus_four():
    found = weighed(steps=[{"modifier": -4, "damage": "double"}])
    assert found["own"] == pytest.approx((0.3, 0.34 * 2 * RAPIER, 0.7 * RAPIER))
    assert found["attaque"] == pytest.approx((WIN, (WIN + TIE) * RAPIER, (WIN + TIE) * RAPIER))


def test_a_second_step_counts_as_often_as_it_is_reached():
    found = weighed(steps=[{}, {"damage": 10}])["own"]
    assert found[:2] == pytest.approx((WIN**2, WIN * (WIN + TIE) * 10 / (1 + WIN)))


def test_one_that_needs_a_stunned_foe_is_weighed_against_one():
    found = weighed(steps=[{"damage": "weapon"}], requires=["stunned_opponent"])
    assert found["own"] == found["attaque"]
    assert (found["own"].success > WIN, found["own"].damage_taken) == (True, 0)


def test_every_manoeuvre_of_the_game_can_be_weighed():
    rules = rulesets.load("gant-epee")
    for action in rules.data.manoeuvres:
        assert 0 < weigh(PackedRules.of(rules), "manoeuvres", action)[action].success < 1
