"""Ranges, aiming and reloading (T6 to T9)."""

import pytest

from tests.rulesets.te_deum.scenes import pv, scene, soldier

# Point-blank, then the last pace of each band.
RANGES = {
    "pierre": (False, 2, 5, 10, 15),
    "poignard": (False, 2, 5, 10, 15),
    "dague": (False, 1, 3, 6, 9),
    "fronde": (False, 5, 20, 30, 40),
    "arc_anglais": (False, 10, 50, 100, 150),
    "arbalete": (True, 15, 65, 130, 200),
    "pistolet": (True, 5, 20, 30, 40),
    "pistole": (True, 5, 15, 25, 35),
    "tromblon": (True, 5, 10, 15, 20),
    "arquebuse": (True, 15, 50, 150, 250),
    "petrinal": (True, 10, 40, 100, 200),
}


def shooter(*weapons, **sheet):
    return scene(a=soldier(*weapons, **sheet), b=soldier(pv=99))


def threshold(fight, **params):
    return fight.play(a=("tir", params), b="attendre").rolls("a", "tir")[0].roll.goal


@pytest.mark.parametrize("weapon", RANGES)
@pytest.mark.parametrize(("band", "goal"), [(1, 7), (2, 11), (3, 13), (4, 15)])
def test_t6_each_band_has_its_threshold_from_its_first_pace_to_its_last(weapon, band, goal):
    first = RANGES[weapon][band - 1] + 1 if band > 1 else 0
    for paces in (first, RANGES[weapon][band]):
        assert threshold(shooter(weapon), distance=paces) == goal


@pytest.mark.parametrize("weapon", RANGES)
def test_t6_point_blank_is_easy_or_impossible(weapon):
    if RANGES[weapon][0]:
        assert threshold(shooter(weapon), bout_portant=True) == 5
    else:
        assert "point-blank" in shooter(weapon).refusal("a", "tir", bout_portant=True)


@pytest.mark.parametrize("weapon", RANGES)
def test_t6_there_is_no_shot_beyond_the_last_band(weapon):
    last = RANGES[weapon][4]
    assert f"from 0 to {last}," in shooter(weapon).refusal("a", "tir", distance=last + 1)


def test_t6_a_shot_allows_no_defence():
    fight = shooter("pistolet").play({"a": [2, 12]}, a="tir", b="esquive")
    assert (pv(fight, "b"), fight.rolls("b")) == ([87], [])


def test_t7_a_melee_attack_makes_it_point_blank_until_the_gm_parts_them():
    fight = shooter("arc_anglais", "pistolet").play({"b": [1]}, a="attendre", b="attaque")
    assert "point-blank" in fight.refusal("a", "tir", arme="arc_anglais")
    assert threshold(fight) == 5
    assert threshold(fight.rule("act", action="degager", params={"fighter": "a"})) == 7


def test_t7_tokens_give_the_distance_in_paces():
    places = {"a": (0, 0, 0), "b": (15, 0, 0)}
    assert threshold(shooter("pistolet").rule("places", places=places)) == 11
    fight = shooter("pistolet").rule("places", places=places).rule("options", options={"pas_en_metres": 0.5})
    assert threshold(fight) == 13
    assert "Out of range" in shooter("dague").rule("places", places=places).refusal("a", "tir")


def test_t7_the_gms_standing_word_rules_a_players_shot():
    fight = shooter("pistolet").rule("circumstances", fighter="a", values={"distance": 41})
    assert "tir" not in fight.legal("a")
    assert threshold(fight.rule("circumstances", fighter="a", values={"distance": 9, "petite": True})) == 13


def test_t7_a_weapon_that_suits_only_another_target_is_asked_again():
    fight = scene(a=soldier("dague", "pistolet"), b=soldier(), c=soldier(side="b"))
    fight.play({"b": [1]}, a="attendre", b="attaque", c="attendre")
    fight.play(a=("tir", {"target": "b", "arme": "dague"}), b="attendre", c="attendre")
    assert fight.asked == ["a"]
    assert "Pistol" in fight.play(a="tir").story()


@pytest.mark.parametrize(
    ("weapon", "skill", "damage"),
    [("dague", "lancer", 4), ("fronde", "lancer", 4), ("arc_anglais", "archerie", 8),
     ("arbalete", "archerie", 10), ("petrinal", "arquebusade", 12)],
)  # fmt: skip
def test_t7_each_weapon_has_its_skill_and_its_damage(weapon, skill, damage):
    aim, blow = shooter(weapon, **{skill: 20}).play(a="tir", b="attendre").rolls("a")
    assert (aim.roll.terms[0].value, blow.dice[0].die.faces) == (20, damage)


def test_t7_a_thrown_weapon_is_gone():
    fight = shooter("dague", "dague").play(a="tir", b="attendre")
    assert fight["a"].stance.weapon == "dague"
    fight.play(a="tir", b="attendre")
    assert fight["a"].stance.weapon == "poing"
    assert not {"tir", "recharger"} & fight.legal("a")


@pytest.mark.parametrize(
    ("before", "params", "goal"),
    [
        (["viser"], {"distance": 20}, 7),
        (["viser", "viser"], {"distance": 20}, 7),
        (["viser", "attendre"], {"distance": 20}, 11),
        (["viser"], {"bout_portant": True}, 5),
        ([], {"petite": True}, 11),
        ([], {"petite": True, "mouvante": True}, 13),
        (["viser"], {"distance": 40, "mouvante": True}, 15),
    ],
)
def test_t8_aim_and_target_move_the_threshold(before, params, goal):
    fight = shooter("pistolet")
    for action in before:
        fight.play(a=action, b="attendre")
    assert threshold(fight, **params) == goal


def test_t8_above_desperate_there_is_no_shot():
    assert "desperate" in shooter("pistolet").refusal("a", "tir", distance=40, petite=True)


@pytest.mark.parametrize("weapon", ["arc_anglais", "fronde"])
def test_t9_a_bow_or_a_sling_reloads_in_one_action(weapon):
    fight = shooter(weapon, adresse="d10").play(a="tir", b="attendre")
    assert "No weapon is loaded" in fight.refusal("a", "tir")
    assert "tir" in fight.play(a="recharger", b="attendre").legal("a")
    assert fight.state.round == 1


@pytest.mark.parametrize(
    ("weapon", "skill", "turns"),
    [
        ("arbalete", {"archerie": 7}, 3),
        ("arquebuse", {"arquebusade": 6}, 4),
        ("pistolet", {"arquebusade": 12}, 1),
    ],
)
def test_t9_the_others_take_ten_turns_less_the_skill_however_many_actions(weapon, skill, turns):
    fight = shooter(weapon, **skill).play(a="tir", b="attendre").play(a="attendre", b="attendre")
    for _ in range(2 * turns):
        assert "tir" not in fight.legal("a")
        fight.play(a="recharger", b="attendre")
    assert "tir" in fight.legal("a")


def test_t9_progress_is_kept():
    fight = shooter("pistolet", arquebusade=8)
    for action in ("tir", "recharger", "attendre", "attendre", "recharger", "attendre"):
        assert action == "tir" or "tir" not in fight.legal("a")
        fight.play(a=action, b="attendre")
    assert "tir" in fight.legal("a")
