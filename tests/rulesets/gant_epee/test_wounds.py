import pytest

from tests.rulesets.gant_epee.scenery import (
    HIGH,
    LOW,
    a_loses,
    a_wins,
    armed,
    duel,
    lost,
    modifiers,
    next_round,
    on,
)

FRAIL = {"endurance": 1, "bravoure": 1, "pv": 60}
"""A pugnacité of 2: a rapier's d10 and the shock's d6 make a total of their sum plus one."""


def shocked(total, scene=None, action="attaque"):
    face = min(6, total - 2)
    dice = {"a": [HIGH, total - 1 - face], "b": [LOW, face]}
    return (scene or duel(b=FRAIL)).play(a="attaque", b=action, dice=dice)


def test_g20_a_blow_equal_to_pugnacite_calls_for_no_shock():
    assert not a_wins(duel(), "attaque", 7).rolls("b", "choc")


def test_g20_one_more_calls_for_a_die_plus_the_excess():
    scene = duel().play(a="attaque", b="attaque", dice={"a": [HIGH, 8], "b": [LOW, 1]})
    assert (scene.rolls("b", "choc")[0].score.total, scene["b"].conditions) == (2, ("prudence",))


@pytest.mark.parametrize(
    ("totals", "condition", "status"),
    [
        ([3], "prudence", "active"),
        ([4, 5], "forces_decuplees", "active"),
        ([6, 7], "sonne", "active"),
        ([8, 9], "fuite", "fled"),
        ([10, 11], "reddition", "surrendered"),
        ([12, 13], "douleur_insoutenable", "active"),
        ([14, 15], "evanouissement", "out"),
        ([16, 17], "estropie", "out"),
    ],
)
def test_g20_each_row_of_the_shock_table(totals, condition, status):
    for total in totals:
        scene = shocked(total)
        assert (scene["b"].conditions, scene["b"].status) == ((condition,), status)


def test_g20_prudence_helps_for_one_round():
    scene = shocked(3)
    assert [next_round(scene), next_round(scene)] == [(0, 2), (0, 0)]


def test_g20_forces_decuplees_trade_the_roll_for_a_die_of_damage():
    scene = a_loses(shocked(4), "attaque", 1, 5)
    assert (modifiers(scene, "b"), lost(scene, "a"), scene["b"].conditions) == ([-2], 9, ())


@pytest.mark.parametrize(("action", "faces", "damage"), [("opposition", [2, 4], 4), ("liement", [], 1 + 2)])
def test_g20_that_die_comes_before_halving_and_adds_to_no_fixed_damage(action, faces, damage):
    scene = a_wins(duel(), action).rule("condition", fighter="a", condition="forces_decuplees")
    assert lost(a_wins(scene, action, *faces), "b") == damage


def test_g20_the_stunned_only_defend_or_flee_for_one_round():
    scene = shocked(6)
    assert scene.legal("b") == {"tenir", "rompre", "esquive", "s_enfuir", "se_rendre"}
    assert modifiers(a_wins(scene, "tenir", against="tenir"), "b") == [-2]
    assert "attaque" in scene.legal("b")


def test_g20_in_a_fight_to_the_death_surrender_becomes_flight():
    assert shocked(10, duel(b=FRAIL, options={"a_mort": True}))["b"].status == "fled"


def test_g20_pain_lasts_does_not_stack_and_hampers_any_test_until_treated():
    scene = shocked(12, shocked(12))
    assert [next_round(scene), next_round(scene)] == [(0, -4), (0, -4)]
    scene.rule("act", action="test", params={"fighter": "b", "talent": "escrime"})
    assert modifiers(scene, "b", "test") == [-4]
    assert next_round(
        scene.rule("condition", fighter="b", condition="douleur_insoutenable", active=False)
    ) == (0, 0)


@pytest.mark.parametrize(
    ("faces", "status"),
    [([(6, 1), (6, 3)], "surrendered"), ([(8, 6), (6, 3)], "out"), ([(1, 1), (6, 1)], "fled")],
)
def test_g21_each_blow_has_its_shock_and_the_gravest_fate_stands(faces, status):
    (first_blow, first_shock), (second_blow, second_shock) = faces
    dice = {"a": [HIGH, first_blow], "c": [HIGH, second_blow], "b": [LOW, LOW, first_shock, second_shock]}
    scene = duel(b=FRAIL, c={"side": "a"}).play(a="attaque", c="attaque", b=on("a"), dice=dice)
    assert scene["b"].status == status


def test_g21_somebody_who_flees_rolls_his_shock_too():
    scene = duel(b=FRAIL).play(a="attaque", b="s_enfuir", dice={"a": [HIGH, 5, 3], "b": [LOW, 6]})
    assert (scene["b"].conditions, scene["b"].status) == (("evanouissement",), "out")


def test_g21_a_shots_shock_counts_from_the_next_round():
    scene = duel(armed("rapiere", "pistolet"))
    scene.play(a="tir", b="attaque", dice={"a": [HIGH, 5, LOW], "b": [5, HIGH, 1]})
    assert (modifiers(scene, "b"), lost(scene, "a"), scene["b"].conditions) == ([0], 4, ("sonne",))


def test_g21_at_no_pv_he_is_out_with_no_shock():
    scene = a_wins(duel(b={"pv": 12}), "attaque", 10)
    assert (scene["b"].gauges["pv"], scene["b"].status, scene.rolls("b", "choc")) == (0, "out", [])
    assert scene.state.outcome.winner == "a"


def test_g21_the_gm_may_spare_a_guarded_hero():
    scene = a_wins(duel(b={"pv": 3}, settings={"guard_heroes": True}), "attaque", 1).play(gm="spare")
    assert (scene["b"].gauges["pv"], scene["b"].status) == (1, "active")


def test_g21_surrender_takes_effect_before_any_roll():
    scene = duel(armed("pistolet")).play(a="tir", b="se_rendre")
    assert (scene["b"].status, scene.rolls("a")) == ("surrendered", [])


def test_g21_the_fight_goes_on_while_two_sides_stand():
    scene = duel(c={}).play(a="se_rendre", b="attendre", c="attendre")
    assert scene.state.outcome is None
    assert scene.play(b="se_rendre", c="se_rendre").state.outcome.winner is None


def test_g21_somebody_who_fled_and_is_caught_starts_at_a_distance():
    scene = a_wins(a_wins(duel(armed("poignard")), "attaque"), "s_enfuir")
    scene.rule("status", fighter="a", status="active")
    assert "close in first" in scene.refusal("a", "feinte")


def test_g21_a_gauge_or_a_fate_that_the_gm_sets_takes_effect():
    assert duel().rule("gauge", fighter="b", gauge="pv", value=0)["b"].status == "out"
    assert duel().rule("condition", fighter="b", condition="reddition")["b"].status == "surrendered"
