import pytest

from estoc.engine import Answer, Refusal
from tests.rulesets.gant_epee.scenery import HIGH, LOW, a_wins, armed, duel, lost, modifiers, on

PISTOL = armed("rapiere", "pistolet")
TWO_PISTOLS = armed("pistolet", "pistolet")


def shoot(scene, *faces, action="tir", **params):
    return scene.play(a=(action, params), b="attendre", dice={"a": faces})


@pytest.mark.parametrize(("faces", "damage"), [([10, 2], 8), ([8], 0)])
def test_g2_a_shot_hits_on_reaching_the_threshold(faces, damage):
    assert lost(shoot(duel(PISTOL), *faces), "b") == damage


def test_g2_a_shot_tests_perception_and_armes_de_tir():
    scene = shoot(duel(PISTOL | {"perception": 8, "armes_de_tir": 3, "agilite": 1}), LOW)
    assert scene.rolls("a")[0].score.total == 12


@pytest.mark.parametrize(
    ("params", "threshold"),
    [
        ({}, 20),
        ({"sr": 17, "distance": 90}, 17),
        ({"distance": 5}, 15),
        ({"distance": 6}, 20),
        ({"distance": 40}, 25),
        ({"distance": 41}, 30),
    ],
)
def test_g2_the_threshold_is_the_gms_or_that_of_the_distance(params, threshold):
    assert shoot(duel(PISTOL), LOW, **params).rolls("a")[0].roll.goal == threshold


def test_g2_a_tabletop_gives_the_distance_in_metres():
    scene = duel(PISTOL).rule("places", places={"a": [0, 0, 0], "b": [18, 0, 0]})
    assert shoot(scene, LOW).rolls("a")[0].roll.goal == 25


def test_g2_a_player_does_not_set_his_own_threshold():
    with pytest.raises(Refusal, match="forbidden"):
        duel(PISTOL).run.answer("a", Answer("tir", {"sr": 1}), by_gm=False)


@pytest.mark.parametrize(
    ("perception", "params", "first"), [(5, {}, "a"), (6, {}, "b"), (6, {"ordre": 1}, "a")]
)
def test_g3_whoever_fires_first_may_keep_the_other_from_firing(perception, params, first):
    scene = duel(PISTOL | {"pv": 5}, PISTOL | {"pv": 5, "perception": perception})
    scene.play(a=("tir", params), b="tir", dice={first: [HIGH, 1]})
    assert [who for who in "ab" if scene.rolls(who)] == [first]
    assert scene.state.outcome.winner == first


def test_g3_a_shot_stops_an_attacker_before_the_melee():
    scene = duel(PISTOL, {"pv": 5}).play(a="tir", b="attaque", dice={"a": [HIGH, 1]})
    assert (scene["b"].status, scene.rolls("b")) == ("out", [])


def test_g3_a_shooter_whose_target_has_fallen_keeps_his_load():
    scene = duel(PISTOL, {"pv": 5, "side": "them"}, c=PISTOL | {"side": "a"}, d={"side": "them"})
    scene.play(a=on("b", "tir"), c=on("b", "tir"), b="attendre", d="attendre", dice={"a": [HIGH, 1]})
    assert "tir" in scene.legal("c") - scene.legal("a")


def test_g4_a_shooter_draws_to_meet_an_attack_and_cannot_shoot_once_engaged():
    scene = duel(armed("pistolet", "pistolet", "rapiere"))
    scene.play(a="tir", b="attaque", dice={"a": [LOW, HIGH, 2], "b": [LOW]})
    assert (modifiers(scene, "a"), lost(scene, "b")) == ([0], 5)
    assert "engaged" in scene.refusal("a", "tir")


def test_g4_a_second_pistol_is_drawn_at_no_cost():
    scene = shoot(shoot(duel(TWO_PISTOLS), LOW), LOW)
    assert "No weapon is loaded" in scene.refusal("a", "tir")


def test_g4_a_plain_pilot_shoots_only_with_the_weapon_that_he_lists_first():
    scene = duel(armed("mousquet", "epee"), PISTOL)
    assert [scene.run.prompt.menus[who].default.action for who in "ab"] == ["tir", "attaque"]
    assert shoot(scene, LOW).run.prompt.menus["a"].default.action == "attaque"


@pytest.mark.parametrize(
    ("weapon", "rounds"), [("pistolet", 10), ("mousquet", 10), ("arbalete", 3), ("arc", 0)]
)
def test_g5_reloading_takes_its_rounds(weapon, rounds):
    scene = shoot(duel(armed(weapon)), LOW)
    for _ in range(rounds):
        assert "tir" not in scene.legal("a")
        scene.play(a="recharger", b="attendre")
    assert {"tir", "recharger"} & scene.legal("a") == {"tir"}


def test_g5_a_round_in_which_he_is_engaged_loads_nothing():
    scene = shoot(duel(armed("arbalete", "rapiere")), LOW)
    a_wins(scene, "recharger", 1)
    assert scene["a"].stance.reloading == 0
    assert "engaged" in scene.refusal("a", "recharger")


@pytest.mark.parametrize(
    ("weapon", "face", "ready"), [("pistolet", 9, True), ("pistolet", 8, False), ("arbalete", 9, False)]
)
def test_g6_a_firearm_that_misses_by_one_hangs_fire(weapon, face, ready):
    scene = shoot(duel(armed(weapon)), face)
    assert ("tir" in scene.legal("a"), lost(scene, "b")) == (ready, 0)


@pytest.mark.parametrize(("gifts", "penalty"), [([], -4), (["ambidextrie"], -2)])
def test_g7_two_pistols_are_rolled_before_any_damage_and_each_hit_is_a_blow(gifts, penalty):
    scene = shoot(duel(TWO_PISTOLS | {"dons": gifts}), HIGH, HIGH, 1, 2, action="pistolero")
    assert modifiers(scene, "a", "tir") == [penalty, penalty]
    assert (lost(scene, "b"), scene.rolls("b", "choc")) == (7 + 8, [])
    assert "tir" not in scene.legal("a")


@pytest.mark.parametrize("second", ["mousquet", "arbalete", "arc"])
def test_g7_never_with_a_weapon_that_takes_both_hands(second):
    assert "two loaded pistols" in duel(armed("pistolet", second)).refusal("a", "pistolero")
