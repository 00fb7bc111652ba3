"""Odds, against figures worked out from the rules: a d8 and a skill of 5 on each side."""

from pytest import approx

from estoc.tactics.odds import Query, odds
from tests.rulesets.te_deum.scenes import scene, soldier


def test_between_fencers_the_higher_roll_wins():
    fence = odds(scene(a=soldier("rapiere"), b=soldier("rapiere")).run, Query("a", against="escrime"))[
        "escrime"
    ]
    assert (fence.win, fence.tie, fence.loss) == approx((28 / 64, 8 / 64, 28 / 64))
    assert fence.damage_dealt == approx(28 / 64 * 4.5)


def test_an_open_die_can_reach_a_threshold_beyond_its_faces():
    fight = scene({"des_ouverts": True}, a=soldier("pistolet"), b=soldier())
    fight.rule("circumstances", fighter="a", values={"distance": 40})
    assert odds(fight.run, Query("a"))["tir"].win == approx(1 / 8 * 7 / 8, abs=1e-3)


def test_somebody_with_no_action_left_does_not_strike_back():
    fight = scene(a=soldier("hache"), b=soldier("hache", adresse="d4")).play(a="attendre", b="attendre")
    attack = odds(fight.run, Query("a"))["attaque"]
    assert (attack.win, attack.damage_taken) == approx((7 / 8, 0))
