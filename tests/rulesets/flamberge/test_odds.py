"""Odds, against figures worked out from the rules: all skills at 3."""

from pytest import approx

from estoc.tactics.odds import Query, odds
from tests.rulesets.flamberge.scenes import duel


def test_an_attack_follows_the_zones_of_two_dice():
    attack = odds(duel().run, Query("a"))["attaque"]
    assert (attack.win, attack.tie, attack.loss) == approx((10 / 36, 16 / 36, 10 / 36))
    assert odds(duel().run, Query("a", against="esquive"))["attaque"].win == approx(1 / 2)


def test_the_defender_has_odds_for_his_reactions():
    fight = duel().play(a="attaque")
    wins = {action: each.win for action, each in odds(fight.run, Query("b")).items()}
    assert wins == approx({"parade": 26 / 36, "esquive": 1 / 2, "subir": 0})
    forcing = odds(fight.play({"a": [3, 4]}, b="parade").run, Query("b"))
    assert (forcing["forcer"].win, forcing["ne_pas_forcer"].loss) == approx((1, 1))
